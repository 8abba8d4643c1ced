"""What every route does before its own work, and how it declares what it takes and answers."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar, TypeVar, cast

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
from games.services.views.loaded import LoadedGame

Method = TypeVar("Method", bound=Callable[..., Any])


@dataclass(frozen=True)
class Declared:
    answer: object
    """The type of the answer, or None for 204."""
    body: object = None
    """An `Input` class, or the type of the body."""
    example: object = None
    """A body that works, for trying the route in the docs."""
    query: object = None
    """An `Input` class."""
    paged: bool = False
    """It takes `cursor` and `limit`."""
    polled: bool = False
    """It sends an `ETag`, and answers 304 to `If-None-Match`."""
    status: int = 200
    headers: Mapping[str, str] = field(default_factory=dict)
    """Those of the request, with their descriptions."""
    tag: str = ""
    """The chapter of the docs. By default the first part of the address."""


def declare(answer: object, **more: Any) -> Callable[[Method], Method]:
    """Put a method of an `Endpoint` into the OpenAPI document. It takes the fields of `Declared`.

    The first line of the method's docstring is the route's summary, and the rest its description.
    """
    declared = Declared(answer, **more)

    def mark(method: Method) -> Method:
        method.declared = declared  # type: ignore[attr-defined]
        return method

    return mark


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
        return paging.Wanted(**PageInput.read_query(self.request.GET))

    def body(self) -> object:
        """The decoded body. The framework's parsers would take one without Content-Length for empty."""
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
        """Whether the caller's `If-None-Match` covers `tag`."""
        known = {
            each.removeprefix("W/") for each in parse_etags(self.request.headers.get("If-None-Match", ""))
        }
        return bool(known & {tag.removeprefix("W/"), "*"})

    def unchanged(self, tag: str) -> Response:
        return Response(status=304, headers={"ETag": tag})

    def show(self, game: Game, status: int = 200) -> Response:
        """Answer with the caller's view of a game."""
        return Response(game_view.view(LoadedGame(game), self.player), status)
