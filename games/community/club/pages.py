"""The club's pages: leaderboards, profiles, and the forms that invite, decline and block."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from msgspec.structs import asdict

from accounts.models import User
from games.community.club import blocks, invitations, players, ratings, rematch
from games.community.club.chart import chart
from games.community.club.models import PROVISIONAL_GAMES
from games.community.club.ratings import Standing
from games.engine import GAMES, Json
from games.pages.by_game import BY_GAME
from games.pages.visitors import for_players, posted_by_player
from games.problems import Problem
from games.services import access, paging
from games.services.views import lists
from games.services.views.overview import Sitter

LEADERS_SHOWN = 10
TABLES_OFFERED = 3


def _wanted(request: HttpRequest) -> paging.Wanted:
    return paging.Wanted(request.GET.get("cursor"))


def _board(kind: str, wanted: paging.Wanted) -> Json:
    page = ratings.leaderboard(kind, wanted)
    return {"kind": kind, "title": BY_GAME[kind].title, "page": page, "needed": PROVISIONAL_GAMES}


@never_cache
@for_players
def club(request: HttpRequest, user: User) -> HttpResponse:
    context = {
        "boards": [_board(kind, paging.Wanted(limit=LEADERS_SHOWN)) for kind in GAMES],
        "opponents": players.opponents(user).items,
    }
    return render(request, "club/club.html", context)


@never_cache
@for_players
def leaderboard(request: HttpRequest, user: User, kind: str) -> HttpResponse:
    return render(request, "club/leaderboard.html", {"board": _board(kind, _wanted(request))})


@never_cache
@for_players
def blocked(request: HttpRequest, user: User) -> HttpResponse:
    return render(request, "club/blocked.html", {"page": blocks.listed(user, _wanted(request))})


@never_cache
@for_players
def profile(request: HttpRequest, user: User, name: str) -> HttpResponse:
    player = access.player_named(name)
    shown = players.profile(user, player)
    context = {
        "player": shown,
        "own": player == user,
        "ratings": [_standing(player, standing) for standing in shown.ratings],
        "history": players.history(user, player, _wanted(request)).map(lambda game: _played(game, player)),
        "open_games": [] if user.is_guest else players.open_without(user, player, TABLES_OFFERED),
    }
    return render(request, "club/profile.html", context)


def _standing(player: User, standing: Standing) -> Json:
    changes = ratings.changes(player, standing.game).items
    return asdict(standing) | {
        "title": BY_GAME[standing.game].title,
        "missing": PROVISIONAL_GAMES - standing.games,
        "chart": chart(changes) if changes else None,
    }


def _seat(game: lists.GameSummary, player: User) -> Sitter | None:
    return next((seat for seat in game.seats if seat.profile and seat.name == player.username), None)


def _played(game: lists.GameSummary, player: User) -> Json:
    """A game in the history, from where `player` sat."""
    own, result = _seat(game, player), game.result
    if not own:  # Deleted or renamed while the page was made.
        raise Problem("no_such_player")
    return asdict(game) | {
        "others": [seat for seat in game.seats if seat is not own],
        "place": result["places"].index(own.seat) + 1
        if result and result["winner"] and not game.void
        else None,
        "stand_in": own.stand_in,
        "change": own.rating and f"{own.rating.after - own.rating.before:+d}".replace("-", "\N{MINUS SIGN}"),
    }


@posted_by_player
def block(request: HttpRequest, user: User, name: str) -> HttpResponse:
    blocks.block(user, name)
    return redirect("profile", name)


@posted_by_player
def unblock(request: HttpRequest, user: User, name: str) -> HttpResponse:
    blocks.unblock(user, name)
    messages.success(request, _("The block is lifted."))
    return redirect("blocked") if "to_list" in request.POST else redirect("profile", name)


@posted_by_player
def invite(request: HttpRequest, user: User, name: str, game_id: int) -> HttpResponse:
    invitations.invite(user, game_id, name)
    return redirect("game", game_id)


@posted_by_player
def decline(request: HttpRequest, user: User, game_id: int) -> HttpResponse:
    invitations.decline(user, game_id)
    messages.success(request, _("You have declined the invitation."))
    return redirect("my-games")


@posted_by_player
def play_again(request: HttpRequest, user: User, game_id: int) -> HttpResponse:
    return redirect(rematch.ask(user, game_id))
