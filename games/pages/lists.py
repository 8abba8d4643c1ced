"""The pages that list games: the front page, my games and open games."""

from datetime import timedelta

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from msgspec.structs import asdict

from accounts.models import User
from games.engine import GAMES, Json
from games.pages.by_game import BY_GAME
from games.pages.visitors import for_players
from games.services import variants
from games.services.views import lists
from games.text.isolation import isolated

WEEKDAY_SUFFICES = timedelta(days=6)


def _entry(game: lists.GameSummary) -> Json:
    """A game in a list, with what its line in the template needs."""
    names = {seat.seat: seat.name and isolated(seat.name) for seat in game.seats}
    return asdict(game) | {
        "others": [seat for seat in game.seats if seat.name and seat.seat != game.you],
        "free": list(names.values()).count(None),
        "winner": game.result and names.get(game.result["winner"] or ""),
        "far_off": game.deadline and game.deadline - timezone.now() > WEEKDAY_SUFFICES,
        "stand_in": any(seat.stand_in for seat in game.seats if seat.seat == game.you),
    }


def _place(game: Json) -> int | None:
    places = game["result"]["places"]
    return places.index(game["you"]) + 1 if game["result"]["winner"] and game["you"] in places else None


@never_cache
def home(request: HttpRequest) -> HttpResponse:
    published = variants.published()
    waiting = lists.waiting_for(request.user) if isinstance(request.user, User) else []
    games = [
        {"name": name, "pages": BY_GAME[name], "variants": [each for each in published if each.game == name]}
        for name in GAMES
    ]
    context = {"waiting": [_entry(game) for game in waiting], "games": games}
    return render(request, "home/home.html", context)


@never_cache
@for_players
def my_games(request: HttpRequest, user: User) -> HttpResponse:
    games = [_entry(game) for game in lists.my_games(user).items]
    finished = [game for game in games if game["result"]]
    context = {
        "waiting": [game for game in games if game["deadline"]],
        "going": [game for game in games if not game["deadline"] and not game["result"]],
        "finished": [game | {"ended": game["finished"], "place": _place(game)} for game in finished],
    }
    return render(request, "lists/my_games.html", context)


@never_cache
@for_players
def open_games(request: HttpRequest, user: User) -> HttpResponse:
    games = [_entry(game) for game in lists.open_games(user).items]
    running = [_entry(game) for game in lists.to_watch(user).items]
    return render(request, "lists/open_games.html", {"games": games, "running": running})
