"""Playing and looking through the API, the same when a database is kept as when it is upgraded."""

from django.test import Client

from games import bots
from games.models import Game
from games.services.play import waking
from games.services.timing import downtime
from tests.support.local import LocalPlayer, ok

MOST_STEPS = 3000


class Returning(LocalPlayer):
    """A player who has an account and a token already."""

    def __init__(self, token):
        self.client = Client(headers={"Authorization": f"Bearer {token}"})


def step(game_id, seated, time, dice, key=None):
    """The first awaited one of `seated`, a player by seat, moves as the easy computer player would, or else
    a second passes. Returns the seat and what it sent, or None."""
    first = next(iter(seated))
    view = seated[first].view(game_id)
    seat = next((each["seat"] for each in view["waiting_for"] if each["seat"] in seated), None)
    if not seat:
        let_a_second_pass(game_id, time)
        return None
    sent = choose(view if seat == first else seated[seat].view(game_id), dice)
    ok(seated[seat].move(game_id, sent, key))
    return seat, sent


def let_a_second_pass(game_id, time):
    """For this game alone, so that the others stay as they were caught."""
    time.skip(1)
    downtime.renew()
    waking.wake(game_id)


def choose(view, dice):
    return bots.decide(view, dice, variant=_rules(view["id"])) | {"at": view["at"]}


def _rules(game_id):
    return Game.objects.get(pk=game_id).rules


def play_to_the_end(game_id, seated, time, dice):
    """Returns the last view."""
    view = next(iter(seated.values())).view(game_id)
    for _ in range(MOST_STEPS):
        if view["status"] == "finished":
            return view
        awaited = [each["seat"] for each in view["waiting_for"] if each["seat"] in seated]
        if not awaited:
            let_a_second_pass(game_id, time)
            view = seated[view["you"]].view(game_id)
        elif view["you"] in awaited:
            view = ok(seated[view["you"]].move(game_id, choose(view, dice)))
        else:
            view = seated[awaited[0]].view(game_id)
    raise AssertionError(f"Game {game_id} doesn't end.")


def hands(game_id, seated):
    return {seat: player.view(game_id)["hand"] for seat, player in seated.items()}


def shown(player, path):
    """An answer without the site's sentences, which any release may reword. The chat's are the players'."""
    answer = ok(player.get(path))
    return answer if path.endswith("/chat/") else _unworded(answer)


def _unworded(value):
    if isinstance(value, dict):
        return {key: _unworded(each) for key, each in value.items() if key != "text"}
    return [_unworded(each) for each in value] if isinstance(value, list) else value
