"""Replays and records through the API and the pages."""

import random

import msgspec
import pytest
from django.test import RequestFactory

from games.api.sockets.game import GameSocket
from games.api.sockets.room import Batch
from games.bots import random_move
from games.engine.chance import Stream
from games.formats.records.record import read
from games.formats.records.verify import verify
from games.models import Move
from games.services.views import replays
from tests.support.local import ok, play, refusal, start_game, start_mad

PASS = {"type": "pass"}


def positions(player, game, seat=""):
    moves, page = [], {"seq": 0, "more": True}
    while page["more"]:
        page = ok(player.get(f"games/{game}/positions/?seat={seat}&after={page['seq']}"))
        moves += page["moves"]
    return moves


def play_on(players, time, game, steps):
    """Random moves. Returns the first player's views by `seq`."""
    dice, views = random.Random(5), {}
    for _ in range(steps):
        view = players[0].view(game)
        views[view["seq"]] = view
        if view["waiting_for"]:
            mover = players["ABCD".index(view["waiting_for"][0]["seat"])]
            ok(mover.move(game, random_move(mover.view(game), dice)))
        else:
            time.run(view["clock"]["guard"])
    return views


@pytest.mark.parametrize(("variant", "pace"), [("mad", "live"), ("shithead", "correspondence")])
def test_a_replay_shows_what_the_player_saw(people, time, monkeypatch, variant, pace):
    monkeypatch.setattr(replays, "MOST_MOVES", 7)
    ada = people[0]
    game = start_game(people[:3], variant=variant, pace=pace)
    views = play_on(people, time, game, 25)
    moves = positions(ada, game)
    assert [event for move in moves for event in move["events"]] == ada.events(game)
    for seq, view in views.items():
        table, passing = moves[seq - 1]["table"], {"drawn": None, "chosen": None, "look": None}
        assert (moves[seq - 1]["hand"], table | passing) == (view["hand"], view["table"] | passing)
    released = ok(ada.get(f"games/{game}/replay/"))["moves"]
    assert {move["table"] is None for move in released} == {pace == "live"}


@pytest.mark.parametrize(
    ("card", "keys", "hits"),
    [
        ("wollig", {"target": "C"}, ["C"]),
        ("tauschen", {"target": "B"}, ["B"]),
        ("x-trem", {}, ["B", "C"]),
        ("mischt-mal", {"target": ["A", "C"]}, ["C"]),
        ("joker", {}, ["B", "C"]),
    ],
)
def test_a_forecast_that_was_stored_without_its_victims_gets_them(people, card, keys, hits):
    game = start_mad(people[:3], pace="correspondence", hands={"A": f"{card} blue-1 blue-2"})
    ok(people[0].move(game, play(card, colour="red", **keys)))
    stored = Move.objects.latest("seq")
    assert stored.table["forecast"][0].pop("hits") == hits
    stored.save()
    replayed = ok(people[1].get(f"games/{game}/replay/"))["moves"][-1]
    assert replayed["table"]["forecast"][0]["hits"] == hits


def test_a_move_that_was_stored_without_its_table_gives_the_rest(people, time):
    game = start_game(people[:3], variant="mad", pace="correspondence")
    play_on(people, time, game, 3)
    expected = positions(people[0], game)
    expected[1]["table"] = None
    Move.objects.filter(seq=2).update(table=None)
    assert positions(people[0], game) == expected
    missed = ok(people[0].get(f"games/{game}/replay/?after=2"))
    assert (missed["start"], missed["moves"][0]["table"]["game"]) == (None, "mad")


def test_hidden_cards_wait_for_the_end(people):
    ada, ben, cem, dot = people
    assert refusal(ada.get(f"games/{ada.open()['id']}/positions/")) == (409, "not_started")
    game = start_game([ada, ben, cem])
    hand = ben.view(game)["hand"]
    ok(cem.act(game, "resign"))
    for player in (ada, cem, dot):
        player.client.force_login(player.user)
        for route in ("record/", "positions/?seat=B", "positions/?seat=all"):
            assert refusal(player.get(f"games/{game}/{route}")) == (409, "not_over")
        assert player.client.get(f"/games/{game}/record/").status_code == 409
        assert 'value="B"' not in player.client.get(f"/games/{game}/replay/").text
    assert refusal(ada.get(f"games/{game}/positions/?seat=Z")) == (400, "bad_request")
    assert positions(dot, game)[0]["hand"] == []

    ok(ada.act(game, "resign"))
    assert positions(dot, game, "B")[0]["hand"] == hand
    deal = positions(dot, game, "all")[0]
    assert (deal["table"]["seats"]["B"]["open"], len(deal["table"]["seats"]["B"]["blind"])) == (hand, 3)
    assert all("cards" in event for event in deal["events"] if event["type"] == "dealt")
    assert not {"open", "blind"} & positions(dot, game, "public")[0]["table"]["seats"]["B"].keys()


def test_a_private_game_stays_private_when_it_is_over(people):
    ada, stranger = people[:2]
    game = ada.open(private=True, seats=2, bots=1)["id"]
    ok(ada.act(game, "resign"))
    stranger.client.force_login(stranger.user)
    for path in (
        "api/v1/games/%d/positions/",
        "api/v1/games/%d/record/",
        "games/%d/replay/",
        "games/%d/record/",
    ):
        assert stranger.client.get(f"/{path % game}").status_code == 404


def test_a_finished_game_downloads_and_verifies(people, time):
    ada, ben = people[:2]
    game = start_game([ada, ben], variant="mad")
    noted = ada.view(game)["secret_hash"]
    play_on(people, time, game, 12)
    time.run(40)
    ok(ada.act(game, "resign"))
    ada.client.force_login(ada.user)
    download = ada.client.get(f"/games/{game}/record/")
    assert download["Content-Disposition"] == f'attachment; filename="madsite-{game}.json"'
    assert download.json() == ok(ben.get(f"games/{game}/record/"))
    assert [seat["name"] for seat in download.json()["seats"]] == ["ada", "ben"]
    assert verify(read(download.content), noted).fault is None
    assert noted in ada.client.get(f"/games/{game}/replay/").text


def test_which_moves_were_prepared_stays_secret_after_the_end(people, time):
    ada, ben = people[:2]
    game = start_game([ada, ben], variant="mad", pace="correspondence")
    play_on(people, time, game, 6)
    Move.objects.filter(seat="B").update(prepared="order")
    ok(ada.act(game, "resign"))
    assert "prepared" in str(positions(ben, game))
    shown = [positions(ada, game, "B"), positions(ada, game, "all"), ok(ada.get(f"games/{game}/record/"))]
    assert "prepared" not in str(shown)


def test_a_game_whose_events_do_not_add_up_still_gives_them(people):
    game = start_mad(people[:2])
    ok(people[0].move(game, play("joker", colour="red", plain="yes")))
    last = positions(people[0], game)[-1]
    assert (last["table"], last["events"][-1]["card"]) == (None, "joker")


def test_what_others_get_does_not_depend_on_hidden_cards(people, time, monkeypatch):
    """Ben looks through the stock with Na gut. All that he holds besides, and the stock, differ."""
    ada, ben, cem, onlooker = people
    labels = ("id", "url", "secret_hash", "now", "time", "deadline", "guard_until")

    def without_labels(data):
        if isinstance(data, dict):
            return {key: without_labels(value) for key, value in data.items() if key not in labels}
        return [without_labels(item) for item in data] if isinstance(data, list) else data

    def stacked(cards, dice):
        """Eight cards each, then the first of the pile. The places of None and the rest are shuffled."""
        known = [
            "wollig",
            *["red-1", "red-2"] * 3,
            "red-3",
            "na-gut",
            *[None] * 7,
            *["blue-1", "blue-2"] * 4,
            "red-5",
        ]
        rest = list(cards)
        for card in filter(None, known):
            rest.remove(card)
        dice.shuffle(rest)
        top = [card or rest.pop() for card in known]
        return rest + top[::-1]

    def received(seed):
        with monkeypatch.context() as patch:
            patch.setattr(Stream, "shuffled", lambda stream, cards: stacked(cards, random.Random(seed)))
            patch.setattr(Stream, "randrange", lambda stream, stop: 2)
            game = start_game([ada, ben, cem], variant="mad", clock={"guard": 0})
        scope = {"url_route": {"kwargs": {"game_id": game}}}
        sockets, answers = [GameSocket(scope, None), GameSocket(scope, None)], []
        for socket, player in zip(sockets, (ada, onlooker), strict=True):
            socket.player, socket.request = player.user, RequestFactory().get("/", {"after": 0})
            socket.group()

        def step(player, move):
            ok(player.move(game, move))
            answers.extend(msgspec.to_builtins(socket.news(Batch())) for socket in sockets)
            answers.extend([positions(each, game), each.events(game)] for each in (ada, onlooker))

        step(ada, play("wollig", target="C", colour="red"))
        step(ben, play("na-gut", verb="blitz", colour="red"))
        step(cem, PASS)
        step(ben, {"type": "look"})
        look = ben.view(game)["table"]["look"]["cards"]
        assert positions(ben, game)[-1]["table"]["look"] is None
        step(ben, play(*look[seed * 30 :][:2], verb="choose"))
        return without_labels(answers), (ben.view(game)["hand"], look, cem.view(game)["hand"])

    (one, hidden), (other, hidden_too) = received(1), received(2)
    assert all(map(list.__ne__, hidden, hidden_too))
    assert one == other
