"""A game's wildest moment, found in its public events."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Literal

from msgspec import Struct, field

from games.engine import Json, Seat
from games.engine.moves import CardId
from games.engine.shapes import Laying

Told = tuple[int, str, Json]
"""An event's `seq`, its type and its public keys."""

_CARDS_WORTH_A_LINK = 2
_LEAST_BLOW = 2
"""A card that nobody answered is worth telling if it cost so many cards or turns."""
_LEAST_PILE = 2
_CONSEQUENCES = frozenset(
    """drew gave handed shown purged took buried mixed imposed opened lifted spoiled unspoiled
    last_call went_out deal_ended""".split()  # noqa: SIM905
)
"""After one of these, a late blitz begins a new chain (M9)."""


class LaidCard(Struct):
    card: CardId
    seat: Seat | None = None
    verb: Laying | None = None


class Moment(Struct):
    kind: Literal["chain", "picked_up", "burned"]
    seq: int
    """The move at which a replay of it begins."""
    cards: list[LaidCard] = field(default_factory=list)
    seat: Seat | None = None
    """Who took or burnt the pile."""
    took: Counter[Seat] = field(default_factory=Counter)
    skips: Counter[Seat] = field(default_factory=Counter)

    @property
    def harm(self) -> int:
        return self.took.total() + self.skips.total()


def wildest_chain(events: Iterable[Told]) -> Moment | None:
    """Find MAD's chain with the most cards and the worst outcome. Of equals, take the later."""
    worthy = (chain for chain in chains(events) if len(chain.cards) > 1 or chain.harm >= _LEAST_BLOW)
    return max(worthy, key=_wildness, default=None)


def _wildness(chain: Moment) -> tuple[bool, int, int]:
    return len(chain.cards) > 1, _CARDS_WORTH_A_LINK * len(chain.cards) + chain.harm, chain.seq


def chains(events: Iterable[Told]) -> Iterator[Moment]:
    """Yield each chain with what it cost whom. No event says where one ends, so this follows M6 and M9."""
    chain, is_closing, is_over = None, False, True
    for seq, kind, public in events:
        if kind == "laid":
            # A seat that is bound to supply X-Mal's number has a turn in the middle of the chain.
            goes_on = public["role"] == "factor" or (public["verb"] != "play" and not is_over)
            if not chain or not goes_on:
                yield from [chain] if chain else ()
                chain = Moment("chain", seq)
            chain.cards.append(LaidCard(public["card"], public["seat"], public["verb"]))
            is_closing, is_over = True, False
        elif kind in ("turn", "deal_began", "caught"):  # A caught seat's penalty is no card's doing.
            is_closing = False
        elif kind in _CONSEQUENCES or public.get("during") == "turn":
            is_over = True
            if chain and is_closing:
                _note_harm(chain, kind, public)
    yield from [chain] if chain else ()


def _note_harm(chain: Moment, kind: str, public: Json) -> None:
    if kind in ("drew", "gave"):
        chain.took[public["seat"]] += public["count"]
    elif kind == "took":
        chain.took[public["seat"]] += len(public["cards"])
    elif kind == "imposed" and public["effect"] == "skip":
        chain.skips[public["seat"]] += public["amount"]


def biggest_pile(events: Iterable[Told]) -> Moment | None:
    """Find the biggest pile that was picked up or burnt in Shithead. Of equals, take the later."""
    piles = (event for event in events if event[1] in ("picked_up", "burned"))
    biggest = max(piles, key=lambda event: (len(event[2]["cards"]), event[0]), default=None)
    if not biggest or len(biggest[2]["cards"]) < _LEAST_PILE:
        return None
    seq, kind, public = biggest
    cards = [LaidCard(card) for card in public["cards"]]
    # One move earlier the pile still lies there.
    return Moment("burned" if kind == "burned" else "picked_up", seq - 1, cards, public["seat"])
