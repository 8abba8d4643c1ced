from django.http import StreamingHttpResponse

from accounts import reauthentication
from accounts.models import Scope
from games.api.router import Call, Router
from games.community.privacy import export, shapes
from games.problems import Problem

route = Router()


@route("GET", "me/export/", answer=shapes.Export, scope=Scope.PLAY)
def download_my_data(call: Call) -> StreamingHttpResponse:
    """Download all your data.

    It holds your mail address and your reports. It is streamed, and can be large. More than 5 downloads
    in an hour get `rate_limited`. The site's own login, unlike a token, gets `password_needed` unless it
    has given the password in the last 5 minutes, or is a guest's.
    """
    if not (call.request.auth or call.player.is_guest or reauthentication.is_fresh(call.request._request)):
        raise Problem("password_needed")
    return export.download(call.player)
