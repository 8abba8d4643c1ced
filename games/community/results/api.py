"""The routes for a group's standings and results."""

from django.http import HttpResponse
from msgspec import Struct

from games.api.router import Call, Router
from games.community.results import head_to_head, past_games, real_games, spreadsheet, standings
from games.community.results.inputs import PastGamesInput, RealGameInput, SelectionInput
from games.community.results.past_games import GroupResult
from games.community.results.selection import Selection, years
from games.services import group_access
from games.services.paging import Page

route = Router("results")

_GROUP = "groups/<int:group_id>/"
_RESULT = f"{_GROUP}results/<int:result_id>/"
_KEY = {"Idempotency-Key": "Any text of your own. Sending it again answers the game that it first entered."}
_GAME = {"game": "mad", "places": [{"name": "ada"}, {"name": "ben"}]}


class GroupStandings(Struct):
    standings: list[standings.GroupStanding]
    years: list[int]


def _selection(call: Call) -> Selection:
    return Selection(**SelectionInput.read_query(call.request.GET))


@route("GET", f"{_GROUP}standings/", query=SelectionInput)
def get_group_standings(call: Call, group_id: int) -> GroupStandings:
    """Get a group's standings, the best first, and the years in which it has played."""
    group, _member = group_access.visible(call.player, group_id)
    return GroupStandings(standings.standings(group, _selection(call)), years(group))


@route("GET", f"{_GROUP}standings.csv", query=SelectionInput, media_type="text/csv")
def download_group_standings(call: Call, group_id: int) -> HttpResponse:
    """Download a group's standings as CSV, for a spreadsheet in your language."""
    group, _member = group_access.visible(call.player, group_id)
    return spreadsheet.as_csv(group, _selection(call))


@route("GET", f"{_GROUP}head-to-head/<int:player_id>/", query=SelectionInput)
def get_head_to_head(call: Call, group_id: int, player_id: int) -> head_to_head.HeadToHead:
    """Get a player's record against each other player.

    The standings have each player's `id`.
    """
    group, _member = group_access.visible(call.player, group_id)
    return head_to_head.of(group, player_id, _selection(call))


@route("GET", f"{_GROUP}results/", query=PastGamesInput, lists=("GroupResults", "results"))
def list_results(call: Call, group_id: int) -> Page[GroupResult]:
    """List the games that count in a group's standings, the latest first."""
    group, member = group_access.visible(call.player, group_id)
    asked = PastGamesInput.read_query(call.request.GET)
    among = [asked.pop(key) for key in ("player", "against") if key in asked]
    return past_games.listed(call.player, group, member, Selection(**asked), call.wanted_page(), among)


@route("POST", f"{_GROUP}results/", body=RealGameInput, example=_GAME, status=201, headers=_KEY)
def enter_result(call: Call, group_id: int) -> GroupResult:
    """Enter a game that was played at the real table.

    Problems: `not_member`, `no_such_player`, `key_reused`.
    """
    member = group_access.as_member(call.player, group_id)
    entry = RealGameInput.entry(call.body())
    entered = real_games.enter(call.player, group_id, entry, call.request.headers.get("Idempotency-Key"))
    return past_games.one(call.player, member.group, member, entered.pk)


@route("GET", _RESULT)
def get_result(call: Call, group_id: int, result_id: int) -> GroupResult:
    """Get one of a group's results."""
    return past_games.one(call.player, *group_access.visible(call.player, group_id), result_id)


@route("PUT", _RESULT, body=RealGameInput, example=_GAME)
def correct_result(call: Call, group_id: int, result_id: int) -> GroupResult:
    """Correct a game at the real table.

    For whoever entered it, and organisers. Problems: `not_member`, `not_organiser`, `played_on_site`,
    `no_such_player`.
    """
    member = group_access.as_member(call.player, group_id)
    real_games.changeable(member, result_id)
    real_games.correct(call.player, group_id, result_id, RealGameInput.entry(call.body()))
    return past_games.one(call.player, member.group, member, result_id)


@route("DELETE", _RESULT)
def delete_result(call: Call, group_id: int, result_id: int) -> None:
    """Delete a game at the real table.

    For whoever entered it, and organisers. Problems: `not_member`, `not_organiser`, `played_on_site`.
    """
    real_games.delete(call.player, group_id, result_id)
