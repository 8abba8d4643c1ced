"""What every route does before its own work."""

from collections.abc import Callable
from typing import Any, ClassVar, cast

from django.conf import settings
from django.utils import translation
from django.utils.http import parse_etags
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.models import Scope, User
from accounts.preferences import language_of
from games.api.authentication import may_play
from games.api.inputs import PageInput, decode
from games.models import Game
from games.problems import Problem
from games.services import limits, paging
from games.services.views import game_view


class Endpoint(APIView):
    budget: ClassVar[limits.Budget] = "requests"
    only_reads: ClassVar[bool] = False
    """True for a route whose `POST` changes nothing, so that a token that can only read may use it."""
    confidential: ClassVar[bool] = False
    """True for a route that a token which can only read may not even `GET`."""
    player: User
    may_play: bool
    """False for a token that can only read. Then not even a `GET` may leave a trace."""

    @property
    def default_response_headers(self) -> dict[str, str]:
        return super().default_response_headers | {"Cache-Control": "no-store"}

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        self.player = cast(User, request.user)
        translation.activate(language_of(self.player, request))
        limits.spend(self.player, self.budget)
        self.may_play = may_play(request.auth)
        method = request.method or ""
        if not self.may_play and method in self.allowed_methods and self.scope_for(method) == Scope.PLAY:
            raise Problem("read_only")

    @classmethod
    def scope_for(cls, method: str) -> Scope:
        reads = method in SAFE_METHODS or cls.only_reads
        return Scope.READ if reads and not cls.confidential else Scope.PLAY

    def wanted_page(self) -> paging.Wanted:
        """What `?cursor=` and `?limit=` ask for."""
        query = self.request.GET
        return paging.Wanted(
            **PageInput.read({key: query[key] for key in ("cursor", "limit") if key in query})
        )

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

    def unless_known(self, tag: str, build: Callable[[], object]) -> Response:
        """304 if the caller has the answer that `tag` stands for. Only else is it built."""
        if self.knows(tag):
            return self.unchanged(tag)
        return Response(build(), headers={"ETag": tag})

    def knows(self, tag: str) -> bool:
        known = {
            each.removeprefix("W/") for each in parse_etags(self.request.headers.get("If-None-Match", ""))
        }
        return bool(known & {tag.removeprefix("W/"), "*"})

    def unchanged(self, tag: str) -> Response:
        return Response(status=304, headers={"ETag": tag})

    def show(self, game: Game, status: int = 200) -> Response:
        return Response(game_view.view(game, self.player), status)
