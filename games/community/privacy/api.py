from django.http import StreamingHttpResponse

from accounts.models import Scope
from games.api.router import Call, Router
from games.community.privacy import export, shapes

route = Router()


@route("GET", "me/export/", answer=shapes.Export, scope=Scope.PLAY, for_apps=False)
def download_my_data(call: Call) -> StreamingHttpResponse:
    """Download all your data.

    It holds your mail address and your reports. It is streamed, and can be large. More than 5 downloads
    in an hour get `rate_limited`. The site's own login, unlike a token, gets `password_needed` unless it
    has given the password in the last 5 minutes, or is a guest's.
    """
    call.require_proof()
    return export.download(call.player)
