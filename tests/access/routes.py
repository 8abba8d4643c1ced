"""Reads routes.txt and group_routes.txt, and lists the site's routes to hold against them."""

import json
import re
from functools import cache
from pathlib import Path
from string import Template
from typing import NamedTuple

from django.urls import URLResolver, get_resolver, resolve

from games.api.sockets.routing import router

VISITORS = ("anonymous", "outsider", "spectator", "opponent", "read-only", "suspended")
GROUP_VISITORS = ("anonymous", "outsider", "member", "organiser", "read-only", "suspended")
METHODS = ("GET", "HEAD", "OPTIONS", "POST", "PUT", "PATCH", "DELETE")
ON_A_SOCKET = ("OPEN", "MOVE")
FOR_NOTICES = re.compile(
    r"GET /api/v1/me/(waiting/|games/|invitations/)?|\w+ /api/v1/me/webhooks/.*|OPEN /ws/v1/me/"
)
"""The rows at which a token for notices gets as far as the read-only one."""


class Row(NamedTuple):
    method: str
    path: str
    answers: dict
    body: dict | None

    @property
    def route(self):
        return _route_of(self.path.partition("?")[0])


@cache
def _route_of(path):
    if path.startswith("/ws/"):
        return next(f"socket {each.pattern}" for each in router.routes if each.resolve(path[1:]))
    return resolve(path).route


def _rows(file, visitors, places):
    rows = []
    for line in Path(__file__).with_name(file).read_text().splitlines():
        if line and not line.startswith("#"):
            method, path, *rest = Template(line).substitute(places).split(None, 8)
            body = json.loads(rest[6]) if rest[6:] else None
            answers = dict(zip(visitors, rest[:6], strict=True))
            rows.append(Row(method, path, answers | {"notices": _for_notices(method, path, answers)}, body))
    return rows


def _for_notices(method, path, answers):
    """Pages take no token. Of the API, it gets what needs no login, and is refused the rest."""
    if FOR_NOTICES.fullmatch(f"{method} {path.partition('?')[0]}") or not path.startswith(("/api/", "/ws/")):
        return answers["read-only"]
    return "403" if answers["anonymous"] == "401" else answers["anonymous"]


def read_of_groups(places):
    return _rows("group_routes.txt", GROUP_VISITORS, places)


def read(places):
    rows = _rows("routes.txt", VISITORS, places)
    star = next(row for row in rows if row.path == "/admin/*")
    rows.remove(star)
    admin = [route for route in unknown_routes(rows) if route.startswith("admin/")]
    return rows + [star._replace(path=_an_address(route)) for route in admin]


def unknown_routes(rows):
    sockets = {f"socket {each.pattern}" for each in router.routes}
    return sorted({*_routes(get_resolver()), *sockets} - {row.route for row in rows})


def unknown_methods(rows):
    """Those that a route of the API has. A page doesn't say which it takes, so it is tried with all."""
    listed = {(row.route, row.method) for row in rows}
    views = _routes(get_resolver()).items()
    offered = {
        (route, method)
        for route, view in views
        for method in METHODS
        if method not in ("HEAD", "OPTIONS") and hasattr(getattr(view, "cls", None), method.lower())
    }
    return sorted(offered - listed)


def _routes(resolver, prefix=""):
    found = {}
    for each in resolver.url_patterns:
        route = prefix + str(each.pattern).removeprefix("^")
        found |= _routes(each, route) if isinstance(each, URLResolver) else {route: each.callback}
    return found


def _an_address(route):
    route = re.sub(r"\(\?P<app_label>(\w+)[^)]*\)", r"\1", route).removesuffix("$")
    return "/" + re.sub(r"\(\?P<url>[^)]*\)|<[^>]*>", "1", route)
