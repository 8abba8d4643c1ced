"""A night's dates, and the evening that is on."""

from django.db import transaction
from django.utils import timezone
from rest_framework import serializers

from games.api.inputs import Input
from games.api.router import Call, Router
from games.community.nights import attending, finding, planning, schedule, showing
from games.community.nights.api import NIGHT, get_night
from games.community.nights.models import State
from games.community.nights.shapes import NightDetails, NightPlace

route = Router("nights")
DATE = f"{NIGHT}dates/<slug:day>/"


class NightAnswer(Input):
    coming = serializers.BooleanField(allow_null=True, help_text="Null takes your answer back.")


class NightDateChange(Input):
    skipped = serializers.BooleanField()


class NightPresence(Input):
    state = serializers.ChoiceField(
        [State.READY.value, State.RESTING.value],
        required=False,
        help_text="`ready` asks for the next game, and `resting` sits out. Leave it out to stay as you are.",
    )
    away = serializers.BooleanField(
        default=False, help_text="You count as away until you send this request again without it."
    )


@route("PUT", f"{DATE}answer/", body=NightAnswer)
def answer_night(call: Call, group_id: int, night_id: int, day: str) -> NightDetails:
    """Say whether you are coming on a date.

    Problems: `not_member`, `no_such_date`, `night_over`.
    """
    finding.to_take_part(call.player, group_id, night_id, lock=False)
    sent = NightAnswer.read(call.body())
    with transaction.atomic():
        attending.answer(finding.to_take_part(call.player, group_id, night_id), day, **sent)
    return get_night(call, group_id, night_id)


@route("PUT", DATE, body=NightDateChange)
def skip_night_date(call: Call, group_id: int, night_id: int, day: str) -> NightDetails:
    """Skip one date of a weekly night, or restore it.

    For its host and organisers. Problems: `not_organiser`, `no_such_date`, `night_over`.
    """
    finding.to_change(call.player, group_id, night_id, lock=False)
    sent = NightDateChange.read(call.body())
    with transaction.atomic():
        found = finding.to_change(call.player, group_id, night_id).night
        planning.skip(call.player, found, schedule.on_day(found, day, timezone.now()), **sent)
    return get_night(call, group_id, night_id)


@route("PUT", f"{NIGHT}presence/", body=NightPresence)
def be_at_night(call: Call, group_id: int, night_id: int) -> NightPlace:
    """Be there on the evening.

    While you wait, send it with no `state` every few seconds. After 40 seconds of silence you may count as
    away. After each game, ask for the next. Problems: `not_member`, `night_not_on`, `night_over`.
    """
    seen = finding.to_take_part(call.player, group_id, night_id, lock=False)
    sent = NightPresence.read(call.body())
    if sent["away"]:
        attending.step_away(seen)
        return showing.place(attending.tonight(seen), call.player)
    if "state" in sent:
        with transaction.atomic():
            attending.choose(finding.to_take_part(call.player, group_id, night_id), sent["state"])
    return showing.place(attending.stay(seen), call.player)


@route("DELETE", f"{NIGHT}presence/")
def leave_night(call: Call, group_id: int, night_id: int) -> None:
    """Leave for the evening.

    You are dealt into no further game. One that runs goes on. Problems: `not_member`.
    """
    with transaction.atomic():
        attending.leave(finding.to_take_part(call.player, group_id, night_id))


@route("POST", f"{NIGHT}deal/")
def deal_night(call: Call, group_id: int, night_id: int) -> NightDetails:
    """Deal in those who are ready.

    For any of them, the host and organisers. While you have a table it changes nothing. Problems:
    `not_member`, `not_seated`, `too_few_players`, `too_many_games`, `night_not_on`, `night_over`.
    """
    with transaction.atomic():
        attending.deal(finding.to_take_part(call.player, group_id, night_id))
    return get_night(call, group_id, night_id)
