"""After every move of random games, the table drawn from events is the engine's."""

from games.formats.by_game import BY_GAME
from games.formats.records import tracker
from games.formats.records.replay import rules_part
from tests.formats.records.games import random_game

GAMES = {"mad": 90, "shithead": 12}


def comparable(table):
    """A seat that goes out at the count still has an open hand for the engine, with no card in it."""
    seats = {seat: entry | {"open": entry.get("open") or None} for seat, entry in table["seats"].items()}
    return table | {"seats": seats}


def check_cards(replay, table):
    state, places = table.state, replay.places
    for seat in state.seats:
        assert sorted(replay.hand(seat)) == sorted(state.hands[seat])
    # A tie-break that finds too few cards puts them back the other way round, and ends the deal.
    is_over = table.result or table.is_between_deals
    assert places.stock == state.stock or (is_over and sorted(places.stock) == sorted(state.stock))
    assert sorted(places.gone + places.mixed) == sorted(state.gone + getattr(state, "odd", []))
    assert sorted(places.pile_cards()) == sorted(getattr(each, "card", each) for each in state.pile)
    if table.variant.game == "shithead":
        assert {seat: each.down for seat, each in places.seats.items()} == state.down
    else:
        assert [each.card for each in places.spoiled] == [each.card for each in state.spoiled]


def check_game(kind, number):
    """Returns the types of its events."""
    replay, seen = None, set()
    for table, events in random_game(kind, number):
        replay = replay or BY_GAME[table.variant.game].replay(table.variant, table.state.seats)
        replay.follow(events)
        check_cards(replay, table)
        assert replay.places.pile_cards() == [getattr(each, "card", each) for each in table.state.pile]
        public = table.view(None)["table"]
        assert comparable(replay.table(None, rules_part(public))) == comparable(public), (kind, number)
        seen |= {event.type for event in events}
    return seen


def test_each_position_is_the_engines():
    """It plays on until every event that moves a card has come up."""
    followed = [name.removeprefix("_on_") for name in vars(tracker.CardTracker) if name.startswith("_on_")]
    assert "handed" in followed
    unseen = {*followed, "timed_out", "reopened"}
    for kind, games in (GAMES | {"new cards": 20, "powers": 20}).items():
        for number in range(games):
            unseen -= check_game(kind, number)
    for number in range(GAMES["mad"], 1000):
        if unseen:
            unseen -= check_game("mad", number)
    assert not unseen
