"""Nine friends in three time zones play a year's season, with real games and only the real tasks."""

from collections import Counter
from datetime import UTC, datetime, timedelta
from itertools import combinations
from random import Random
from zoneinfo import ZoneInfo

from django.core.cache import cache

from games import bots, engine
from games import tasks as game_tasks
from games.community.competitions import tasks
from games.community.competitions.models import Round
from games.community.privacy import deletion
from games.models import Game, Outage, Uptime
from games.services import kept
from games.services.play import moves, waking
from games.services.timing import downtime
from tests.community.competitions.seasons.support import DAY, League
from tests.support.groups import found
from tests.support.local import LocalPlayer, ok
from tests.support.variants import make_variant

BERLIN = ZoneInfo("Europe/Berlin")
ZONES = ("Europe/Berlin", "America/New_York", "Australia/Sydney")
ROUNDS = 24
START = datetime(2025, 1, 2, 19, tzinfo=BERLIN)
SMALL_DECK = {f"{colour}-{number}": 2 for colour in ("red", "blue") for number in range(1, 6)}


def play_on(game, dice):
    """Make the people's moves for as long as any is awaited."""
    waking.wake(game.pk)
    game.refresh_from_db()
    while not game.result:
        table = engine.load(game.snapshot)
        seats = {seat.letter: seat for seat in game.seats.all() if not seat.played_by_computer}
        if not (awaited := seats.keys() & table.waiting().seats):
            return
        move = bots.decide(table.view(min(awaited)), dice) | {"at": str(table.moment)}
        game = moves.make_move(seats[min(awaited)].user, game.pk, move, None).game


def restart_after(time, days):
    """The site is down for so long, and comes back with nothing in its memory."""
    Uptime.objects.create(pk=1, time=time.now)
    time.skip(days * DAY)
    kept._games.clear()
    cache.clear()
    downtime.resume()
    # With an uptime, each of the test's leaps would be another outage.
    Uptime.objects.all().delete()


def test_nine_players_over_a_year(people, time):
    names = ("eva", "fay", "gus", "hal", "ida", "jon", "kim", "lea", "max")
    players = {name: LocalPlayer(name, time_zone=ZONES[number % 3]) for number, name in enumerate(names)}
    make_variant("quick", deck=SMALL_DECK, hand_size=2, max_seats=5)
    group, dice = found(*(each.user for each in players.values())), Random(3)
    terms = {"variant": "quick", "planned_rounds": ROUNDS, "days_between": 14, "clock": {"guard": 0}}
    league = League(list(players.values()), time, group, starts=START.isoformat(), **terms)
    events = {
        "2025-02-20": lambda: ok(players["fay"].post("me/vacation/", {"days": 25})),
        "2025-05-09": lambda: players["gus"].delete(f"{league.path}entry/"),
        "2025-07-04": lambda: deletion.delete(players["hal"].user),
        "2025-09-12": lambda: restart_after(time, 40),
    }

    while time.now < START + timedelta(days=365):
        today = time.now.astimezone(BERLIN).date()
        # Each event falls on the morning after a deal, or between two.
        events.pop(str(today), lambda: None)()
        for game in league.running():
            play_on(game, dice)
        for hour in (18, 19):
            time.now = max(time.now, datetime(*today.timetuple()[:3], hour, tzinfo=BERLIN).astimezone(UTC))
            game_tasks.sweep()
            tasks.advance()
            tasks.advance()
        time.skip(14 * 3600)

    season = league.view()
    assert not events
    assert (season["phase"], season["dealt_rounds"]) == ("finished", ROUNDS)
    dealt = [each.dealt.astimezone(BERLIN) for each in Round.objects.all()]
    (outage,) = Outage.objects.all()
    (late,) = [each for each in dealt if (each.weekday(), each.hour) != (START.weekday(), START.hour)]
    assert late == outage.end
    assert len({each.utcoffset() for each in dealt}) == 2
    assert min(after - before for before, after in combinations(dealt, 2)) >= timedelta(days=7)

    tables = [table for each in season["rounds"] for table in each["tables"]]
    assert Game.objects.count() == len(tables) == 2 * ROUNDS
    assert {table["state"] for table in tables} == {"played"}
    seats = [seat for table in tables for seat in table["seats"]]
    assert [seat["name"] for seat in seats if seat["left"]] == ["Former player"]
    games = dict.fromkeys(("eva", "ida", "jon", "kim", "lea", "max"), ROUNDS)
    games |= {"fay": ROUNDS - 2, "gus": 10, "Former player": 14}
    assert Counter(seat["name"] for seat in seats) == games
    assert {row["name"]: row["games"] for row in season["standings"]} == games

    points = {name: sum(seat["points"] for seat in seats if seat["name"] == name) for name in games}
    assert league.points() == {name: round(total, 1) for name, total in points.items()}
    assert season["champions"] == [max(points, key=points.get)]
    assert b"hal" not in league.organiser.get(league.path).content
