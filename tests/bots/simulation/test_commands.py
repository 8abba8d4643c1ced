import json
import re

import pytest
from django.core.management import CommandError, call_command


def simulated(capsys, *flags):
    call_command("simulate", "--json", "--games=5", *flags)
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize("variant", ["mad", "shithead"])
def test_simulate_counts_and_repeats_itself(capsys, variant):
    first, second = (simulated(capsys, f"--variant={variant}", "--players=bot,random,bot") for _ in range(2))
    assert list(first) == ["games", "finished", "steps", "seconds", "turns", "waits", "wins", "losses"]
    assert first["games"] == first["finished"] == sum(first["wins"]) == 5
    assert first["steps"] > first["turns"] > first["waits"] > 0
    assert first | {"seconds": 0} == second | {"seconds": 0}


@pytest.mark.parametrize(("flag", "cause"), [("--players=bot,ada", "'ada'"), ("--players=bot", "not 1")])
def test_simulate_names_bad_input(capsys, flag, cause):
    with pytest.raises(CommandError, match=cause):
        simulated(capsys, flag)


def test_the_soak_plays_both_games(capsys):
    call_command("soak", "--games=20")
    mad, _, shithead = capsys.readouterr().out.splitlines()
    assert mad.startswith("20 games")
    assert shithead.startswith("Shithead: 20 games")


def test_a_seeded_share_of_the_soak(capsys):
    call_command("soak", "--game=mad", "--games=600")
    report = capsys.readouterr().out
    assert "600 games" in report
    assert int(re.search(r"Rows reached: (\d+) of 152", report)[1]) >= 145


@pytest.mark.parametrize(("variant", "most_days"), [("mad", 6), ("shithead", 4)])
def test_plans_bring_a_game_by_correspondence_down_to_days(capsys, variant, most_days):
    flags = (f"--variant={variant}", "--players=easy,easy,easy,easy", "--visits=2")
    alone, planned = simulated(capsys, *flags), simulated(capsys, *flags, "--games=100", "--plans")
    assert (alone["in_person"], alone["days"] > 10) == (1, True)
    assert planned["days"] <= most_days
    assert planned["days"] < planned["days_p90"]
    assert 0.4 <= planned["in_person"] < 0.7


def test_six_players_of_shithead_get_a_second_deck(capsys):
    assert simulated(capsys, "--variant=shithead", f"--players={'easy,' * 5}easy")["finished"] == 5


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--plans"], "--plans needs --visits"),
        (["--visits", "0"], "--visits takes 1 to"),
        (["--visits", "2", "--visitors", "E"], "letters of ABCD"),
    ],
)
def test_bad_visits_are_named(options, message):
    with pytest.raises(CommandError, match=message):
        call_command("simulate", *options)
