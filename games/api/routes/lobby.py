"""Finding, opening and joining games."""

from rest_framework import serializers

from games.api.inputs import Input
from games.api.router import Call, Router
from games.api.routes.house_rules import HouseRulesField
from games.engine import SEATS
from games.models import Level, Pace
from games.services import access, variants
from games.services.lobby import group_tables, latecomers, seating
from games.services.paging import Page
from games.services.play import looking
from games.services.views import lists
from games.services.views.game_view import View
from games.services.views.lists import GameSummary

route = Router("tables")
_EXAMPLE = {"variant": variants.DEFAULT_VARIANT, "seats": 2, "bots": 1}


class ClockInput(Input):
    guard = serializers.FloatField(
        required=False, help_text="The least that a window stays open, in seconds."
    )
    answer = serializers.FloatField(required=False, help_text="The most that a window waits for a seat.")
    turn = serializers.FloatField(required=False, help_text="The most that a turn or question takes.")


class TableInput(Input):
    variant = serializers.CharField(
        required=False,
        help_text="A name from `variants/` or `examples/`, or that of a player's variant. "
        f"By default `{variants.DEFAULT_VARIANT}`.",
    )
    options = HouseRulesField(
        required=False,
        allow_null=True,
        help_text="House rules: the variant's options to change, by name. Such a table is unrated.",
    )
    pace = serializers.ChoiceField(Pace.values, required=False, help_text="By default `live`.")
    seats = serializers.IntegerField(required=False, help_text="By default 4, or the nearest that fits.")
    bots = serializers.IntegerField(required=False, help_text="How many seats computer players take.")
    bot_level = serializers.ChoiceField(Level.values, required=False, help_text="By default `easy`.")
    group = serializers.IntegerField(
        required=False,
        allow_null=True,
        min_value=1,
        max_value=2**53,
        help_text="The `id` of one of your groups. The table takes its clocks, and is private by default.",
    )
    private = serializers.BooleanField(
        required=False, help_text="Only for those with its invite link, and for the members of its group."
    )
    rated = serializers.BooleanField(
        required=False,
        help_text="For people only, or else `people_only`. It takes a published variant, unchanged.",
    )
    clock = ClockInput(required=False, allow_null=True)


class BotInput(Input):
    level = serializers.ChoiceField(
        Level.values, required=False, allow_null=True, help_text="By default that of the last one."
    )


class JoinInput(Input):
    invite = serializers.CharField(
        required=False, allow_null=True, help_text="The last part of a private table's invite link."
    )


class TakeSeatInput(JoinInput):
    seat = serializers.ChoiceField(
        list(SEATS), required=False, allow_null=True, help_text="By default the first that `can_be_taken`."
    )


@route("GET", "games/", lists=("GameList", "games"))
def list_open_games(call: Call) -> Page[GameSummary]:
    """List the public tables with a free seat, and those of your groups, newest first."""
    return lists.open_games(call.player, call.wanted_page())


@route("POST", "games/", body=TableInput, example=_EXAMPLE, status=201)
def create_game(call: Call) -> View:
    """Open a table.

    You take seat `A`. A table that computer players fill starts at once.
    """
    return call.view(group_tables.open_table(call.player, **TableInput.read(call.body())))


@route("GET", "games/running/", lists=("GameList", "games"))
def list_running_games(call: Call) -> Page[GameSummary]:
    """List other people's public games to watch, live ones first."""
    return lists.to_watch(call.player, call.wanted_page())


@route("POST", "games/<int:game_id>/join/", body=JoinInput)
def join_game(call: Call, game_id: int) -> View:
    """Take a free seat.

    Joining twice is harmless. A full table starts. Problems: `already_started`, `removed`,
    `too_many_games`.
    """
    seating.join(call.player, game_id, **JoinInput.read(call.body()))
    return call.view(looking.attend(call.player, game_id))


@route("POST", "games/<int:game_id>/take-seat/", body=TakeSeatInput)
def take_over_seat(call: Call, game_id: int) -> View:
    """Take over a computer player's seat in a running game.

    For those who have its link or an invitation, and its group's members. Asking twice is harmless. Problems:
    `not_invited`, `no_seat_to_take`, `already_seated`, `not_started`, `removed`, `not_admitted`,
    `too_many_games`.
    """
    return call.view(latecomers.take_seat(call.player, game_id, **TakeSeatInput.read(call.body())))


@route("POST", "games/<int:game_id>/leave/")
def leave_game(call: Call, game_id: int) -> None:
    """Leave a table before its start.

    The next person becomes host, and a table without people is deleted.
    """
    seating.leave(call.player, game_id)


@route("POST", "games/<int:game_id>/start/")
def start_game(call: Call, game_id: int) -> View:
    """Start with those who have come.

    For the host. Seats close ranks, so `you` can change. Problems: `not_host`, `too_few_players`.
    """
    return call.view(seating.start(call.player, game_id))


@route("POST", "games/<int:game_id>/bots/", body=BotInput)
def add_computer_player(call: Call, game_id: int) -> View:
    """Seat a computer player, as the host."""
    seating.add_bot(call.player, game_id, **BotInput.read(call.body()))
    return call.view(looking.attend(call.player, game_id))


@route("DELETE", "games/<int:game_id>/seats/<str:seat>/")
def free_seat(call: Call, game_id: int, seat: str) -> View:
    """Free a seat before the start, as the host.

    A person who was removed can't come back.
    """
    return call.view(seating.remove_seat(call.player, game_id, seat))


@route("POST", "invites/<slug:code>/")
def follow_invite_link(call: Call, code: str) -> View:
    """Follow an invite link.

    `code` is the link's last part. From now on you can see the table. This takes no seat: `join/` does,
    or after the start `take-seat/`. A person whom the host has removed gets `removed`.
    """
    return call.view(access.accept_invite(call.player, code))
