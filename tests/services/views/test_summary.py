"""A finished game's summary: the count, ties, who shuffles, and the wildest moment."""

import pytest

from games.models import Game, Seat
from games.services import packs
from games.services.lobby import interventions
from games.services.views import highlight
from games.text.isolation import isolated
from tests.community.club.support import duel, invite, lose, rematch
from tests.support.local import ok, play, refusal, start_game
from tests.support.whole_games import play_out

NO_GUARD = {"guard": 0}


def summary(player, game_id, **headers):
    return ok(player.get(f"games/{game_id}/summary/", **headers))


def start(players, hands, *, variant="mad", **position):
    position = {"hands": hands, "pile": "red-3", "stock": "green-2 " * 20} | position
    return start_game(players[: len(hands)], position, variant=variant, clock=NO_GUARD)


def let_it_happen(players, game_id):
    while (table := players[0].view(game_id)["table"])["phase"] == "window":
        ok(players["ABCD".index(table["asked"][0])].move(game_id, {"type": "pass"}))


def counted(people, hands, **position):
    """A game that Ada has ended with her first card."""
    game_id = start(people, hands, **position)
    ok(people[0].move(game_id, play(hands["A"].split()[0], colour="red")))
    let_it_happen(people, game_id)
    return game_id


def by_seat(answer, key):
    return {each["seat"]: each[key] for each in answer["placings"]}


def test_the_cards_add_up_to_the_points_and_33_is_safe(people):
    hands = {"A": "joker red-1", "B": "666 red-5 wollig zu-toll", "C": "purple-7 murks-3"}
    game_id = counted(people, hands)
    answer = summary(people[3], game_id)
    points = {
        seat: sorted(each["points"] for each in cards) for seat, cards in by_seat(answer, "cards").items()
    }
    assert points == {"A": [1], "B": [5, 5, 5, 18], "C": [3, 7]}
    assert (
        by_seat(answer, "points") == people[0].view(game_id)["result"]["points"] == {"A": 1, "B": 33, "C": 10}
    )
    assert by_seat(answer, "safe") == {"A": False, "B": True, "C": False}
    assert answer["shuffler"] == {"reason": "loser", "seat": "C", "dealt": False}
    assert answer["notes"] == [f"{isolated('ada')} ended the game with the Joker: the most points lose."]
    assert summary(people[0], game_id, **{"Accept-Language": "de"})["notes"] == [
        "Du hast das Spiel mit dem Joker beendet: Die meisten Punkte verlieren."
    ]


@pytest.mark.parametrize(
    ("hands", "stock", "why"),
    [
        ({"A": "joker red-6", "B": "red-3 red-3"}, "", "you ended the game, and so you lose"),
        (
            {"A": "joker red-1", "B": "red-3 red-3", "C": "red-6"},
            "",
            "the number of cards decides against you",
        ),
        (
            {"A": "joker red-1", "B": "red-6", "C": "blue-6"},
            "red-1 red-2",
            "from the stock decides against you",
        ),
        ({"A": "joker red-1", "B": "red-6", "C": "blue-6"}, "", "decides against you"),
        ({"A": "antijoker red-6", "B": "red-1", "C": "blue-1"}, "", "the lot decides against you"),
    ],
)
def test_the_loser_of_a_tie_is_told_what_broke_it(people, hands, stock, why):
    game_id = counted(people, hands, stock=stock)
    loser = people[0].view(game_id)["result"]["loser"]
    answer = summary(people["ABC".index(loser)], game_id)
    assert why in answer["notes"][1]
    assert sum(by_seat(answer, "tied").values()) == 2
    broken = [event for event in people[0].events(game_id) if event["type"] == "broke_tie"]
    assert sum(map(len, by_seat(answer, "tie_break").values())) == len(broken)


def test_a_tie_in_the_count_names_no_loser_if_somebody_has_resigned(people):
    game_id = start(people, {"A": "joker red-6", "B": "red-3 red-3", "C": "red-1"})
    ok(people[0].move(game_id, play("joker", colour="red")))
    ok(people[1].move(game_id, {"type": "pass"}))
    lose(game_id, people[2])
    let_it_happen(people, game_id)
    answer = summary(people[0], game_id)
    assert answer["shuffler"]["seat"] == "C"
    assert not any("you lose" in note for note in answer["notes"])


def test_a_tie_on_cards_shows_in_shithead_with_the_pile_that_burnt(people):
    hands, down = {"A": "9", "B": "1 2", "C": "7"}, {"C": "3"}
    game_id = start(people, hands, variant="shithead", down=down, pile="5 9 9 9", stock="")
    before = people[0].view(game_id)["seq"]
    ok(people[0].move(game_id, play("9")))
    answer = summary(people[1], game_id)
    assert by_seat(answer, "tied") == {"A": False, "B": True, "C": True}
    assert [each["card"] for each in by_seat(answer, "cards")["C"]] == ["3", "7"]
    assert answer["notes"] == [
        f"Equally many cards left: {isolated('cem')} and you. The order of play decides the places."
    ]
    assert answer["shuffler"] == {"reason": "lot", "seat": None, "dealt": False}
    assert (answer["highlight"]["kind"], answer["highlight"]["seq"]) == ("burned", before)
    assert answer["highlight"]["text"] == f"{isolated('ada')} burnt 5 cards at once."


def test_the_wildest_chain_is_told_only_after_the_end(people):
    ada, ben, *_ = people
    game_id = start(people, {"A": "wollig red-1 red-2", "B": "verteidiger red-4"})
    first = ok(ada.move(game_id, play("wollig", target="B", colour="red")))["seq"]
    ok(ben.move(game_id, play("verteidiger", verb="defend", colour="red")))
    let_it_happen(people, game_id)
    ok(ada.move(game_id, {"type": "draw"}))
    assert refusal(ada.get(f"games/{game_id}/summary/")) == (409, "not_over")
    interventions.stop(game_id)
    answer = summary(ada, game_id)
    chain = answer["highlight"]
    assert [(each["seat"], each["card"]) for each in chain["cards"]] == [
        ("A", "wollig"),
        ("B", "verteidiger"),
    ]
    assert (chain["took"], chain["text"]) == ({"A": 3}, "2 cards in a row. You had to take 3 cards.")
    assert chain["url"].endswith(f"/games/{game_id}/replay/?move={first}&seat=all")
    assert by_seat(answer, "place") == {"A": None, "B": None}


@pytest.mark.parametrize("variant", ["mad", "shithead"])
def test_a_games_moves_are_read_once_packed_or_not_and_only_so_many(people, variant, monkeypatch):
    game_id = start_game(people[:3], variant=variant, clock=NO_GUARD)
    play_out(people, game_id, seed=1)
    fresh, game, read, events = summary(people[0], game_id), Game.objects.get(pk=game_id), [], packs.events
    monkeypatch.setattr(packs, "events", lambda *span: read.append(span[1:]) or events(*span))
    packs.pack(game)
    assert (summary(people[0], game_id), read) == (fresh, [])
    highlight.cache.clear()
    assert summary(people[0], game_id) == fresh
    assert read[0] == (0, 100)
    highlight.cache.clear()
    read.clear()
    monkeypatch.setattr(highlight, "MOST_MOVES", 4)
    monkeypatch.setattr(packs, "MOVES_A_PACK", 2)
    summary(people[0], game_id)
    assert len(read) <= 3


def test_the_link_opens_the_replay_on_the_chains_first_card(people):
    game_id = start_game(people[:3], variant="mad", clock=NO_GUARD)
    play_out(people, game_id, seed=1)
    chain = summary(people[3], game_id)["highlight"]
    position = ok(people[3].get(f"games/{game_id}/positions/?seat=all&after={chain['seq'] - 1}"))["moves"][0]
    first = chain["cards"][0]
    assert [(link["seat"], link["card"]) for link in position["table"]["chain"]] == [
        (first["seat"], first["card"])
    ]


def shuffler(player, game_id):
    return tuple(summary(player, game_id)["shuffler"].values())


def test_the_shuffler_is_who_deals_the_rematch(people):
    ada, ben, *_ = people
    first = duel(ada, ben)
    second = rematch(first, ada)
    assert shuffler(ada, first) == ("loser", "B", False)
    rematch(first, ben)
    assert shuffler(ada, first) == ("loser", "B", True)
    assert ada.view(second)["table"]["dealer"] == "B"


def test_a_loser_who_declines_leaves_it_to_the_lot_or_a_newcomer(people):
    ada, ben, cem, dan = people
    first = lose(start_game([ada, ben, cem]), ben, cem)
    second = rematch(first, ada)
    assert invite(ada, second, dan).status_code == 204
    assert ben.act(second, "decline").status_code == 204
    assert shuffler(ada, first) == ("lot", None, False)
    ok(dan.act(second, "join"))
    assert shuffler(ada, first) == ("newcomer", None, False)
    rematch(first, cem)
    assert shuffler(ada, first) == ("newcomer", None, True)
    assert ben.view(first)["rematch"] == {
        "id": second,
        "status": "running",
        "joined": False,
        "seated": [],
        "declined": [],
    }


def test_lists_and_the_log_say_that_a_stand_in_won(people, client):
    ada, ben, *_ = people
    game_id = duel(ada, ben)
    Seat.objects.filter(game=game_id, letter="A").update(held_by_computer=True)
    assert ada.events(game_id)[-1]["text"] == (
        f"The game is over. The computer wins for you. {isolated('ben')} loses."
    )
    client.force_login(ada.user)
    assert "The computer won for you" in client.get("/games/").text
    assert "Finished by the computer" in client.get("/@ada/").text
    client.force_login(ben.user)
    assert f"The computer won for {isolated('ada')}" in client.get("/games/").text
