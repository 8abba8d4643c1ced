from django.http import StreamingHttpResponse
from rest_framework.request import Request

from accounts import reauthentication
from games.api.endpoint import Endpoint, declare
from games.community.privacy import export, shapes
from games.problems import Problem


class Export(Endpoint):
    confidential = True

    @declare(shapes.Export)
    def get(self, request: Request) -> StreamingHttpResponse:
        """Download all your data.

        It holds your mail address and your reports. It is streamed, and can be large. More than 5 downloads
        in an hour get `rate_limited`. The site's own login, unlike a token, gets `password_needed` unless it
        has given the password in the last 5 minutes.
        """
        if not request.auth and not reauthentication.is_fresh(request._request):
            raise Problem("password_needed")
        return export.download(self.player)
