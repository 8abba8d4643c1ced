"""What goes into a kept database. Each game is really dealt and played, so that its record can be verified.

A release that stores something of a new kind adds it here before it keeps its own database.
"""

from random import Random

from allauth.mfa.recovery_codes.internal.auth import RecoveryCodes
from allauth.mfa.totp.internal.auth import TOTP, generate_totp_secret
from django.conf import settings
from django.contrib.auth.hashers import PBKDF2PasswordHasher
from django.db import transaction
from django.test import Client

from accounts.models import ApiToken, User
from games.bots.offers import at_random
from games.models import Seat
from games.notices.models import Notice
from games.services import downtime
from tests.support.local import ok, start_game
from tests.support.served import PASSWORD
from tests.upgrades.players import Returning, hands, shown, step
from tests.workshop.desk import VOLLEY, Desk, new_cards

CLOCK = {"guard": 1, "answer": 3600, "turn": 7200}
LONGEST_LEAD_UP = 14
MOST_DEALS = 400
STEPS_THAT_FOLLOW = 8


def in_a_chain(view):
    return view["table"]["phase"] == "window" and len(view["table"]["chain"]) > 1 and view["waiting_for"]


def in_a_question(view):
    return view["table"]["phase"] == "question" and view["table"]["question"].get("source")


def several_asked_and_one_has_answered(view):
    question = view["table"]["question"] or {}
    return question.get("effect") in ("mix", "swap") and view["at"] == view["last_at"] and in_a_question(view)


def new_card_in_the_chain(view):
    return view["waiting_for"] and any(node["card"] == "volley" for node in view["table"]["chain"])


def after(moves):
    return lambda view: view["seq"] > moves and any(each["seat"] == "A" for each in view["waiting_for"])


class BusySite:
    def __init__(self, time):
        self.time, self.dice, self.games = time, Random(), []
        downtime.resume()
        self.tokens = {name: self._sign_up(name) for name in ("ada", "ben", "cem")}
        self.players = {name: Returning(token) for name, token in self.tokens.items()}
        self._finished_series()
        self._mad_games()
        self._shithead_games()
        self._chat()
        self.login = self._two_factor()
        assert Notice.objects.filter(outcome="").exists()

    def notes(self):
        """What the upgrade test needs beside the database. Looking writes too, so dump it after this."""
        asked = [(name, path) for name in self.players for path in ("me/", "me/orders/", "me/mutes/")]
        asked += [("ada", path) for path in ("me/games/", "players/ada/", "variants/kitchen/")]
        asked += [("cem", "me/invitations/")]
        for game in self.games:
            routes = ("", "events/", "chat/")
            asked += [(name, f"games/{game['id']}/{to}") for name in game["seats"].values() for to in routes]
        return {
            "time": self.time.now.isoformat(),
            "secret_key": settings.SECRET_KEY,
            "tokens": self.tokens,
            "login": self.login,
            "mail_to": sorted({notice.user.email for notice in Notice.objects.filter(topic="waited")}),
            "games": self.games,
            "seen": [[name, path, shown(self.players[name], path)] for name, path in asked],
        }

    def note_what_follows(self):
        """What a view doesn't show, such as the stock and the steps still to come, decides the next hands."""
        for game in self.games:
            if game.pop("foreseeable", False):
                seated = self._seated(game)
                with transaction.atomic():
                    start, game["follows"] = self.time.now, []
                    for _ in range(STEPS_THAT_FOLLOW):
                        made = step(game["id"], seated, self.time, self.dice)
                        game["follows"].append([made, hands(game["id"], seated)])
                    self.time.now = start
                    transaction.set_rollback(True)

    def _sign_up(self, name):
        user = User.objects.create(username=name, email=f"{name}@example.org")
        user.emailaddress_set.create(email=user.email, primary=True, verified=True)
        return ApiToken.issue(user)

    def _seated(self, game):
        return {seat: self.players[name] for seat, name in game["seats"].items()}

    def _start(self, about, people, **options):
        seats = dict(zip("ABC", list(self.players)[:people], strict=False))
        game = {"about": about, "seats": seats, "dealt": True, "foreseeable": "bots" not in options}
        return game | {"id": start_game(list(self._seated(game).values()), clock=CLOCK, **options)}

    def _catch(self, about, wanted, people, lead_up=LONGEST_LEAD_UP, **options):
        """Deals until a game soon comes to a view that is `wanted`, and leaves it there."""
        for _ in range(MOST_DEALS):
            with transaction.atomic():
                start, game = self.time.now, self._start(about, people, **options)
                if self._lead_up(game, wanted, lead_up):
                    self.games.append(game)
                    return game
                self.time.now = start
                transaction.set_rollback(True)
        raise AssertionError(f"No deal led to: {about}")

    def _lead_up(self, game, wanted, most):
        seated, view = self._seated(game), {"at": None, "table": {"phase": None}}
        for number in range(most):
            key = f"key-{number}"
            if made := step(game["id"], seated, self.time, self.dice, key):
                game["repeat"] = [*made, key]
            last_at = view["at"] if view["table"]["phase"] == "question" else None
            view = seated["A"].view(game["id"]) | {"last_at": last_at}
            if view["status"] == "running" and "repeat" in game and wanted(view):
                return True
        return False

    def _finished_series(self):
        game = self._start("a finished rated game", 2, variant="shithead", rated=True)
        ada, ben = self._seated(game).values()
        for _ in range(6):
            step(game["id"], self._seated(game), self.time, self.dice)
        ok(ben.act(game["id"], "resign"))
        (rematch,) = {ok(player.act(game["id"], "rematch"))["id"] for player in (ada, ben)}
        self.games += [game | {"foreseeable": False}, game | {"id": rematch, "about": "its rematch"}]

    def _mad_games(self):
        self._catch("MAD live, in a chain", in_a_chain, 3, variant="mad")
        self._catch("MAD live, in a question", in_a_question, 2, variant="mad")
        self._catch("a question put to several", several_asked_and_one_has_answered, 2, variant="mad")

        Desk("erika").make("mad-starter", new_cards(VOLLEY) | {"hand_size": 4}, "publish", name="kitchen")
        self._catch("a new card in a chain", new_card_in_the_chain, 2, variant="kitchen")

        strong = {"variant": "mad", "bots": 1, "bot_level": "strong"}
        game = self._catch("a strong computer player", after(12), 1, lead_up=40, **strong)
        assert Seat.objects.get(game=game["id"], letter="B").bot_memory["memory"]

        def can_plan(view):
            awaited = [each["seat"] for each in view["waiting_for"]]
            return in_a_chain(view) and "A" not in awaited and view["ahead"]["offers"]["play"]

        game = self._catch("orders and a move ahead", can_plan, 2, variant="mad", pace="correspondence")
        ada, path = self.players["ada"], f"games/{game['id']}"
        offer = self.dice.choice(ada.view(game["id"])["ahead"]["offers"]["play"])
        ok(ada.put(f"{path}/ahead/", {"play": at_random(offer, self.dice)}))
        ok(ada.put(f"{path}/orders/", {"accept_without_answer": True, "wait_only_if_concerned": True}))
        ok(self.players["cem"].put("me/orders/", {"blitz_identical": True}))
        game["foreseeable"] = False

    def _shithead_games(self):
        self._catch("Shithead, choosing face-up cards", lambda view: True, 2, variant="shithead")
        self._catch("Shithead, mid-game", after(14), 2, lead_up=30, variant="shithead", pace="correspondence")
        ada = self.players["ada"]
        table = ada.open(seats=2, pace="correspondence", private=True, clock=CLOCK)["id"]
        ok(ada.act(table, "invitations", {"name": "cem"}))
        self.games.append({"about": "an open table", "id": table, "seats": {"A": "ada"}, "dealt": True})
        self.games[-1]["joins"] = "cem"

    def _chat(self):
        game = self.games[2]["id"]
        for name, text in (("ada", "Grüß euch 🃏"), ("ben", 'Who "shuffled"?'), ("cem", "Not me.")):
            ok(self.players[name].act(game, "chat", {"text": text}))
        assert self.players["ben"].post("me/mutes/", {"name": "cem"}).status_code == 204
        ok(self.players["ben"].post("reports/", {"reason": "spam", "player": "cem"}))

    def _two_factor(self):
        hasher = PBKDF2PasswordHasher()
        user = User.objects.create(username="dot", password=hasher.encode(PASSWORD, hasher.salt()))
        key = generate_totp_secret()
        TOTP.activate(user, key)
        code = RecoveryCodes.activate(user).get_unused_codes()[0]
        browser = Client()
        browser.force_login(user)
        session = browser.cookies["sessionid"].value
        return {"name": "dot", "password": PASSWORD, "totp": key, "recovery_code": code, "session": session}
