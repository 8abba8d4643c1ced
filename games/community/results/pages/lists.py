"""The standings, the head-to-head records and the past games."""

from urllib.parse import urlencode

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from accounts.models import User
from games.community.results import head_to_head, past_games, players, spreadsheet, standings
from games.community.results.inputs import PastGamesInput
from games.community.results.selection import Selection, years
from games.engine import Json
from games.pages.by_game import BY_GAME
from games.pages.visitors import for_players
from games.services import group_access, paging

GAMES_A_PAGE = 20


class _Visit:
    """Who looks at which of a group's results."""

    def __init__(self, request: HttpRequest, user: User, group_id: int) -> None:
        self._request = request
        self.group, self.member = group_access.visible(user, group_id)
        known = PastGamesInput().fields
        asked = PastGamesInput.read(
            {key: value for key, value in request.GET.items() if value and key in known}
        )
        self.among = [asked.pop(key) for key in ("player", "against") if key in asked]
        self.selection, self._query = Selection(**asked), urlencode(asked)

    def page(self, name: str, **context: object) -> HttpResponse:
        shared: Json = {
            "group": self.group,
            "member": self.member,
            "selection": self.selection,
            "query": self._query,
            "years": sorted({*years(self.group), self.selection.year or 0} - {0}, reverse=True),
            "games": BY_GAME,
            "tab": name,
        }
        return render(self._request, f"results/{name}.html", shared | context)


@never_cache
@for_players
def table(request: HttpRequest, user: User, group_id: int) -> HttpResponse:
    visit = _Visit(request, user, group_id)
    rows = standings.standings(visit.group, visit.selection)
    return visit.page(
        "standings",
        ranked=[row for row in rows if row.rank],
        others=[row for row in rows if not row.rank],
        shufflers=standings.shufflers(rows),
        own=players.id_of(visit.member),
        enough=standings.ENOUGH_GAMES,
    )


@never_cache
@for_players
def table_file(request: HttpRequest, user: User, group_id: int) -> HttpResponse:
    visit = _Visit(request, user, group_id)
    return spreadsheet.as_csv(visit.group, visit.selection)


@never_cache
@for_players
def records(request: HttpRequest, user: User, group_id: int) -> HttpResponse:
    """Show the records of the player who is asked for, else one's own, else those of the first by name."""
    visit = _Visit(request, user, group_id)
    everybody = sorted(players.by_id(visit.group).values(), key=lambda each: each.name.casefold())
    first = everybody[0].id if everybody else None
    chosen = visit.among[0] if visit.among else players.id_of(visit.member) or first
    found = head_to_head.of(visit.group, chosen, visit.selection) if chosen else None
    return visit.page("head_to_head", everybody=everybody, found=found)


@never_cache
@for_players
def games(request: HttpRequest, user: User, group_id: int) -> HttpResponse:
    visit = _Visit(request, user, group_id)
    wanted = paging.Wanted(request.GET.get("cursor"), GAMES_A_PAGE)
    page = past_games.listed(user, visit.group, visit.member, visit.selection, wanted, visit.among)
    named = players.by_id(visit.group) if visit.among else {}
    return visit.page("past_games", page=page, among=[named[each] for each in visit.among if each in named])
