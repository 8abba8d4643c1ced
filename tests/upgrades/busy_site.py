"""What goes into a kept database. Each game is really dealt and played, so that its record can be verified.

A release that stores something of a new kind adds it here before it keeps its own database.
"""

from itertools import count
from random import Random
from unittest.mock import patch

from allauth.mfa.recovery_codes.internal.auth import RecoveryCodes
from allauth.mfa.totp.internal.auth import TOTP, generate_totp_secret
from django.conf import settings
from django.contrib.auth.hashers import PBKDF2PasswordHasher
from django.db import transaction
from django.test import Client

from accounts.models import ApiToken, User
from games import bots, engine
from games.bots.offers import at_random
from games.community.notices.models import Notice
from games.models import Game, Seat, Variant
from games.services.timing import downtime
from tests.support.local import ok, start_game
from tests.support.server_process import PASSWORD
from tests.upgrades.players import Returning, hands, let_a_second_pass, shown, step
from tests.workshop.rule_editor import VOLLEY, RuleEditor, new_cards

CLOCK = {"guard": 1, "answer": 3600, "turn": 7200}
LONGEST_LEAD_UP = 16
MOST_DEALS = 2000
STEPS_THAT_FOLLOW = 8


def in_a_chain(table):
    return table.waiting().kind == "window" and table.waiting().seats and len(table.state.chain) > 1


def in_a_chain_that_waits_for_b(table):
    return in_a_chain(table) and list(table.waiting().seats) == ["B"]


def in_a_question(table):
    return table.waiting().kind == "question" and any(ask.source for ask in table.state.asks or ())


def one_of_several_has_answered(table):
    return len({ask.seat for ask in table.state.asks or ()}) > 1 and any(
        ask.answer for ask in table.state.asks
    )


def new_card_in_the_chain(table):
    return table.waiting().seats and any(node.card == "volley" for node in table.state.chain)


def rehearse(rules, seats, wanted, dice):
    """A secret, and the moves that lead from its deal to a table that is `wanted`. None closes a window."""
    for _ in range(MOST_DEALS):
        secret, made = dice.randbytes(32).hex(), []
        table, _events = engine.start(rules, seats, secret, weekday="wednesday")
        while len(made) < LONGEST_LEAD_UP and (waiting := table.waiting()):
            if made and wanted(table):
                return secret, made
            if waiting.seats:
                seat = min(waiting.seats)
                made.append((seat, bots.decide(table.view(seat), dice, variant=rules)))
                table.apply(*made[-1])
            else:
                made.append(None)
                table.close_window()
    raise AssertionError(f"No deal led to {wanted.__name__}.")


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
        game = {"about": about, "seats": seats, "foreseeable": "bots" not in options}
        return game | {"id": start_game(list(self._seated(game).values()), clock=CLOCK, **options)}

    def _catch(self, about, wanted, people, variant="mad", **options):
        """A game that is left where it is as `wanted`."""
        secret, moves = rehearse(Variant.objects.get(name=variant).rules, people, wanted, self.dice)
        with patch("games.services.play.play.secrets.token_hex", lambda size: secret[: 2 * size]):
            game = self._start(about, people, variant=variant, **options)
        for number, made in enumerate(moves):
            if made:
                player, key = self._seated(game)[made[0]], f"key-{number}"
                sent = made[1] | {"at": player.view(game["id"])["at"]}
                ok(player.move(game["id"], sent, key))
                game["repeat"] = [made[0], sent, key]
            else:
                let_a_second_pass(game["id"], self.time)
        assert wanted(engine.load(Game.objects.get(pk=game["id"]).snapshot))
        self.games.append(game)
        return game

    def _play(self, about, steps, people, **options):
        """A game that is left after at least that many steps, when it waits for a person."""
        game = self._start(about, people, **options)
        seated = self._seated(game)
        for number in count(1):
            if made := step(game["id"], seated, self.time, self.dice, f"key-{number}"):
                game["repeat"] = [*made, f"key-{number}"]
            if number >= steps and Seat.objects.filter(game=game["id"], bot_name="").exclude(deadline=None):
                break
        self.games.append(game)
        return game

    def _finished_series(self):
        game = self._play("a finished rated game", 6, 2, variant="shithead", rated=True)
        ada, ben = self._seated(game).values()
        ok(ben.act(game["id"], "resign"))
        (rematch,) = {ok(player.act(game["id"], "rematch"))["id"] for player in (ada, ben)}
        self.games.append({"about": "its rematch", "id": rematch, "seats": game["seats"]})
        game["foreseeable"] = False

    def _mad_games(self):
        self._catch("MAD live, in a chain", in_a_chain, 3)
        self._catch("MAD live, in a question", in_a_question, 2)
        self._catch("a question put to several", one_of_several_has_answered, 2)

        RuleEditor("erika").make(
            "mad-starter", new_cards(VOLLEY) | {"hand_size": 4}, "publish", name="kitchen"
        )
        self._catch("a new card in a chain", new_card_in_the_chain, 2, variant="kitchen")

        game = self._play("a strong computer player", 12, 1, variant="mad", bots=1, bot_level="strong")
        assert Seat.objects.get(game=game["id"], letter="B").bot_memory["memory"]

        game = self._catch("orders and a move ahead", in_a_chain_that_waits_for_b, 2, pace="correspondence")
        ada, path = self.players["ada"], f"games/{game['id']}"
        offer = self.dice.choice(ada.view(game["id"])["ahead"]["offers"]["play"])
        ok(ada.put(f"{path}/ahead/", {"play": at_random(offer, self.dice)}))
        ok(ada.put(f"{path}/orders/", {"accept_without_answer": True, "wait_only_if_concerned": True}))
        ok(self.players["cem"].put("me/orders/", {"blitz_identical": True}))
        game["foreseeable"] = False

    def _shithead_games(self):
        self._play("Shithead, choosing face-up cards", 1, 2, variant="shithead")
        self._play("Shithead, mid-game", 14, 2, variant="shithead", pace="correspondence")
        ada = self.players["ada"]
        table = ada.open(seats=2, pace="correspondence", private=True, clock=CLOCK)["id"]
        assert ada.act(table, "invitations", {"name": "cem"}).status_code == 204
        self.games.append({"about": "an open table", "id": table, "seats": {"A": "ada"}})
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
