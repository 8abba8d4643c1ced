"""The part of a case's state that all games have."""

from collections.abc import Collection

from games.engine import Json
from games.engine.chance import secret_from_seed
from games.engine.moves import CardId
from games.formats.cases.format import BadCase, Case
from games.formats.toml import suggestion


def read_cards(words: str, known: Collection[CardId]) -> list[CardId]:
    cards = words.split()
    for card in cards:
        if card not in known:
            raise BadCase(f"{card!r} is no card of this game. {suggestion(card, known)}".strip())
    return cards


def common_state(case: Case, known: Collection[CardId], direction: str) -> Json:
    """Return the fields for the state of any game. `direction` holds unless the case names one."""
    seats = case.seats.split()
    return {
        "secret": secret_from_seed(case.seed),
        "seats": seats,
        "dealer": seats[-1],
        "direction": case.direction or direction,
        "hands": {
            seat: read_cards(f"{case.hands.get(seat, '')} {case.add.get(seat, '')}", known) for seat in seats
        },
        "stock": read_cards(case.stock, known)[::-1],
        "turn": case.turn or seats[0],
    }
