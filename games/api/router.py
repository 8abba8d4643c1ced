"""How a function becomes a route, and what every route does before its own work."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import wraps
from types import GenericAlias
from typing import Any, TypeVar, cast, get_args, get_type_hints

from django.http import HttpResponseBase
from django.urls import URLPattern, path
from django.utils import translation
from django.utils.http import parse_etags
from msgspec import defstruct
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts import reauthentication
from accounts.models import ApiToken, Scope, User
from accounts.preferences import language_of
from games.api.authentication import require_scope, scope_of
from games.api.inputs import Input, PageInput, WholeListInput, decode, refuse_unknown_parameters
from games.models import Game
from games.problems import Problem
from games.services import limits, paging
from games.services.shapes import Next
from games.services.views import game_view
from games.services.views.loaded import LoadedGame
from madsite.runtime.web.middleware import largest_body

Function = TypeVar("Function", bound=Callable[..., Any])
_ATTRIBUTES = {"budget"}


class _Unchanged(Exception):
    pass


class Call(APIView):
    """One request: who makes it, and what they have sent."""

    budget: limits.Budget = "requests"
    """It goes by the address, whatever the method."""
    player: User
    scope: Scope
    """The caller's."""
    etag: dict[str, str] | None = None

    @property
    def default_response_headers(self) -> dict[str, str]:
        return super().default_response_headers | {"Cache-Control": "no-store"}

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        self.player = cast(User, request.user)
        request._request.account_id = self.player.pk  # type: ignore[attr-defined]
        translation.activate(language_of(self.player, request))
        limits.spend(self.player, self.budget)
        self.scope = scope_of(request.auth)
        if request.method in self.allowed_methods:
            if self.is_by_app and not self.is_for_apps(request.method):
                raise Problem("not_for_apps")
            require_scope(self.scope, self.scope_for(request.method))

    @property
    def token(self) -> ApiToken | None:
        """None for the site's own login."""
        return self.request.auth if isinstance(self.request.auth, ApiToken) else None

    @property
    def is_by_app(self) -> bool:
        return bool(self.token and self.token.app_id)

    @property
    def may_play(self) -> bool:
        """If not, even a `GET` must leave no trace."""
        return self.scope == Scope.PLAY

    def scope_for(self, method: str) -> Scope:
        """The least that a token needs."""
        declared = self._declared(method)
        if declared and declared.scope:
            return declared.scope
        return Scope.READ if method in SAFE_METHODS else Scope.PLAY

    def is_for_apps(self, method: str) -> bool:
        declared = self._declared(method)
        return not declared or declared.for_apps

    def _declared(self, method: str) -> "Declared | None":
        return getattr(getattr(self, method.lower()), "declared", None)

    def require_proof(self) -> None:
        """Refuse the site's own login unless it has just given the password. A guest has none."""
        if not (
            self.request.auth or self.player.is_guest or reauthentication.is_fresh(self.request._request)
        ):
            raise Problem("password_needed")

    def wanted_page(self) -> paging.Wanted:
        """What `?cursor=` and `?limit=` ask for."""
        return paging.Wanted(**PageInput.read_query(self.request.GET))

    def body(self) -> object:
        """The decoded body. The framework's parsers would take one without Content-Length for empty."""
        request = self.request._request
        most = largest_body(request.path)
        data = request.read(most + 1)
        if len(data) > most:
            raise Problem("too_large")
        if not data and request.headers.get("Content-Length", "") in ("", "0"):
            return {}
        if request.content_type != "application/json":
            raise Problem("not_json")
        return decode(data)

    def stop_if_known(self, tag: str) -> None:
        """Give the answer this weak ETag, and answer 304 at once if the caller has it."""
        self.etag = {"ETag": tag}
        known = parse_etags(self.request.headers.get("If-None-Match", ""))
        if {tag, tag.removeprefix("W/"), "*"}.intersection(known):
            raise _Unchanged

    def view(self, game: Game) -> game_view.View:
        return game_view.view(LoadedGame(game), self.player)


@dataclass(frozen=True)
class Declared:
    """What a route says of itself, besides its function's docstring. The OpenAPI document shows it."""

    answer: Any
    """The type of the answer, `NoneType` for 204. By default the function's return type."""
    body: object = None
    """An `Input` class, or the type of the body."""
    example: object = None
    """A body that works, for trying the route in the docs."""
    query: type[Input] | None = None
    lists: bool = False
    """Its answer is a list with `next`."""
    paged: bool = False
    """It goes by `cursor` and `limit`."""
    polled: bool = False
    """It sends an `ETag`, and answers 304 to `If-None-Match`."""
    scope: Scope | None = None
    """The least that a token needs. By default `read` for a `GET`, and `play` for any other method."""
    for_apps: bool = True
    """False if it takes the player's own token: no consent to an app covers it."""
    status: int = 200
    media_type: str = "application/json"
    """For any other, such as `text/csv`, the function returns a response."""
    headers: Mapping[str, str] = field(default_factory=dict)
    """Those of the request, with their descriptions."""
    tag: str = ""
    """The chapter of the docs. By default the router's, or else the first part of the address."""

    @property
    def queries(self) -> list[type[Input]]:
        """All that the query string may hold."""
        paging_query = PageInput if self.paged else WholeListInput if self.lists else None
        return [each for each in (self.query, paging_query) if each]


class Router:
    """Its instances decorate the functions of routes, and collect their `urls`."""

    def __init__(self, tag: str = "", call: type[Call] = Call) -> None:
        self.urls: list[URLPattern] = []
        self._tag, self._call = tag, call
        self._views: dict[str, type[Call]] = {}

    def __call__(
        self, method: str, address: str, name: str = "", lists: tuple[str, str] | None = None, **more: Any
    ) -> Callable[[Function], Function]:
        """`address` follows /api/v1/. `more` are fields of `Declared`, or attributes of the `Call`.

        The function's name is published, as `schema/names.py` says.
        A function that returns a `Page` names in `lists` its answer's published type, and the items' key.
        """
        attributes = {key: more.pop(key) for key in _ATTRIBUTES & more.keys()}

        def add(function: Function) -> Function:
            if address not in self._views:
                self._views[address] = type(function.__name__, (self._call,), {})
                self.urls.append(path(f"api/v1/{address}", self._views[address].as_view(), name=name))
            usual = {"answer": get_type_hints(function, include_extras=True)["return"], "tag": self._tag}
            if lists:
                items = GenericAlias(list, get_args(usual["answer"]))
                answer = defstruct(lists[0], [(lists[1], items), ("next", Next)])
                usual |= {"answer": answer, "lists": True, "paged": True}
            handler = _handler(function, Declared(**usual | more))
            for key, value in (attributes | {method.lower(): handler}).items():
                setattr(self._views[address], key, value)
            return function

        return add


def _handler(function: Callable[..., object], declared: Declared) -> Callable[..., HttpResponseBase]:
    parameters = [name for query in declared.queries for name in query().get_fields()]
    # A filter that is mistyped or made up would else give a wrong answer that looks right.
    checks_query = bool(parameters) or function.__name__.startswith("list_")

    @wraps(function)
    def handle(call: Call, request: Request, **in_address: object) -> HttpResponseBase:
        if checks_query:
            refuse_unknown_parameters(request.GET, parameters)
        try:
            answer = function(call, **in_address)
        except _Unchanged:
            return Response(status=304, headers=call.etag)
        if isinstance(answer, HttpResponseBase):
            return answer
        if isinstance(answer, paging.Page):
            answer = declared.answer(answer.items, answer.next)
        return Response(answer, 204 if answer is None else declared.status, headers=call.etag)

    handle.declared = declared  # type: ignore[attr-defined]
    return handle
