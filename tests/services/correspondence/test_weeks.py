"""A whole game by correspondence, through the real service and tasks, across the start of summer time.

Anna and Bert look in twice a day, with quiet hours and the usual orders.
Bert takes a vacation. Carl vanishes.
"""

from datetime import UTC, datetime, timedelta
from random import Random
from types import SimpleNamespace
from zoneinfo import ZoneInfo

from django.core import mail

from games import bots
from games.community.notices import tasks as notices
from tests.community.notices.support import change
from tests.support.local import LocalPlayer, ok, start_game

BERLIN = ZoneInfo("Europe/Berlin")
START = datetime(2025, 3, 20, 12, tzinfo=UTC)
SUMMER_TIME = datetime(2025, 3, 30, 1, tzinfo=UTC)
CARL_LEAVES = START + timedelta(days=1)
VACATION = (START + timedelta(days=7), START + timedelta(days=12))
VISITS = {"A": (9, 19), "B": (12, 21), "C": (10, 20)}
WAITS = {"turn", "question", "attacked", "window", "hurry"}


def visit(player, game, dice):
    while (view := player.view(game))["you"] in view["table"]["asked"]:
        ok(player.move(game, bots.decide(view, dice)))


def is_away(seat, now):
    return (seat == "C" and now >= CARL_LEAVES) or (seat == "B" and VACATION[0] <= now < VACATION[1])


def read_mail(now, view):
    """What has just been sent, and whether the game was waiting for its reader."""
    notices.send("mail")
    for message in mail.outbox:
        seat = message.to[0][0].upper()
        kinds = {entry.partition(":")[0] for entry in message.extra_headers["X-Madsite-Notices"].split()}
        yield SimpleNamespace(seat=seat, time=now, kinds=kinds, awaited=seat in view["table"]["asked"])
    mail.outbox.clear()


def test_weeks_with_a_vacation_summer_time_and_a_player_who_vanishes(people, time, caplog, settings):
    settings.HAS_MAIL_SERVER = True
    time.now, dice, onlooker = START, Random(1), people[0]
    players = {
        seat: LocalPlayer(name, time_zone="Europe/Berlin")
        for seat, name in zip("ABC", ("anna", "bert", "carl"), strict=True)
    }
    for player in players.values():
        change(player, email=f"{player.user.username}@example.org")
    for player in (players["A"], players["B"]):
        ok(player.put("me/quiet-hours/", {"from": "22:00", "until": "08:00"}))
        ok(player.put("me/orders/", ok(player.get("me/orders/"))["usual"]))
    game = start_game(list(players.values()), variant="mad", pace="correspondence", clock={"turn": 86400})

    told, view = [], onlooker.view(game)
    while not view["result"] or time.now < datetime.fromisoformat(view["now"]) + timedelta(days=1):
        assert time.now < START + timedelta(days=120)
        time.run(3600)
        if time.now == VACATION[0]:
            ok(players["B"].post("me/vacation/", {"days": 5}))
        if not view["result"]:
            view = onlooker.view(game)
        told += read_mail(time.now, view)
        for seat, player in players.items():
            if time.now.astimezone(BERLIN).hour in VISITS[seat] and not is_away(seat, time.now):
                visit(player, game, dice)

    assert view["result"]["winner"]
    assert datetime.fromisoformat(view["now"]) > VACATION[1] > SUMMER_TIME
    assert "ERROR" not in caplog.text
    seen = ok(onlooker.get(f"games/{game}/events/"))
    assert not seen["more"]
    assert {event["seat"] for event in seen["events"] if event["type"] == "timed_out"} == {"C"}
    assert [event["seat"] for event in seen["events"] if event["type"] == "stood_in"] == ["C"]
    assert not any("prepared" in event for event in seen["events"])
    assert {event["seat"] for event in players["A"].events(game) if "prepared" in event} == {"A"}

    assert all(each.awaited for each in told if each.kinds & WAITS)
    assert not [each for each in told if each.seat == "B" and is_away("B", each.time)]
    regulars = [each for each in told if each.seat != "C"]
    assert {each.seat for each in regulars if "turn" in each.kinds} == {"A", "B"}
    assert all(8 <= each.time.astimezone(BERLIN).hour < 22 for each in regulars)
    mornings = [each.time for each in regulars if each.time.astimezone(BERLIN).hour == 8]
    assert {(each > SUMMER_TIME, each.hour) for each in mornings} == {(False, 7), (True, 6)}
    to_the_vanished = [each.kinds for each in told if each.seat == "C"]
    assert {"hurry"} in to_the_vanished
    assert to_the_vanished[-2:] == [{"stood_in"}, {"over"}]
