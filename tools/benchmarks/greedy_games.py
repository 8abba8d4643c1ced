"""Stores the greedy accounts: each has as many unfinished games as it may, and one of them is long."""

import json
from random import Random

from django.conf import settings
from django.db import transaction

from accounts.models import ApiToken
from games import engine
from games.bots import random_move
from games.models import Game, Seat
from tools.benchmarks import long_game
from tools.benchmarks.greedy_account import OPENS_GAMES
from tools.rig.logins import log_in, new_people
from tools.rig.stored_games import start_game


def _waiting_game(people):
    """A game by correspondence that waits for its host, and a card that they can lay."""
    while True:
        game = start_game(people, variant="mad", pace="correspondence")
        table = engine.load(game.snapshot)
        lays = [offer for offer in table.view("A")["offers"] if offer["move"]["type"] == "play"]
        if lays and "A" in table.waiting().seats:
            return game, random_move({"offers": lays}, Random(1)) | {"at": str(table.moment)}
        game.delete()


@transaction.atomic
def print_accounts(kinds, moves):
    """Prints as JSON what `greedy_account` needs to know for each kind of greed."""
    host, *partners = people = new_people(4)
    long, (waiting, move) = long_game.play(people, moves), _waiting_game(people)
    jobs = {}
    for kind, account in zip(kinds, new_people(len(kinds)), strict=True):
        jobs[kind] = {"session": log_in(account), "token": ApiToken.issue(account)}
        if kind != OPENS_GAMES:
            games = long_game.copies(long, 1, history=True)
            games += long_game.copies(waiting, settings.MAX_UNFINISHED_GAMES - 1, history=True)
            Seat.objects.filter(game__in=games, user=host).update(user=account)
            Game.objects.filter(pk__in=games).update(host=account)
            jobs[kind] |= {"long_game": games[0], "moves": long.seq, "waiting_game": games[1], "move": move}
            jobs[kind]["partners"] = [log_in(partner) for partner in partners]
    print(json.dumps(jobs))
