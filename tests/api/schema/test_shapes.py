"""What real games send is what the document says."""

import random

import pytest

from games.engine import PRESETS, start
from games.engine.chance import secret_from_seed
from games.formats.cases.format import as_case, read_file
from games.formats.cases.referee import judge
from games.formats.records.facts import unsealed
from games.services import descriptions
from games.text.cards import new_card_names
from games.text.table import table_with_texts
from tests.api.schema.strict import assert_is, strict_document
from tests.support.local import ok, start_game
from tests.support.random_variants import shithead_variant, variant_with_new_cards
from tests.support.site import ROOT
from tests.support.usual_positions import MAD, for_seats

OF_THE_SITE = {
    "window_closed",
    "stood_in",
    "returned",
    "pace_changed",
    "forfeited",
    "took_over",
    "paused",
    "resumed",
}
DECIDED_BY_LOT = {
    "variant": "mad",
    "seats": "A B C",
    "hands": {"A": "antijoker red-6 red-5", "B": "blue-1", "C": "green-1"},
    "pile": "red-3",
    "moves": ["A play antijoker colour=red"],
}


def random_game(make_variant, seed):
    """The table after each step, and the step's events."""
    dice = random.Random(seed)
    variant, seats = make_variant(dice)
    table, events = start(variant, seats, secret_from_seed(seed), weekday="friday")
    yield table, events
    while waiting := table.waiting():
        movers = [seat for seat in table.state.seats if table.offers(seat)]
        if waiting.kind == "window" and (not movers or dice.random() < 0.3):
            yield table, table.close_window()
        elif waiting.seats and dice.random() < 0.03:
            yield table, (table.resign if dice.random() < 0.2 else table.time_out)(waiting.seats[0])
        else:
            seat = dice.choice(movers)
            yield table, table.apply(seat, dice.choice(table.offers(seat)).sample(dice))


def check_step(table, events):
    """Returns the types of the events."""
    names = {seat: seat for seat in table.state.seats} | new_card_names(table.variant)
    waiting = table.waiting()
    view = table.view(waiting.seats[0] if waiting and waiting.seats else None)
    assert_is("Table", table_with_texts(view["table"], names))
    for offer in view["offers"]:
        assert_is("Offer", offer)
    for event in events:
        for seen in (event.seen_by(None), unsealed(event)):
            assert_is("Event", seen | {"seq": 1, "text": ""})
        assert_is("RecordedEvent", event)
    return {event.type for event in events}


def test_random_games_and_the_cases_show_every_event_as_declared():
    seen = set()
    for make_variant, games in ((variant_with_new_cards, 15), (shithead_variant, 10)):
        for seed in range(games):
            for table, events in random_game(make_variant, seed):
                seen |= check_step(table, events)
            assert_is("Variant", table.variant)
            assert_is("Deck", {"cards": descriptions.cards(table.variant)})
    cases = [case for file in (ROOT / "tests/cases").glob("*.toml") for case in read_file(file).values()]
    for verdict in map(judge, [*cases, as_case(DECIDED_BY_LOT)]):
        seen |= check_step(verdict.table, [event for entry in verdict.entries for event in entry.events])
    declared = strict_document()["components"]["schemas"]["Event"]["discriminator"]["mapping"]
    assert declared.keys() - seen == OF_THE_SITE


def check_history(player, game_id):
    """Returns the types of the events."""
    routes = {"replay/": "Replay", "positions/": "Positions", "positions/?seat=all": "Positions"}
    for route, shape in (
        routes | {"record/": "Record", "summary/": "Summary", "events/": "EventList", "": "View"}
    ).items():
        assert_is(shape, ok(player.get(f"games/{game_id}/{route}")))
    return {event["type"] for event in player.events(game_id)}


@pytest.mark.parametrize("variant", PRESETS)
def test_a_stored_game(people, time, variant):
    ada, ben, onlooker, _ = people
    game_id = start_game([ada, ben], bots=1, variant=variant, pace="correspondence")
    for _ in range(3):
        for player in (ada, onlooker):
            assert_is("View", player.view(game_id))
        time.run(3 * 24 * 3600)
    for player in (ada, ben):
        player.act(game_id, "resign")
    assert "ended" in check_history(onlooker, game_id)


def test_the_events_that_the_site_makes(people, time):
    ada, ben, *_ = people
    game_id = start_game([ada, ben], variant="shithead", pace="correspondence")
    for player in (ada, ben):
        assert_is("View", ok(player.put(f"games/{game_id}/pace/", {"pace": "live"})))
    ok(ada.put(f"games/{game_id}/pace/", {"pace": "correspondence"}))
    while not any(seat["stand_in"] for seat in ada.view(game_id)["seats"]):
        time.run(3 * 24 * 3600)
    for player in (ada, ben):
        player.act(game_id, "return")
    ada.act(game_id, "resign")
    assert check_history(ben, game_id) >= {"stood_in", "returned", "pace_changed"}


def test_the_messages_of_both_sockets(site):
    ada, ben = site.player(), site.player()
    game_id = site.start_game(ada, ben, variant="mad", clock={"guard": 0, "answer": 600, "turn": 600})["id"]
    site.arrange(game_id, for_seats(MAD, 2))
    table, lobby = ada.socket(f"games/{game_id}/?chat_after=0"), ada.socket("me/")
    move = {"type": "play", "cards": ["red-5"], "at": table.until("view")["view"]["at"]}
    for message, answer in (
        ({"type": "hints"}, "hints"),
        ({"type": "preview", "move": move, "seq": 99}, "preview"),
        ({"type": "move", "move": move, "id": 1}, "accepted"),
        ({"type": "move", "move": move}, "problem"),
        ({"type": "ping"}, "heartbeat"),
    ):
        assert_is("ClientMessage", message)
        table.send(**message)
        table.until(answer)
    ben.post(f"games/{game_id}/chat/", {"text": "Well played"}).raise_for_status()
    table.until("chat", check=lambda message: message["messages"])
    ben.post(f"games/{game_id}/resign/").raise_for_status()
    table.until("end")
    assert_is("View", ben.post(f"games/{game_id}/rematch/").json())
    assert_is("View", ada.view(game_id))
    lobby.until("invitations")
    site.found_with_cup(ada, ben)
    lobby.until("calls")
    start = site.start_game(ada, ben, variant="shithead")
    brief = ada.socket("me/?changes=true").until("waiting_changes")
    assert start["id"] in [game["id"] for game in brief["games"]]
    lobby.messages.append(brief)
    for message in (*table.messages, *lobby.messages):
        assert_is("ServerMessage", message)
    declared = strict_document()["components"]["schemas"]["ServerMessage"]["discriminator"]["mapping"]
    assert {message["type"] for message in (*table.messages, *lobby.messages)} == declared.keys()
