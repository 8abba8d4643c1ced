from django.http import StreamingHttpResponse
from rest_framework.request import Request

from games.api.endpoint import Endpoint
from games.api.shapes import declare
from games.privacy import download, shapes


class Export(Endpoint):
    confidential = True

    @declare(shapes.Export)
    def get(self, request: Request) -> StreamingHttpResponse:
        """Download all your data.

        It holds your mail address and your reports. It is streamed, and can be large. More than 5 downloads
        in an hour get `rate_limited`.
        """
        return download.answer(self.player)
