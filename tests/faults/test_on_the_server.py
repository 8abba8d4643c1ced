"""Faults that other card servers have shipped, tried through the API with stored games and the real tasks."""

import random
from collections import Counter
from functools import partial

import pytest

from games import engine
from games.bots import random_move
from games.engine.shapes import VERBS
from games.models import Game
from tests.support.local import ok, play, refusal, start_game, start_mad, stored, types
from tests.support.site import at_once
from tests.support.usual_positions import MAD, for_seats

PASS = {"type": "pass"}


def ask_for_a_colour(people, time):
    game = start_mad(people)
    ok(people[0].move(game, play("tauschen", target="B")))
    time.run(10)
    return game


def random_turn(people, time, view, dice):
    """A random move of a seat that is waited for, as (player, move); or the guard runs out, and None."""
    if not view["waiting_for"]:
        time.run(view["clock"]["guard"])
        return None
    seat = dice.choice(view["waiting_for"])["seat"]
    player = people["ABCD".index(seat)]
    own = view if view["you"] == seat else player.view(view["id"])
    return player, random_move(own, dice) | {"at": view["at"]}


def test_a_time_out_during_a_colour_choice(people, time):
    game = ask_for_a_colour(people, time)
    assert people[0].view(game)["table"]["phase"] == "question"
    time.run(40)
    table = people[0].view(game)["table"]
    assert (table["phase"], table["asked"]) == ("turn", ["B"])
    assert table["colour"] in ("red", "green", "blue", "yellow")


@pytest.mark.parametrize("variant", ["shithead", "mad-starter", "mad"])
def test_whatever_is_waited_for_can_be_timed_out(people, time, variant, caplog):
    dice = random.Random(2)
    game = start_game(people, variant=variant)
    view = None
    for _ in range(120):
        view = view or people[0].view(game)
        for player, seat in zip(people, view["seats"], strict=True):
            if seat["stand_in"]:
                view = ok(player.act(game, "return"))
        if view["waiting_for"] and dice.random() < 0.5:
            time.run(min(time.left(view).values()))
            assert "timed_out" in types(people[0].events(game, view["seq"]))
            view = None
        else:
            turn = random_turn(people, time, view, dice)
            view = turn and ok(turn[0].move(game, turn[1]))
    assert "can't go on" not in caplog.text


@pytest.mark.parametrize(("direction", "order"), [("clockwise", "CDAB"), ("counter", "CBAD")])
@pytest.mark.parametrize("leaver", "ABCD")
def test_a_seat_leaves_with_an_attack_pending(people, time, direction, order, leaver):
    game = start_mad(people, turn="C", direction=direction, hands={"C": "red-zieh-eine blue-1"})
    ok(people[2].move(game, play("red-zieh-eine")))
    ok(people["ABCD".index(leaver)].act(game, "resign"))
    time.run(10)
    following = order[2] if leaver == order[1] else order[1]
    assert list(time.left(people[0].view(game))) == [following]


def test_a_question_survives_every_other_move(people, time):
    game = ask_for_a_colour(people, time)
    before = stored(game)
    for player in people:
        view = player.view(game)
        for verb in VERBS:
            for move in ({"type": verb}, *(play(card, verb=verb) for card in view["hand"])):
                assert refusal(player.move(game, move | {"at": view["at"]}))[0] == 422
    assert refusal(people[1].move(game, {"type": "choose", "colour": "blue"}))[0] == 422
    assert stored(game) == before
    assert ok(people[0].move(game, {"type": "choose", "colour": "blue"}))["table"]["colour"] == "blue"


def test_nobody_plays_or_draws_inside_a_window(people, time):
    game = start_mad(people)
    ok(people[0].move(game, play("red-5")))
    time.run(1.4)
    before = stored(game)
    for player, card in zip(people, ("red-zieh-eine", "red-2", "red-3", "red-4"), strict=True):
        for move in (play(card), {"type": "draw"}):
            assert refusal(player.move(game, move))[0] == 422
    assert stored(game) == before
    time.run(0.1)
    ok(people[1].move(game, play("red-2")))


def test_the_deal_gives_away_neither_cards_nor_the_secret(people):
    game = start_game(people[:3], variant="mad-starter")
    state = Game.objects.get(pk=game).snapshot["state"]
    for player, seat in zip(people, "ABCX", strict=True):
        received = str([player.view(game), player.events(game), ok(player.get("me/games/"))])
        known = set(state["hands"].get(seat, [])) | {
            laid["card"] for laid in player.view(game)["table"]["pile"]
        }
        assert state["secret"] not in received
        assert [
            card for card in set(engine.PRESETS["mad-starter"].deck) - known if f"'{card}'" in received
        ] == []


def test_what_others_get_does_not_depend_on_hidden_cards(site):
    ada, ben, cem, onlooker = players = [site.player() for _ in range(4)]
    clock = {"guard": 0, "answer": 600, "turn": 600}

    def without_labels(data):
        if isinstance(data, dict):
            labels = ("id", "url", "secret_hash", "now", "time", "deadline", "guard_until")
            return {key: without_labels(value) for key, value in data.items() if key not in labels}
        return [without_labels(item) for item in data] if isinstance(data, list) else data

    def received(hand, stock, seed):
        game = site.start_game(*players[:3], variant="mad", clock=clock)["id"]
        site.arrange(game, for_seats(MAD, 3, hands={"B": hand}, stock=stock, seed=seed))
        sockets = [player.socket(f"games/{game}/?after=2") for player in (ada, cem, onlooker)]
        answers = []
        for player, move in [(ada, play("red-zieh-eine")), (ben, PASS), (ben, {"type": "draw"}), (ben, PASS)]:
            seq = player.move(player.view(game), move).raise_for_status().json()["seq"]
            answers += [
                socket.until("view", check=lambda sent, seq=seq: sent["seq"] == seq) for socket in sockets
            ]
            answers += [ada.view(game), onlooker.view(game)]
            answers += [cem.move(cem.view(game), play("verteidiger", verb="defend")).json()]
        events = [[sent for sent in socket.messages if sent["type"] == "events"] for socket in sockets]
        return without_labels([answers, events, ada.get(f"games/{game}/events/?after=2").json()])

    assert received("verteidiger red-zieh-eine", "red-1 red-2 joker", 1) == received(
        "blue-1 green-2", "yellow-6 blue-5 green-3", 2
    )


@pytest.mark.parametrize("variant", ["shithead", "mad"])
@pytest.mark.parametrize("with_key", [False, True])
def test_every_move_sent_twice_counts_once(people, time, variant, with_key):
    dice = random.Random(10)
    game = start_game(people, variant=variant, clock={"guard": 0})
    view = people[0].view(game)
    for number in range(80):
        if turn := random_turn(people, time, view, dice):
            player, move = turn
            key = f"move {number}" if with_key else None
            view = ok(player.move(game, move, key))
            assert player.move(game, move, key).status_code in ((200,) if with_key else (409, 422))
            assert Game.objects.values_list("seq", flat=True).get(pk=game) == view["seq"]
        else:
            view = people[0].view(game)


def test_all_choose_their_face_up_cards_at_once(site):
    players = [site.player() for _ in range(5)]
    game = site.start_game(*players, variant="shithead")["id"]
    views = [player.view(game) for player in players]
    moves = [play(*view["hand"][:3], verb="choose") for view in views]
    answers = at_once([partial(*call) for call in zip([p.move for p in players], views, moves, strict=True)])
    assert [answer.status_code for answer in answers] == [200] * 5
    seats = players[0].view(game)["table"]["seats"]
    assert [seats[seat]["up"] for seat in "ABCDE"] == [move["cards"] for move in moves]


def test_all_pass_at_once(site):
    ada, *others = [site.player() for _ in range(4)]
    game = site.start_game(ada, *others, variant="mad", clock={"guard": 0, "answer": 600})["id"]
    site.arrange(game, for_seats(MAD, 4, hands={"A": "red-6"}))
    view = ada.move(ada.view(game), play("red-6")).json()
    answers = at_once([partial(player.move, view, PASS) for player in others])
    assert [answer.status_code for answer in answers] == [200] * 3
    assert ada.view(game)["table"]["out"] == ["A"]


def test_a_tap_on_the_old_top_card_is_not_taken_for_the_new_one(people):
    ada, ben, cem, _ = people
    game = start_mad(people)
    blitz = play("red-5", verb="blitz")
    at = ok(ada.move(game, play("red-5")))["at"]
    ok(ben.move(game, blitz))
    assert refusal(cem.move(game, blitz | {"at": at})) == (409, "too_late")
    assert "red-5" in cem.view(game)["hand"]
    ok(cem.move(game, blitz))


@pytest.mark.parametrize("variant", ["shithead", "mad-starter"])
def test_two_games_played_in_turn_share_nothing(people, time, variant):
    dice = random.Random(16)
    games = [start_game(people, variant=variant, clock={"guard": 0}) for _ in range(2)]
    deck = Counter(engine.PRESETS[variant].deck)
    views = {}
    for _ in range(30):
        for game, other in (games, games[::-1]):
            untouched = stored(other)
            turn = random_turn(people, time, views.get(game) or people[0].view(game), dice)
            views[game] = turn and ok(turn[0].move(game, turn[1]))
            assert stored(other) == untouched
            assert Counter(engine.load(Game.objects.get(pk=game).snapshot).all_cards()) == deck
