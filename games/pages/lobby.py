"""Opening and joining a game, and the game's own page."""

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.models import User
from games.models import Game, Pace, Status
from games.pages.forms import RELAXED_CLOCK, NewGameForm, add_refusal
from games.pages.visitors import for_players, posted_by_player, refusal_page
from games.problems import Problem, bad_request
from games.services import access, hooks, variants
from games.services.lobby import seating
from games.services.views import lists

QUICK_SEATS = 3


@for_players
def new_game(request: HttpRequest, user: User) -> HttpResponse:
    form = NewGameForm(request.POST if request.method == "POST" else None)
    invitee = access.player_named(request.GET["invite"]) if request.GET.get("invite") else None
    form.initial.update({"rated": "rated" in request.GET} | ({"seats": 2} if invitee else {}))
    if form.is_valid():
        try:
            with transaction.atomic():
                game = seating.create_game(user, **form.terms())
                if invitee:
                    _invite_at_once(user, game, invitee)
            return redirect(game)
        except Problem as problem:
            add_refusal(form, problem)
    return render(request, "lobby/new_game.html", {"form": form, "invitee": invitee})


def _invite_at_once(user: User, game: Game, invitee: User) -> None:
    if game.status != Status.OPEN:
        raise bad_request("bots", _("Leave a seat free for the player you invite."))
    hooks.invite(user, game.pk, invitee.username)


@posted_by_player
def quick_game(request: HttpRequest, user: User) -> HttpResponse:
    """Start a game against the computer at once."""
    chosen = variants.choose(request.POST.get("variant"))
    seats = variants.nearest_seats(chosen.rules, QUICK_SEATS)
    game = seating.create_game(
        user,
        variant=chosen.name,
        seats=seats,
        bots=seats - 1,
        private=True,
        clock=RELAXED_CLOCK | chosen.clocks.get(Pace.LIVE, {}),
    )
    return redirect(game)


@never_cache
@for_players
def game_page(request: HttpRequest, user: User, game_id: int) -> HttpResponse:
    """Show an empty table. Its script gets everything else from the API."""
    game = access.visible_game(user, game_id)
    newcomer = not lists.has_finished(user, game.variant.definition["game"])
    return render(request, "table/game.html", {"game": lists.summary(game, user), "newcomer": newcomer})


@posted_by_player
def join(request: HttpRequest, user: User, game_id: int) -> HttpResponse:
    return redirect(seating.join(user, game_id))


@never_cache
@require_safe
def invite(request: HttpRequest, code: str) -> HttpResponse:
    """Lead a player to the game, and a visitor to signing up.

    It takes no seat, which could start the clock.
    """
    try:
        if isinstance(request.user, User):
            return redirect(access.accept_invite(request.user, code))
        game = access.game_by_invite(code)
    except Problem as problem:
        return refusal_page(request, problem)
    context = {"host": game.host, "variant": variants.describe(game.rules), "status": game.status}
    return render(request, "lobby/invite.html", context)
