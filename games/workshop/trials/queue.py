"""Trials wait in the database, and one at a time is played."""

import logging
import math
import time
from collections.abc import Callable
from typing import TypedDict

import msgspec
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import User
from games.models import Home, Variant
from games.models.variant import UNLISTED_HOMES
from games.problems import Problem
from games.text.clocks import duration
from games.text.isolation import isolated
from games.text.variants import variant_title
from games.workshop import allowance
from games.workshop.models import UNDER_WAY, Progress, Trial
from games.workshop.trials.process import Process, seconds_for
from madsite.runtime.database import locks

logger = logging.getLogger(__name__)

USUAL_GAMES = 300
MOST_GAMES = 1000
LONGEST_QUEUE = 3
LONGEST_QUEUE_OF_PLAYERS = 15
LOOK_EVERY_SECONDS = 0.5
GAMES_FOR_AN_ESTIMATE = 10


class TrialStatus(TypedDict):
    played: int
    games: int
    text: str


@transaction.atomic
def enqueue(user: User, variant: Variant, seats: int, games: int) -> Trial:
    """Add a trial, in place of any that the variant has under way. Raises a `Problem`.

    The site's variants and the others each have their own room in the queue. A player or group has one place.
    """
    locks.until_commit("trial queue")
    if not Variant.objects.select_for_update(no_key=True).filter(pk=variant.pk, gone="").first():
        raise Problem("not_found")
    cancel(variant)
    player = user if variant.is_unlisted else None
    homes = UNLISTED_HOMES if player else [variant.home]
    others = Trial.objects.filter(progress__in=UNDER_WAY, variant__home__in=homes)
    keeper = {"variant__group": variant.group_id} if variant.home == Home.GROUP else {"variant__owner": user}
    if player and (own := others.filter(variant__home=variant.home, **keeper).first()):
        text = _("Your trial of “%(title)s” is still under way. Wait for it, or cancel it.")
        raise Problem("trials_busy", text % {"title": isolated(variant_title(own.variant.rules))})
    if others.count() >= (most := LONGEST_QUEUE_OF_PLAYERS if player else LONGEST_QUEUE):
        text = _("%(count)d other trials are under way. Try again when one has ended.")
        raise Problem("trials_busy", text % {"count": most})
    if player:
        allowance.spend_trial(player)
    return Trial.objects.create(variant=variant, definition=variant.definition, seats=seats, games=games)


def cancel(variant: Variant) -> None:
    Trial.objects.filter(variant=variant).exclude(progress=Progress.DONE).delete()


def seconds_left(trial: Trial) -> float | None:
    """Estimates them from its pace so far. Returns None until enough games have been played to tell."""
    if trial.played < GAMES_FOR_AN_ESTIMATE:
        return None
    spent = (timezone.now() - trial.created).total_seconds()
    return max(0, min(spent * trial.games / trial.played, seconds_for(trial.variant)) - spent)


def status(trial: Trial | None) -> TrialStatus | None:
    """Return what the progress bar shows, or None unless the trial is under way."""
    if not trial or trial.progress not in UNDER_WAY:
        return None
    numbers = {"played": trial.played, "games": trial.games}
    if ahead := Trial.objects.filter(progress__in=UNDER_WAY, pk__lt=trial.pk).count():
        text = ngettext("Waiting for %d other trial.", "Waiting for %d other trials.", ahead) % ahead
    else:
        text = _("%(played)d of %(games)d games played.") % numbers
        if seconds := seconds_left(trial):
            step = 60 if seconds > 90 else 10
            text += " " + _("About %(time)s to go.") % {"time": duration(math.ceil(seconds / step) * step)}
    return TrialStatus(played=trial.played, games=trial.games, text=text)


def play_all(until: Callable[[], bool]) -> None:
    """Play the waiting trials unless another worker does. If that dies, its lock goes with it."""
    if not Trial.objects.filter(progress__in=UNDER_WAY).exists():
        return
    runner = Runner()
    with locks.attempt("trials") as mine:
        try:
            while mine and not until() and runner.poll():
                time.sleep(LOOK_EVERY_SECONDS)
        finally:
            runner.stop()


class Runner:
    """Keeps the oldest trial under way going. One that a restart has cut off therefore starts again."""

    def __init__(self) -> None:
        self.process: Process | None = None

    def poll(self) -> bool:
        """Starts, follows or stops the process, and returns whether a trial is under way."""
        trial = Trial.objects.filter(progress__in=UNDER_WAY).select_related("variant").first()
        if self.process and (not trial or trial.pk != self.process.trial_id):
            self.stop()
        if not trial:
            return False
        try:
            self.process = self.process or self._begin(trial)
        except OSError:
            logger.exception("The process for trial %s could not be started.", trial.pk)
            Trial.objects.filter(pk=trial.pk).update(progress=Progress.FAILED)
        else:
            self._follow(trial, self.process)
        return True

    def stop(self) -> None:
        if self.process:
            self.process.stop()
        self.process = None

    def _begin(self, trial: Trial) -> Process:
        Trial.objects.filter(pk=trial.pk).update(created=timezone.now())
        return Process(trial)

    def _follow(self, trial: Trial, process: Process) -> None:
        progress, played = process.read_progress(), len(process.report.turns)
        report = msgspec.to_builtins(process.report) if progress == Progress.DONE else None
        if (progress, played) != (trial.progress, trial.played):
            with transaction.atomic():
                stored = Trial.objects.filter(pk=trial.pk).update(
                    progress=progress, played=played, report=report
                )
                if stored and report:
                    Trial.objects.filter(variant=trial.variant_id, pk__lt=trial.pk).delete()
        if progress == Progress.FAILED:
            logger.error("Trial %s broke off after %s games.", trial.pk, played)
        if progress != Progress.RUNNING:
            self.stop()
