"""Entering a game at the real table, and what can be done with it afterwards."""

from collections.abc import Callable

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts.models import User
from games.community.results import entries, past_games, people, real_games
from games.community.results.models import LONGEST_NAME, Result
from games.community.results.pages.sheet import Choice, Sheet, choices
from games.engine import GAMES
from games.models import Member
from games.pages.by_game import BY_GAME
from games.pages.visitors import for_players, posted_by_player
from games.problems import Problem, bad_request
from games.services import group_access
from games.text.isolation import isolated

USUAL_CROWD = 12
"""Further players are folded away, to keep the button that saves within reach."""


@never_cache
@for_players
def result(request: HttpRequest, user: User, group_id: int, result_id: int) -> HttpResponse:
    group, member = group_access.visible(user, group_id)
    context = {"group": group, "member": member, "result": past_games.one(user, group, member, result_id)}
    return render(request, "results/result.html", context)


@never_cache
@for_players
def enter(request: HttpRequest, user: User, group_id: int) -> HttpResponse:
    """Show an empty form. With `?like=`, it has that result's game and day, and its players come first."""
    member = group_access.as_member(user, group_id)
    group, asked = member.group, request.GET.get("like", "")
    real = group.results.filter(real=True).order_by("-pk").values_list("pk", flat=True)
    like, latest = (
        past_games.one(user, group, member, found) if found else None
        for found in (asked.isdecimal() and real.filter(pk=asked[:18]).first(), real.first())
    )
    model = like or latest
    day = like.day if like else entries.today(user)
    fresh = Sheet(model.game if model else next(iter(GAMES)), day.isoformat())

    def save(sheet: Sheet) -> Result:
        return real_games.enter(user, group_id, sheet.entry(), sheet.idempotency_key())

    return _form(request, member, fresh, lambda: choices(group, like), save, latest=latest and [latest])


@never_cache
@for_players
def correct(request: HttpRequest, user: User, group_id: int, result_id: int) -> HttpResponse:
    member = group_access.as_member(user, group_id)
    real_games.changeable(member, result_id)
    before = past_games.one(user, member.group, member, result_id)

    def offer() -> list[Choice]:
        return choices(member.group, before, keep=True)

    def save(sheet: Sheet) -> Result:
        return real_games.correct(user, group_id, result_id, sheet.entry())

    return _form(request, member, Sheet.of(before, offer()), offer, save, before=before)


@posted_by_player
def delete(request: HttpRequest, user: User, group_id: int, result_id: int) -> HttpResponse:
    group = group_access.as_member(user, group_id).group
    if group.results.filter(pk=result_id).exists():
        real_games.delete(user, group_id, result_id)
        messages.success(request, _("The game is deleted."))
    return redirect("group-results", group_id)


def _form(
    request: HttpRequest,
    member: Member,
    sheet: Sheet,
    offer: Callable[[], list[Choice]],
    save: Callable[[Sheet], Result],
    **context: object,
) -> HttpResponse:
    """Show the form, or do what its button says. A refusal leaves it as it was filled in."""
    data, problem = request.POST, None
    if request.method == "POST":
        sheet = Sheet.sent(data)
        try:
            if _mark(sheet, request, member, offer):
                saved = save(sheet)
                messages.success(request, _("The game is saved."))
                return redirect(saved)
        except Problem as refusal:
            problem = refusal
    places = sheet.places
    marked = [(each, places.get(each.key)) for each in offer()]
    context |= {
        "group": member.group,
        "sheet": sheet,
        "choices": marked,
        "usual": marked[:USUAL_CROWD],
        "rest": marked[USUAL_CROWD:],
        "rest_open": any(place for _each, place in marked[USUAL_CROWD:]),
        "games": BY_GAME,
        "days": (entries.FIRST_DAY, entries.last_day(member.user, member.group)),
        "longest_name": LONGEST_NAME,
        "problem": problem,
        "name": data.get("name", "") if problem or "tap" in data else "",
    }
    return render(request, "results/sheet.html", context, status=problem.status if problem else 200)


def _mark(sheet: Sheet, request: HttpRequest, member: Member, offer: Callable[[], list[Choice]]) -> bool:
    """Apply a tap or a new name. Return whether the sheet is to be saved instead."""
    data, known = request.POST, {each.key for each in offer()}
    tied, name = "tied" in data, data.get("name", "").strip()
    if sheet.places.keys() - known or ("tap" in data and data["tap"] not in known):
        sheet.keep_only(known)
        raise bad_request("places", _("One of these players is no longer in the group."))
    if "tap" in data:
        sheet.tap(str(data["tap"]), tied=tied)
    elif name:
        key = str(people.add(member.user, member.group_id, name).pk)
        if key not in sheet.places:
            sheet.tap(key, tied=tied)
        if "save" in data:
            text = _("%(name)s is added, but the game isn't saved yet. Check the order, and save it.")
            messages.warning(request, text % {"name": isolated(name)})
    return "save" in data and not name
