"""A season's page, and the forms that plan and change it."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts.models import User
from games.community.competitions import finding
from games.community.competitions.models import Competition, Kind, Phase, Taking
from games.community.competitions.seasons import download, organising, planning, shapes, taking_part
from games.community.competitions.seasons.forms import ChangeSeasonForm, NewSeasonForm
from games.community.competitions.shapes import RUNNING
from games.community.competitions.submitting import button, saved
from games.pages.visitors import for_players
from games.problems import Problem
from games.services import group_access

ROUNDS_SHOWN = 8


@never_cache
@for_players
def season(request: HttpRequest, user: User, group_id: int, season_id: int) -> HttpResponse:
    competition, member = finding.visible(user, group_id, Kind.SEASON, season_id)
    shown = shapes.view(competition, user, is_member=bool(member))
    numbers = {str(each.number): each.number for each in shown.rounds}
    newest = numbers.get(request.GET.get("round", ""), len(shown.rounds))
    earlier = max(0, newest - ROUNDS_SHOWN)
    context = {
        "group": competition.group,
        "member": member,
        "season": shown,
        "rounds": shown.rounds[earlier:newest][::-1],
        "earlier": earlier,
        "later": newest < len(shown.rounds) and min(newest + ROUNDS_SHOWN, len(shown.rounds)),
        "own_tables": [
            (each.number, table)
            for each in shown.rounds
            for table in each.tables
            if table.state == RUNNING and any(seat.you for seat in table.seats)
        ],
        "away": shown.next_round and user.vacation_end(shown.next_round),
    }
    return render(request, "seasons/season.html", context)


@never_cache
@for_players
def standings_file(request: HttpRequest, user: User, group_id: int, season_id: int) -> HttpResponse:
    return download.standings(finding.visible(user, group_id, Kind.SEASON, season_id)[0])


@never_cache
@for_players
def new(request: HttpRequest, user: User, group_id: int) -> HttpResponse:
    group = group_access.as_organiser(user, group_id).group
    form = NewSeasonForm(request.POST if request.method == "POST" else None, user, group)
    made = saved(form, lambda: planning.create(user, group_id, **form.terms()))
    return made or render(request, "seasons/new.html", {"group": group, "form": form})


@never_cache
@for_players
def change(request: HttpRequest, user: User, group_id: int, season_id: int) -> HttpResponse:
    competition = finding.as_organiser(user, group_id, Kind.SEASON, season_id, lock=False)
    form = ChangeSeasonForm(request.POST if request.method == "POST" else None, user, competition)

    def save() -> Competition:
        if competition.is_over and "planned_rounds" in request.POST:
            raise Problem("competition_over")
        try:
            return organising.change(user, group_id, season_id, **form.changes())
        except Problem as problem:
            problem.field = "starts" if problem.field == "next_round" else problem.field
            raise

    if done := saved(form, save):
        return done
    playing = [
        row for row in shapes.standings(competition, user) if row.state == Taking.PLAYING and not row.you
    ]
    context = {"group": competition.group, "season": competition, "form": form, "playing": playing}
    return render(request, "seasons/change.html", context)


@button(Kind.SEASON)
def entry(request: HttpRequest, user: User, group_id: int, season_id: int) -> Competition:
    state = request.POST.get("state", Taking.PLAYING)
    finding.as_member(user, group_id, Kind.SEASON, season_id, lock=False)
    if state not in Taking.values:
        raise Problem("bad_request")
    return taking_part.set_state(user, group_id, season_id, state)


@button(Kind.SEASON)
def pause_player(
    request: HttpRequest, user: User, group_id: int, season_id: int, entrant_id: int
) -> Competition:
    return organising.pause_player(user, group_id, season_id, entrant_id)


@button(Kind.SEASON)
def end(request: HttpRequest, user: User, group_id: int, season_id: int) -> Competition:
    return organising.end(user, group_id, season_id)


@button(Kind.SEASON)
def cancel(request: HttpRequest, user: User, group_id: int, season_id: int) -> Competition:
    return organising.cancel(user, group_id, season_id)


@button(Kind.SEASON)
def follow(request: HttpRequest, user: User, group_id: int, season_id: int) -> Competition:
    following = planning.follow(user, group_id, season_id)
    if following.phase == Phase.PLANNED:
        messages.success(request, _("The next season is planned. You can still change its settings."))
    return following
