"""The soak is only worth something if it notices a broken engine."""

import pytest

from games.bots.mad.soak import soak
from games.engine.mad import table, targets, view
from games.engine.mad.effects import draw
from games.engine.moves import bare
from games.engine.state import State


def lose_drawn_cards(monkeypatch):
    monkeypatch.setattr(draw, "draw", lambda state, seat, cards: None)


def show_hands(monkeypatch):
    monkeypatch.setattr(view, "_seat", lambda state, seat: {"open": sorted(state.hands[seat])})


def wait_only_for_who_can_defend(monkeypatch):
    def awaited(position):
        return tuple(
            seat for seat in targets.awaited(position) if "verteidiger" in position.state.hands[seat]
        )

    monkeypatch.setattr(table, "awaited", awaited)


def tell_everybody(monkeypatch):
    monkeypatch.setattr(
        State,
        "emit_cards",
        lambda self, kind, cards, seen_by, **public: self.emit(kind, first=cards[:1], **public),
    )


def offer_too_much(monkeypatch):
    offers = table.MadTable._offers
    monkeypatch.setattr(table.MadTable, "_offers", lambda self, seat: [*offers(self, seat), bare("gamble")])


def offer_nothing(monkeypatch):
    monkeypatch.setattr(table.MadTable, "_offers", lambda self, seat: [])


@pytest.mark.parametrize(
    ("sabotage", "fault"),
    [
        (lose_drawn_cards, "made or lost"),
        (show_hands, "depends on a hidden card"),
        (wait_only_for_who_can_defend, "depends on a hidden card"),
        (tell_everybody, "depends on a hidden card"),
        (offer_too_much, "which is refused"),
        (offer_nothing, "has no offer"),
    ],
)
def test_a_sabotaged_engine_is_caught(monkeypatch, sabotage, fault):
    sabotage(monkeypatch)
    assert any(fault in found for game in range(10) for found in soak(range(game, game + 1), 1, 1).faults)
