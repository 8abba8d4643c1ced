"""The kept databases, and what must hold for each once it is migrated, restored or moved."""

import json
import sqlite3
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path
from random import Random
from time import time as real_time

import msgspec
from allauth.account.models import EmailAddress
from allauth.mfa.totp.internal.auth import format_hotp_value, hotp_value
from django.conf import global_settings
from django.contrib.auth import get_user
from django.contrib.contenttypes.models import ContentType
from django.core import mail
from django.db import ConnectionHandler, connections
from django.test import Client, override_settings

from accounts.models import User
from games import bots, engine
from games.community.notices.sending import delivery
from games.engine.mad.entries import Forecast
from games.formats.records.record import read
from games.formats.records.verify import verify
from games.models import Game, Move, Seat, Status, Uptime
from games.services import packs
from games.services.play import computers
from games.services.play.wait_reasons import wait_reason
from games.services.timing import downtime
from games.services.timing.timers import Timers
from tests.support.local import histories, ok
from tests.upgrades.players import Returning, hands, let_a_second_pass, play_to_the_end, shown

KEPT = Path(__file__).with_name("kept")
NAMES = sorted(path.stem for path in KEPT.glob("*.sql"))
WEEK = 7 * 86400
"""Longer than any of their clocks, and the weekday, which some cards go by, stays."""


def lay_out(name, folder):
    """A data folder with that database. Returns its file."""
    folder.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(folder / "madsite.sqlite3")) as database:
        database.executescript((KEPT / f"{name}.sql").read_text())
    return folder / "madsite.sqlite3"


@contextmanager
def site_on(**database):
    """The code in this process runs on another database, given as in DATABASES."""
    usual, connections["default"] = (
        connections["default"],
        ConnectionHandler({"default": database})["default"],
    )
    ContentType.objects.clear_cache()
    try:
        yield
    finally:
        connections["default"].close()
        connections["default"] = usual
        ContentType.objects.clear_cache()


def cut_to(old, new):
    """`new` without the keys that `old` lacks, since a release may add any."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: cut_to(old[key], value) for key, value in new.items() if key in old}
    if isinstance(old, list) and isinstance(new, list | tuple) and len(old) == len(new):
        return [cut_to(*pair) for pair in zip(old, new, strict=True)]
    return new


def with_presence_hidden(saw, pace=None):
    """An answer of a release that showed who is at a table by correspondence, as it must be now."""
    if isinstance(saw, list):
        return [with_presence_hidden(each, pace) for each in saw]
    if not isinstance(saw, dict):
        return saw
    pace = saw.get("pace", pace)
    hidden = {"shows_online": False} | ({"online": None} if pace == "correspondence" else {})
    return {key: hidden.get(key, with_presence_hidden(each, pace)) for key, each in saw.items()}


class Release:
    """Its methods are the checks, in their order."""

    def __init__(self, name, time):
        self.notes, self.time = json.loads((KEPT / f"{name}.json").read_text()), time
        self.players = {name: Returning(token) for name, token in self.notes["tokens"].items()}
        self.games = [
            (game, {seat: self.players[name] for seat, name in game["seats"].items()})
            for game in self.notes["games"]
        ]
        time.now = datetime.fromisoformat(self.notes["time"])

    def goes_on(self, to_the_end=""):
        """Plays those games out that have `to_the_end` in their description."""
        self.all_that_is_stored_is_read()
        self.everybody_sees_what_they_saw()
        self.lists_say_why_games_wait()
        self.replays_have_todays_shape()
        self.packing_changes_no_answer()
        self.clocks_stand_through_a_week_of_downtime()
        self.logins_work()
        self.pending_mail_goes_out()
        for game, seated in self.games:
            self.a_repeated_move_counts_once(game, seated)
            self.the_next_hands_are_as_they_would_have_been(game, seated)
        chosen = [(game, seated) for game, seated in self.games if to_the_end in game["about"]]
        assert chosen
        for game, seated in chosen:
            self.ends_with_a_sound_record(game, seated)

    def all_that_is_stored_is_read(self):
        """A field under a new name would quietly take its default."""
        for game in Game.objects.filter(status=Status.RUNNING):
            pairs = [(game.snapshot, engine.load(game.snapshot).snapshot())]
            pairs.append((game.timers, Timers.load(game.timers)))
            for seat in Seat.objects.filter(game=game, bot_memory__isnull=False):
                memory = msgspec.convert(seat.bot_memory, computers.StoredMemory).memory
                pairs.append((seat.bot_memory["memory"], bots.recall(game.rules, memory)))
            for stored, loaded in pairs:
                assert cut_to(stored, msgspec.to_builtins(loaded)) == stored, game

    def everybody_sees_what_they_saw(self):
        # Release 0.1 noted its uptime so seldom that the last note would look like the start of a stall.
        Uptime.objects.update(time=self.time.now)
        for name, path, noted in self.notes["seen"]:
            saw, sees = noted, shown(self.players[name], path)
            if "offers" in sees:
                # Corrected rules can allow more.
                sees["offers"] = [offer for offer in sees["offers"] if offer in saw["offers"]]
            if path.endswith("orders/"):
                # What the site suggests isn't stored.
                saw = {key: value for key, value in saw.items() if key not in ("usual", "choices")}
            if saw.get("orders", {}) is None and saw["variant"]["game"] == "shithead":
                # With forced moves, orders have come to count there too.
                sees["orders"] = None
            assert cut_to(saw, sees) == with_presence_hidden(saw), (name, path)

    def lists_say_why_games_wait(self):
        reasons = set()
        for player in self.players.values():
            for listed in ok(player.get("me/waiting/"))["games"]:
                table = player.view(listed["id"])["table"]
                assert listed["reason"] == wait_reason(table, listed["you"])
                reasons.add(listed["reason"])
        assert {"turn", "attacked", "question"} <= reasons

    def replays_have_todays_shape(self):
        for game, seated in self.games:
            for route in () if "joins" in game else ("replay", "positions"):
                for move in ok(seated["A"].get(f"games/{game['id']}/{route}/"))["moves"]:
                    entries = msgspec.convert((move["table"] or {}).get("forecast", []), list[Forecast])
                    assert all("text" in entry for entry in entries)

    def packing_changes_no_answer(self):
        def answers():
            return [histories(player, game.pk) for game, player in finished]

        players = {User.objects.get(username=name).pk: player for name, player in self.players.items()}
        finished = [
            (seat.game, players[seat.user_id])
            for seat in Seat.objects.filter(game__status=Status.FINISHED, user__in=players)
        ]
        before = answers()
        for game, _ in finished:
            packs.pack(game)
        assert finished
        assert not Move.objects.filter(game__in=[game for game, _ in finished])
        assert answers() == before

    def clocks_stand_through_a_week_of_downtime(self):
        def left():
            return [self.time.left(seated["A"].view(game["id"])) for game, seated in self.games]

        self.time.run(0)
        before = left()
        self.time.skip(WEEK)
        downtime.resume()
        self.time.run(0)
        for had, has in zip(before, left(), strict=True):
            assert had.keys() == has.keys()
            assert all(0 <= has[seat] - had[seat] <= 3 for seat in had), (had, has)

    def logins_work(self):
        login = self.notes["login"]
        code = format_hotp_value(hotp_value(login["totp"], int(real_time()) // 30))
        hashers = global_settings.PASSWORD_HASHERS
        with override_settings(SECRET_KEY=self.notes["secret_key"], PASSWORD_HASHERS=hashers):
            browser = Client()
            browser.cookies["sessionid"] = login["session"]
            assert get_user(browser).username == login["name"]
            for typed in (code, login["recovery_code"]):
                browser = Client()
                browser.post("/accounts/login/", {"login": login["name"], "password": login["password"]})
                assert not get_user(browser).is_authenticated
                browser.post("/accounts/2fa/authenticate/", {"code": typed})
                assert get_user(browser).username == login["name"]

    def pending_mail_goes_out(self):
        assert not mail.outbox
        Seat.objects.update(seen=None)
        for user in User.objects.filter(email__in=self.notes["mail_to"]):
            EmailAddress.objects.update_or_create(user=user, email=user.email, defaults={"verified": True})
        with override_settings(HAS_MAIL_SERVER=True):
            delivery.send_due("mail")
        assert set(self.notes["mail_to"]) <= {address for sent in mail.outbox for address in sent.to}

    def a_repeated_move_counts_once(self, game, seated):
        if "repeat" in game:
            seat, sent, key = game["repeat"]
            seq = seated[seat].view(game["id"])["seq"]
            assert ok(seated[seat].move(game["id"], sent, key))["seq"] == seq, game["about"]

    def the_next_hands_are_as_they_would_have_been(self, game, seated):
        for made, held in game.get("follows", ()):
            if made:
                ok(seated[made[0]].move(game["id"], made[1]))
            else:
                let_a_second_pass(game["id"], self.time)
            assert hands(game["id"], seated) == held, game["about"]

    def ends_with_a_sound_record(self, game, seated):
        if "joins" in game:
            seated = seated | {"B": self.players[game["joins"]]}
            ok(seated["B"].act(game["id"], "join"))
        view = play_to_the_end(game["id"], seated, self.time, Random(game["id"]))
        assert view["result"]["winner"], game["about"]
        record = read(seated["A"].get(f"games/{game['id']}/record/").content)
        assert not verify(record, view["secret_hash"]).fault, game["about"]
        placings = ok(seated["A"].get(f"games/{game['id']}/summary/"))["placings"]
        assert [each["seat"] for each in placings] == view["result"]["places"], game["about"]
