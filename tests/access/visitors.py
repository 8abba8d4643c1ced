"""The games and the six visitors of routes.txt."""

import json
import re

from django.test import Client
from django.utils import timezone

from accounts.models import ApiToken, User
from games.community.moderation import suspensions
from games.community.moderation.models import LegalKind, LegalPage
from games.community.notices.models import Subscription
from games.learn.tutorial.by_game import COURSES
from games.models import Game
from games.text.cards import card_name
from games.workshop.api.variants import EXAMPLE
from tests.community.destinations.stand_in import SECRET
from tests.community.destinations.support import stored_destinations
from tests.community.oauth.support import LocalApp
from tests.support.local import LocalPlayer, ok, start_game
from tests.support.variants import players_variant

PASSWORD = "kitchen-table-42"
SAID = "Only for this table"


class Visitors:
    furthest = "opponent"
    """The visitor who gets furthest, and whose the lesser tokens are."""

    def __init__(self):
        names = ("owner", "opponent", "suspended", "spectator", "outsider", "bystander")
        self.players = {name: LocalPlayer(name, email=f"{name}@example.org") for name in names}
        owner, opponent, suspended, *_others, bystander = self.players.values()
        self.owner = owner
        running = self._private([opponent, suspended], variant="mad", pace="correspondence", seats=3)
        finished, waiting = self._private([opponent], seats=2), self._private([opponent], seats=4)
        ok(owner.act(finished.pk, "resign"))
        assert owner.act(waiting.pk, "invitations", {"name": "spectator"}).status_code == 204
        move = self._go_round(running.pk, owner, opponent, suspended)
        kept = players_variant(opponent.user, "shithead")
        app = LocalApp(opponent.user)
        self.places = {
            "app": app.id,
            "consent": app.link(),
            "variant": players_variant(owner.user, "shithead").name,
            "kept": kept.pk,
            "own": kept.name,
            "edit": json.dumps({"revision": 0, "file": EXAMPLE}),
            "running": running.pk,
            "finished": finished.pk,
            "open": waiting.pk,
            "public": start_game([owner, bystander]),
            "code": waiting.invite_code,
            "move": json.dumps(move),
            "message": ok(owner.act(running.pk, "chat", {"text": SAID}))["id"],
            "token": owner.user.api_tokens.get().pk,
            "browser": Subscription.objects.create(user=owner.user, endpoint="the owner's endpoint").pk,
            "lesson": next(iter(COURSES["mad"].lessons)),
            "password": PASSWORD,
        }
        self.of_the_app = app.log_in(owner.user)
        self.places |= stored_destinations(owner, opponent, running.pk)
        self.hidden = HiddenCards(running.pk, opponent)
        for kind in LegalKind:
            LegalPage.objects.update_or_create(kind=kind, defaults={"text_en": "Small print"})

    def credentials(self, visitor):
        """The headers with which the visitor can come: a login's, a token's, or both in turn."""
        if visitor == "anonymous":
            return [{}]
        scope = {"read-only": "read", "notices": "notices"}.get(visitor)
        user = self.players[self.furthest if scope else visitor].user
        user.set_password(PASSWORD)
        user.save()
        user.emailaddress_set.create(email=user.email, primary=True)
        token = {"Authorization": f"Bearer {ApiToken.issue(user, scope=scope or 'play')}"}
        user.api_tokens.update(last_used=timezone.now())
        browser = Client()
        browser.force_login(user)
        if visitor == "suspended":
            suspensions.suspend(User.objects.create_superuser("boss"), user, "Rude")
        login = {"Cookie": f"sessionid={browser.session.session_key}"}
        return [token] if scope else [login, token]

    def secrets(self, visitor):
        """What no answer to this visitor may hold."""
        games = Game.objects.filter(status="running")
        found = [
            self.owner.user.email,
            "the owner's endpoint",
            SECRET,
            "sealed:",
            self.of_the_app["refresh_token"].partition(".")[0],
        ]
        found += [game.snapshot["state"]["secret"] for game in games]
        found += ApiToken.objects.values_list("digest", flat=True)
        found += User.objects.exclude(password="").values_list("password", flat=True)
        found += [self.players[self.furthest].user.email] if visitor == "notices" else []
        return found if visitor in ("opponent", "read-only") else [*found, SAID]

    def _private(self, others, **terms):
        game = Game.objects.get(pk=self.players["owner"].open(private=True, **terms)["id"])
        ok(self.players["spectator"].post(f"invites/{game.invite_code}/"))
        for other in others:
            ok(other.act(game.pk, "join", {"invite": game.invite_code}))
        return game

    def _go_round(self, game_id, *players):
        """All draw and pass until the owner has drawn and the opponent can play. Returns that move."""
        drawn = False
        for _ in range(60):
            mover = players["ABC".index(self.owner.view(game_id)["waiting_for"][0]["seat"])]
            view = mover.view(game_id)
            moves = {offer["move"]["type"]: offer["move"] for offer in view["offers"] if not offer["fields"]}
            if drawn and mover is players[1] and "play" in moves:
                return moves["play"] | {"at": view["at"]}
            ok(mover.move(game_id, moves.get("draw") or moves["pass"]))
            drawn |= mover is self.owner and "draw" in moves
        raise AssertionError("The opponent could never play.")


class HiddenCards:
    """The cards of a running game of which one seat, and so any onlooker, has seen no copy.

    Rule pages name them too. So an answer gives one away if it names others once they have changed places.
    """

    def __init__(self, game_id, player):
        self._game = Game.objects.get(pk=game_id)
        letter = self._game.seat_of(player.user).letter
        seen = json.dumps([move.seen_by(letter) for move in self._game.moves.all()])
        cards = [card for card in self._game.rules.deck if f'"{card}"' not in seen]
        self._next = dict(zip(cards, [*cards[1:], cards[0]], strict=True))
        words = sorted({*cards, *map(card_name, cards)}, key=len, reverse=True)
        self._named = re.compile(rf"\b(?:{'|'.join(map(re.escape, words))})(?!\w)")

    def named_in(self, text):
        return self._named.findall(text)

    def change_places(self):
        game = Game.objects.get(pk=self._game.pk)
        game.snapshot["state"] = self._changed(game.snapshot["state"])
        game.save(update_fields=["snapshot"])
        for move in game.moves.all():
            move.events = self._changed(move.events)
            move.save(update_fields=["events"])

    def _changed(self, data):
        text = re.sub(
            r'"([\w-]+)"(?!:)', lambda word: f'"{self._next.get(word[1], word[1])}"', json.dumps(data)
        )
        return json.loads(text)
