"""The pages that list games: the front page, my games and open games."""

from collections.abc import Iterable
from datetime import timedelta

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from msgspec.structs import asdict

from accounts.models import User
from games.engine import GAMES, Json
from games.models import Game
from games.pages.by_game import BY_GAME
from games.pages.visitors import for_players
from games.services import descriptions, paging, variants
from games.services.views import lists, own_games
from games.text.isolation import isolated

WEEKDAY_SUFFICES = timedelta(days=6)
VARIANTS_AT_HOME = 3
"""Of each game. The workshop lists them all."""


def entry(game: lists.GameSummary) -> Json:
    """A game in a list, with what its line in the template needs."""
    names = {seat.seat: seat.name and isolated(seat.name) for seat in game.seats}
    winner = game.result["winner"] if game.result else None
    return asdict(game) | {
        "others": [seat for seat in game.seats if seat.name and seat.seat != game.you],
        "free": list(names.values()).count(None),
        "winner": winner and names.get(winner),
        "won_by_stand_in": any(seat.stand_in for seat in game.seats if seat.seat == winner),
        "far_off": game.deadline and game.deadline - timezone.now() > WEEKDAY_SUFFICES,
        "stand_in": any(seat.stand_in for seat in game.seats if seat.seat == game.you),
    }


def _own_entry(game: lists.GameSummary) -> Json:
    if not (result := game.result):
        return entry(game)
    places = result["places"]
    is_placed = result["winner"] and game.you in places and not (game.void and game.rated)
    place = places.index(game.you or "") + 1 if is_placed else None
    return entry(game) | {"ended": game.finished, "place": place}


def _picked(request: HttpRequest, user: User, part: str) -> paging.Page[Game]:
    """The page of that part which the address asks for, or the first if no games are left for it."""
    pick, cursor = own_games.PARTS[part], request.GET.get(part)
    page = pick(user, paging.Wanted(cursor))
    return pick(user, paging.FIRST) if cursor and not page.items else page


def _rows(user: User, page: paging.Page[Game], known: set[str]) -> paging.Page[Json]:
    """The page's entries, each with a `key` that changes with its game. A known one is not loaded."""
    keys = {game.pk: f"{game.pk}.{game.revision}" for game in page.items}
    entries: dict[int, Json] = {pk: {"id": pk, "known": True} for pk, key in keys.items() if key in known}
    loaded = lists.summaries(user, [pk for pk in keys if pk not in entries])
    entries |= {game.id: _own_entry(game) for game in loaded}
    return paging.Page([entries[pk] | {"key": key} for pk, key in keys.items() if pk in entries], page.next)


def _own_games(request: HttpRequest, user: User, parts: Iterable[str]) -> Json:
    """A page of each part. The rows that `lists.js` names as `known` are left for it to fill in."""
    known = set(request.GET.get("known", "").split())
    return {part: _rows(user, _picked(request, user, part), known) for part in parts} | {"known": known}


def _first_variants(game: str) -> list[descriptions.VariantDescription]:
    return [
        descriptions.describe(each.rules) for each in variants.listed().filter(game=game)[:VARIANTS_AT_HOME]
    ]


@never_cache
def home(request: HttpRequest) -> HttpResponse:
    context = _own_games(request, request.user, ["waiting"]) if isinstance(request.user, User) else {}
    if "known" in request.GET:
        return render(request, "lists/own_games.html", context)
    games = [{"name": name, "pages": BY_GAME[name], "variants": _first_variants(name)} for name in GAMES]
    return render(request, "home/home.html", context | {"games": games})


@never_cache
@for_players
def my_games(request: HttpRequest, user: User) -> HttpResponse:
    template = "lists/own_games.html" if "known" in request.GET else "lists/my_games.html"
    return render(request, template, _own_games(request, user, own_games.PARTS))


@never_cache
@for_players
def open_games(request: HttpRequest, user: User) -> HttpResponse:
    games = [entry(game) for game in lists.open_games(user).items]
    running = [entry(game) for game in lists.to_watch(user).items]
    return render(request, "lists/open_games.html", {"games": games, "running": running})
