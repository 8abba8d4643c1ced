"""Trials, with the real process that plays them."""

import os
import signal

import msgspec
import pytest

from games.bots.simulation.matches import play_game
from games.engine import SEATS
from games.workshop import tasks
from games.workshop.models import Trial
from games.workshop.trials import process, queue
from games.workshop.trials.charts import charts, histogram
from games.workshop.trials.process import Report
from tests.support.site import eventually
from tests.workshop.rule_editor import VOLLEY, new_cards

# At low priority a process gets little of a busy machine.
PATIENCE = 240
SHORT = {"hand_size": 2, "options-ends_at": "first"} | new_cards(VOLLEY | {"copies": 40})


@pytest.fixture
def runner():
    runner = queue.Runner()
    yield runner
    runner.stop()


def ask(erika, games, seats=3, name="ours"):
    return erika.client.post(erika.url(name, "trial"), {"games": games, "seats": seats}, follow=True)


def run_until(runner, check):
    def tick():
        runner.poll()
        return check(Trial.objects.last())

    eventually(tick, PATIENCE)
    return Trial.objects.last()


def status(erika, name="ours"):
    return erika.client.get(erika.url(name, "progress")).json()["status"]


def test_a_trial_charts_the_games_that_were_played_and_says_when_it_is_outdated(erika):
    erika.make(changes=SHORT)
    ask(erika, 6)
    assert status(erika)["text"] == "0 of 6 games played."
    tasks.run_trials()
    trial = Trial.objects.get()
    assert status(erika) is None

    games = [play_game(trial.rules, ["bot"] * 3, trial.pk, number) for number in range(6)]
    report = msgspec.convert(trial.report, Report)
    assert (report.turns, report.waits) == ([game.turns for game in games], [game.waits for game in games])
    places = [(SEATS.index(game.loser) - SEATS.index(game.dealer)) % 3 for game in games]
    *by_games, cards = charts(trial)
    assert [sum(bar.count for bar in chart.bars) for chart in by_games] == [6] * 4
    assert [bar.count for bar in by_games[2].bars] == [places.count(seat) for seat in range(3)]
    volleys = sum(game.laid["volley"] for game in games)
    assert volleys
    page = erika.read("ours", "trial")
    assert f"Volley new {volleys} " in page
    assert all(chart.title in page for chart in (*by_games, cards))

    erika.edit("ours", {"title_en": "Other words"})
    assert "have changed since" not in erika.read("ours", "trial")
    erika.edit("ours", {"cards-0-amount": 3})
    assert all("have changed since" in erika.read("ours", page) for page in ("trial", "change"))


def test_a_trial_runs_at_low_priority_starts_again_after_a_restart_and_can_be_cancelled(erika, runner):
    erika.make(step="try")
    assert run_until(runner, lambda trial: trial.played).games == 300
    first = runner.process._child.pid
    assert os.getpriority(os.PRIO_PROCESS, first) == min(os.nice(0) + 15, 19)

    runner.stop()
    runner.poll()
    second = runner.process._child.pid
    assert (second != first, Trial.objects.get().progress) == (True, "running")

    erika.client.post(erika.url("ours", "trial"), {"cancel": ""})
    runner.poll()
    assert not Trial.objects.exists()
    with pytest.raises(ProcessLookupError):
        os.kill(second, 0)


def test_a_worker_that_stops_leaves_its_trial_to_the_next(erika):
    erika.make(step="try")
    queue.play_all(until=lambda: Trial.objects.get().progress == "running")
    assert Trial.objects.get().progress == "running"
    assert Trial.objects.get().played < 300


def test_a_trial_ends_when_its_time_is_up(erika, monkeypatch):
    monkeypatch.setattr(process, "MOST_SECONDS", 1)
    erika.make(changes={"hand_size": 15})
    ask(erika, 1000, seats=10)
    tasks.run_trials()
    assert Trial.objects.get().progress == "done"
    assert "Time ran out before all 1000 games" in erika.read("ours", "trial")


def test_a_process_that_dies_fails_its_trial_and_the_next_one_starts(erika, runner):
    erika.make(step="try")
    ask(erika, 1000, name="mad")
    runner.poll()
    os.kill(runner.process._child.pid, signal.SIGKILL)
    run_until(runner, lambda newest: newest.progress == "running")
    assert "The last trial broke off" in erika.read("ours", "trial")


def test_the_time_left_goes_by_the_pace_since_the_trial_left_the_queue(time, erika, runner):
    ask(erika, 1000, name="mad")
    time.skip(3600)
    runner.poll()
    time.skip(20)
    for played, estimate in (
        (9, ""),
        (10, " About 5 minutes to go."),  # It would take half an hour, but is stopped before.
        (150, " About 2 minutes to go."),
        (450, " About 30 seconds to go."),
    ):
        Trial.objects.update(played=played)
        assert status(erika, "mad")["text"] == f"{played} of 1000 games played.{estimate}"


def test_the_queue_is_short_and_has_each_variant_once(erika):
    for name in ("mad", "mad", "mad-starter", "mad-parker"):
        ask(erika, 5, name=name)
    assert status(erika, "mad-parker")["text"] == "Waiting for 2 other trials."
    assert "3 other trials are under way" in ask(erika, 5, name="shithead").text
    assert "less than or equal to 1000" in ask(erika, 1001, name="shithead").text
    assert "less than or equal to 10" in ask(erika, 5, seats=11, name="shithead").text
    assert list(Trial.objects.values_list("games", "seats")) == [(5, 3)] * 3


def test_one_endless_game_does_not_flatten_the_chart():
    rows = histogram([*range(20, 60), 2000])
    assert (rows[0], rows[-1], len(rows)) == (("20\N{EN DASH}24", 5), ("60 or more", 1), 9)
    assert histogram([7, 7]) == [("7", 2)]
