"""Trials of a player's own variants."""

from typing import Annotated

import msgspec
from msgspec import Struct
from rest_framework import serializers

from games.api.inputs import Input
from games.api.router import Call, Router
from games.engine.shapes import doc
from games.models import Variant
from games.services.lobby.seating import USUAL_SEATS
from games.services.variants import check_seats, nearest_seats
from games.workshop.api.variants import own
from games.workshop.models import Progress, Trial
from games.workshop.trials import queue
from games.workshop.trials.process import Report

route = Router("workshop")


class TrialReport(Report):
    """`losses` go by seat, clockwise from the dealer. The other lists have a number for each game."""


class TrialResult(Struct):
    seats: int
    games: Annotated[int, doc("As asked for.")]
    played: Annotated[int, doc("Fewer, if the time ran out.")]
    outdated: Annotated[bool, doc("The rules have changed since.")]
    report: TrialReport


class Trials(Struct):
    under_way: queue.TrialStatus | None
    failed: Annotated[bool, doc("The last trial broke off.")]
    result: Annotated[TrialResult | None, doc("Of the last trial that was played to its end.")]


class TrialInput(Input):
    games = serializers.IntegerField(min_value=1, max_value=queue.MOST_GAMES, default=queue.USUAL_GAMES)
    seats = serializers.IntegerField(required=False, help_text=f"By default the nearest to {USUAL_SEATS}.")


@route("GET", "me/variants/<str:name>/trial/")
def get_my_variant_trials(call: Call, name: str) -> Trials:
    """See how a trial of your variant is getting on, and what the last one found."""
    return described(own(call, name))


@route("POST", "me/variants/<str:name>/trial/", body=TrialInput, status=202)
def start_my_variant_trial(call: Call, name: str) -> Trials:
    """Have strong computer players try your variant.

    This replaces a trial that it has under way. Refused with `trials_busy` or `rate_limited`.
    """
    return start_from_body(call, own(call, name))


def start_from_body(call: Call, variant: Variant) -> Trials:
    sent, rules = TrialInput.read(call.body()), variant.rules
    seats = sent.get("seats", nearest_seats(rules, USUAL_SEATS))
    check_seats(rules, seats)
    queue.enqueue(call.player, variant, seats, sent["games"])
    return described(variant)


@route("DELETE", "me/variants/<str:name>/trial/")
def cancel_my_variant_trial(call: Call, name: str) -> None:
    """Cancel the trial that is under way."""
    queue.cancel(own(call, name))


def described(variant: Variant) -> Trials:
    newest, done = variant.trials.last(), variant.trials.filter(progress=Progress.DONE).last()
    failed = bool(newest and newest.progress == Progress.FAILED)
    return Trials(queue.status(newest), failed, _result(done) if done else None)


def _result(done: Trial) -> TrialResult:
    report = msgspec.convert(done.report, TrialReport)
    return TrialResult(done.seats, done.games, done.played, done.outdated, report)
