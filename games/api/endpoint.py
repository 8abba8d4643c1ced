"""What every route does before its own work."""

from typing import Any, ClassVar, cast

from django.conf import settings
from django.utils import translation
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.models import User
from accounts.preferences import language_of
from games.api.inputs import decode
from games.models import Game
from games.problems import Problem
from games.services import limits, views


class Endpoint(APIView):
    budget: ClassVar[limits.Budget] = "requests"
    player: User

    @property
    def default_response_headers(self) -> dict[str, str]:
        return super().default_response_headers | {"Cache-Control": "no-store"}

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        self.player = cast(User, request.user)
        translation.activate(language_of(self.player, request))
        limits.spend(self.player, self.budget)

    def body(self) -> object:
        """Read here, since the framework's parsers take a body without Content-Length for an empty one."""
        request = self.request._request
        data = request.read(settings.MAX_MESSAGE_BYTES + 1)
        if len(data) > settings.MAX_MESSAGE_BYTES:
            raise Problem("too_large")
        if not data and request.headers.get("Content-Length", "") in ("", "0"):
            return {}
        if request.content_type != "application/json":
            raise Problem("not_json")
        return decode(data)

    def show(self, game: Game, status: int = 200) -> Response:
        return Response(views.view(game, self.player), status)
