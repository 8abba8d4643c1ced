"""Pages for a request that leads nowhere. Each says what is true for its visitor, and where to go on."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseRedirect
from django.shortcuts import render
from django.urls import is_valid_path, reverse
from django.utils.encoding import escape_uri_path
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _

from accounts.models import User
from games.models import Game, Group
from games.problems import PROBLEMS, Problem
from games.services import group_access
from games.text.isolation import isolated
from madsite.runtime.web.middleware import API, Handler

Link = tuple[str, str]
"""An address, and the words on its button."""


def message_page(request: HttpRequest, status: int, headline: str, advice: str, *links: Link) -> HttpResponse:
    context = {"headline": headline, "advice": advice, "links": links}
    return render(request, "site/message.html", context | {"cards": "whys"}, status=status)


def removed_page(request: HttpRequest) -> HttpResponse:
    advice = _("The host has removed you from this table. You can join another, or open your own.")
    links = (reverse("open-games"), _("Open tables")), (reverse("new-game"), _("New table"))
    if getattr(request.user, "is_guest", False):
        advice = str(PROBLEMS["removed"][1])
        return message_page(request, 403, _("You have no seat here any more"), advice)
    return message_page(request, 403, _("You have no seat here any more"), advice, *links)


def missing_page(request: HttpRequest, problem: Problem) -> HttpResponse:
    """Say what is missing. A stranger can't tell a private table, or a suspended player, from none."""
    route = request.resolver_match.kwargs if request.resolver_match else {}
    if problem.code == "no_such_player":
        return _no_player_page(request, route.get("name", ""))
    if problem.text != str(PROBLEMS["not_found"][1]):
        advice = problem.text
    elif "game_id" in route:
        if request.user.pk and Game.objects.filter(pk=route["game_id"], removed=request.user.pk).exists():
            return removed_page(request)
        advice = _(
            "The address is wrong, the table is private, or it has expired because it never filled. "
            "Ask its host for an invite link."
        )
    elif "group_id" in route and not _sees_group(request, route["group_id"]):
        advice = _(
            "The address is wrong, or the group is private and you aren't a member, or it has been deleted. "
            "Ask a member for its link."
        )
        return message_page(request, 404, _("Nothing here"), advice, (reverse("groups"), _("Groups")))
    elif "code" in route:
        advice = _("This link is incomplete, or its table is gone. Ask its host for an invite link.")
    else:
        return render(request, "404.html", status=404)
    return message_page(request, 404, _("Nothing here"), advice)


def _sees_group(request: HttpRequest, group_id: int) -> bool:
    public = Group.objects.filter(pk=group_id, private=False)
    return public.exists() or (
        isinstance(request.user, User) and group_access.is_member(request.user, group_id)
    )


def _no_player_page(request: HttpRequest, name: str) -> HttpResponse:
    advice = _("The name may be mistyped, or its account may have been renamed, suspended or deleted.")
    link = reverse("club"), _("Club")
    if isinstance(request.user, User) and request.user.blocks.filter(blocked=User.named(name)).exists():
        advice = _("This profile can't be shown at present. Your block stays until you lift it.")
        link = reverse("blocked"), _("Blocked players")
    return message_page(request, 404, _("No such profile"), advice, link)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    """Refuse a form. If its token is only another one, its page is from before this login."""
    if not (isinstance(request.user, User) and reason.endswith("incorrect.")):
        return render(request, "403_csrf.html", status=403)
    advice = _("That page is from before you signed in as %(name)s, so nothing was done.")
    page = request.headers.get("Referer", "")
    links = [(page, _("Open the page again"))] * url_has_allowed_host_and_scheme(page, request.get_host())
    advice %= {"name": isolated(request.user.username)}
    return message_page(request, 403, _("That form has expired"), advice, *links)


def middleware(get_response: Handler) -> Handler:
    """Replace Django's empty 405. Whoever opens an address that only takes a form gets the page above it."""

    def lead_on(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        if response.status_code != HTTPStatus.METHOD_NOT_ALLOWED or request.path.startswith(API):
            return response
        if request.method in ("GET", "HEAD"):
            return HttpResponseRedirect(_page_above(request.path), status=HTTPStatus.SEE_OTHER)
        page = message_page(request, 405, _("That didn't work"), Problem("method_not_allowed").text)
        page["Allow"] = response.get("Allow", "")
        return page

    return lead_on


def _page_above(path: str) -> str:
    above = path.rstrip("/").rpartition("/")[0] + "/"
    return escape_uri_path(above) if is_valid_path(above) else _page_above(above)
