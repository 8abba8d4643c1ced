"""Opening and joining a game, and the game's own page."""

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts.models import User
from games.models import Game, Group, Pace, Status
from games.pages.dead_ends import removed_page
from games.pages.forms import RELAXED_CLOCK, NewGameForm
from games.pages.visitors import for_players, posted_by_player
from games.problems import Problem, bad_request
from games.services import access, group_access, hooks, variants
from games.services.lobby import group_tables, guest_rules, latecomers, rated_tables, seating
from games.services.views import lists
from games.text.clocks import duration

QUICK_SEATS = 3


@for_players
def new_game(request: HttpRequest, user: User) -> HttpResponse:
    group = _wanted_group(request, user)
    guest_rules.check_opening(user, with_people=not group)
    data = request.POST if request.method == "POST" else None
    form = NewGameForm(data, user, request.GET.get("variant"), group)
    invitee = access.player_named(request.GET["invite"]) if request.GET.get("invite") else None
    form.initial.update({"rated": "rated" in request.GET} | ({"seats": 2} if invitee else {}))
    if "show-options" not in request.POST and form.is_valid():
        try:
            with transaction.atomic():
                game = group_tables.open_table(user, group.pk if group else None, **form.terms())
                if invitee:
                    _invite_at_once(user, game, invitee)
            return redirect(game)
        except Problem as problem:
            form.refuse(problem)
    return render(request, "lobby/new_game.html", {"form": form, "invitee": invitee, "group": group})


def _wanted_group(request: HttpRequest, user: User) -> Group | None:
    wanted = request.GET.get("group")
    return group_access.as_member(user, group_access.id_in(wanted)).group if wanted else None


def _invite_at_once(user: User, game: Game, invitee: User) -> None:
    if game.status != Status.OPEN:
        raise bad_request("bots", _("Leave a seat free for the player you invite."))
    hooks.invite(user, game.pk, invitee.username)


@posted_by_player
def quick_game(request: HttpRequest, user: User) -> HttpResponse:
    return redirect(start_quick_game(user, request.POST.get("variant")))


def start_quick_game(user: User, variant: str | None) -> Game:
    """Start a game against the computer at once."""
    chosen = variants.choose(variant)
    seats = variants.nearest_seats(chosen.rules, QUICK_SEATS)
    return seating.create_game(
        user,
        variant=chosen.name,
        seats=seats,
        bots=seats - 1,
        private=True,
        clock=RELAXED_CLOCK | chosen.clocks.get(Pace.LIVE, {}),
    )


@never_cache
@for_players
def game_page(request: HttpRequest, user: User, game_id: int) -> HttpResponse:
    """Show an empty table. Its script gets everything else from the API."""
    game = access.visible_game(user, game_id)
    newcomer = not lists.has_finished(user, game.variant.game)
    if game.status == Status.OPEN and game.removed.filter(pk=user.pk).exists() and not game.seat_of(user):
        return removed_page(request)
    may_sit = game.status == Status.OPEN or game.seat_of(user)
    context = {
        "game": lists.summary(game, user),
        "newcomer": newcomer,
        "barred": _why_barred(user, game),
        "may_take_over": latecomers.is_welcome(user, game),
        "seat_at_risk": user.is_guest and game.opened_by_correspondence and may_sit,
        "live_turn": duration(variants.live_clock(game).turn) if game.opened_by_correspondence else "",
    }
    return render(request, "table/game.html", context)


def _why_barred(user: User, game: Game) -> Problem | None:
    """Return why a player can't take a free seat, which is shown in place of the button."""
    try:
        if game.status == Status.OPEN and not game.seat_of(user):
            guest_rules.check_seat(user, game)
            rated_tables.check_seat(user, game)
    except Problem as problem:
        return problem
    return None


@posted_by_player
def join(request: HttpRequest, user: User, game_id: int) -> HttpResponse:
    return redirect(seating.join(user, game_id))
