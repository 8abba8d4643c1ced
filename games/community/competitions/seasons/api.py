from django.http import HttpResponse
from rest_framework import serializers

from games.api.inputs import Input
from games.api.router import Call, Router
from games.api.routes.lobby import ClockInput
from games.community.competitions import finding, listing
from games.community.competitions.inputs import KEY_HEADER, TermsInput, TimeField
from games.community.competitions.models import Kind, Taking
from games.community.competitions.seasons import download, organising, planning, shapes, taking_part
from games.community.competitions.seasons.shapes import SeasonView
from games.community.competitions.shapes import CompetitionSummary
from games.services import group_access
from games.services.paging import Page

route = Router("seasons")
SEASONS = "groups/<int:group_id>/seasons/"
SEASON = f"{SEASONS}<int:season_id>/"


class SeasonInput(TermsInput):
    planned_rounds = serializers.IntegerField(required=False, help_text="1 to 100, by default 10.")
    days_between = serializers.IntegerField(required=False, help_text="1 to 90, by default 7.")
    players = serializers.ListField(
        child=serializers.CharField(max_length=150),
        required=False,
        help_text="The names of the members to enter. By default all.",
    )


class SeasonChanges(Input):
    name = serializers.CharField(required=False)
    variant = serializers.CharField(required=False, help_text="Its rules are taken as they are now.")
    table_size = serializers.IntegerField(required=False)
    clock = ClockInput(required=False)
    planned_rounds = serializers.IntegerField(
        required=False, help_text="At least those that have been dealt."
    )
    days_between = serializers.IntegerField(required=False, help_text="From the next round on.")
    next_round = TimeField(required=False, allow_null=True, help_text="Null for now. Later rounds follow it.")


class SeasonEntryInput(Input):
    state = serializers.ChoiceField([Taking.PLAYING.value, Taking.PAUSED.value], default=Taking.PLAYING.value)


@route("GET", SEASONS, lists=("Seasons", "seasons"))
def list_seasons(call: Call, group_id: int) -> Page[CompetitionSummary]:
    """List a group's seasons with their champions, newest first."""
    group, _member = group_access.visible(call.player, group_id)
    return listing.listed(group, call.player, call.wanted_page(), kind=Kind.SEASON)


@route("POST", SEASONS, body=SeasonInput, example={"name": "League"}, status=201, headers=KEY_HEADER)
def create_season(call: Call, group_id: int) -> SeasonView:
    """Plan a season.

    Its players are told, and can withdraw. Problems: `not_organiser`, `too_many_competitions`.
    """
    group_access.as_organiser(call.player, group_id)
    chosen, key = SeasonInput.read(call.body()), call.request.headers.get("Idempotency-Key")
    return shapes.view(planning.create(call.player, group_id, key=key, **chosen), call.player)


@route("GET", SEASON)
def get_season(call: Call, group_id: int, season_id: int) -> SeasonView:
    """Get a season, with its standings and rounds."""
    competition, member = finding.visible(call.player, group_id, Kind.SEASON, season_id)
    return shapes.view(competition, call.player, is_member=bool(member))


@route("GET", f"{SEASON}standings.csv", media_type="text/csv")
def download_season_standings(call: Call, group_id: int, season_id: int) -> HttpResponse:
    """Download a season's standings as CSV."""
    return download.standings(finding.visible(call.player, group_id, Kind.SEASON, season_id)[0])


@route("PATCH", SEASON, body=SeasonChanges)
def change_season(call: Call, group_id: int, season_id: int) -> SeasonView:
    """Rename a season, or change the rounds that are still to come.

    Problems: `not_organiser`, and for anything but the name `competition_over`.
    """
    finding.as_organiser(call.player, group_id, Kind.SEASON, season_id, lock=False)
    changes = SeasonChanges.read(call.body())
    return shapes.view(organising.change(call.player, group_id, season_id, **changes), call.player)


@route("PUT", f"{SEASON}entry/", body=SeasonEntryInput)
def enter_season(call: Call, group_id: int, season_id: int) -> SeasonView:
    """Join a season, pause, or come back.

    It holds from the next round on. Problems: `not_member`, `all_rounds_dealt`, `competition_over`.
    """
    finding.as_member(call.player, group_id, Kind.SEASON, season_id, lock=False)
    state = SeasonEntryInput.read(call.body())["state"]
    return shapes.view(taking_part.set_state(call.player, group_id, season_id, state), call.player)


@route("DELETE", f"{SEASON}entry/")
def withdraw_from_season(call: Call, group_id: int, season_id: int) -> None:
    """Withdraw from a season.

    Your points stay, and your running games go on and count. Problems: `not_member`, `competition_over`.
    """
    taking_part.set_state(call.player, group_id, season_id, Taking.WITHDRAWN)


@route("POST", f"{SEASON}players/<int:entrant_id>/pause/")
def pause_season_player(call: Call, group_id: int, season_id: int, entrant_id: int) -> SeasonView:
    """Pause another player of a season.

    They can come back by themselves. Problems: `not_organiser`, `competition_over`.
    """
    return shapes.view(organising.pause_player(call.player, group_id, season_id, entrant_id), call.player)


@route("POST", f"{SEASON}end/")
def end_season(call: Call, group_id: int, season_id: int) -> SeasonView:
    """End a season now, by its standings.

    One that has had no round is cancelled. Problems: `not_organiser`.
    """
    return shapes.view(organising.end(call.player, group_id, season_id), call.player)


@route("POST", f"{SEASON}cancel/")
def cancel_season(call: Call, group_id: int, season_id: int) -> SeasonView:
    """End a season with no champion.

    Problems: `not_organiser`, `competition_over`.
    """
    return shapes.view(organising.cancel(call.player, group_id, season_id), call.player)


@route("POST", f"{SEASON}next/")
def create_next_season(call: Call, group_id: int, season_id: int) -> SeasonView:
    """Plan the next season, with this one's settings and players.

    Asking again answers the same one. Problems: `not_organiser`, `season_not_over`, `too_many_competitions`.
    """
    return shapes.view(planning.follow(call.player, group_id, season_id), call.player)
