"""Soaking MAD: games of stuffed variants, and which of its card-on-card rules they reach."""

from functools import partial

from games.bots.mad.stuffed_variants import stuffed_variant
from games.bots.simulation.invariants import require
from games.bots.simulation.soak import Soaking, soak_games
from games.engine import Event, Json, Move, Offer, Result, Seat
from games.engine.mad.cards import BA, CARDS, HOUSE_WILDS
from games.engine.mad.match import MOST_DEALS
from games.engine.mad.state import MadState

_PLAIN = ("number", "zu-toll", "mib", "wuell-einer")
_DRAWS = ("zieh-eine", "wollig")
_KINDS = dict.fromkeys(
    (*_PLAIN, *_DRAWS, "welche-seite", "gib-zwei", "du-nicht", "tauschen", "joker", *HOUSE_WILDS)
)
_UNLISTED = {
    "blitzableiter": (),
    "potz-blitz": (),
    "x-mal": _DRAWS,
    "na-gut": (*_PLAIN, *_DRAWS, "gib-zwei"),
    "hmpf": (*_PLAIN, *_DRAWS, "welche-seite"),
}
_UNDER_BSSSS = ("last-card", "joker", "madig", "dummer-fehler", "antijoker", "x-mal", "bssss", BA)
_ANSWERING_CARDS = frozenset({*_UNLISTED, "bssss"})

RULE_PAIRS = frozenset(
    [f"{card}/{kind}" for card, unlisted in _UNLISTED.items() for kind in _KINDS if kind not in unlisted]
    + [f"bssss/{kind}" for kind in _UNDER_BSSSS]
)
"""The card-on-card pairs that MAD's rules list."""


def pairs_reached(state: MadState, seat: Seat, card: str) -> set[str]:
    """The pairs that decide what `card` does on the open chain."""
    if not state.window or not state.chain or state.chain[-1].seat == seat:
        return set()
    top = state.chain[-1]
    kind = CARDS[top.face].kind if top.face in CARDS else ""
    kinds = {kind, top.card, "last-card" if top.seat in state.emptied else ""}
    return {f"{card}/{kind}" for kind in kinds} & RULE_PAIRS


def check_match(table: Json, result: Result | None, *, just_dealt: bool) -> None:
    """Check that a match's scores add up and end it, and that a new deal has nothing of the last."""
    match = table["match"]
    scores = {seat: sum(scored.get(seat, 0) for scored in match["scored"]) for seat in table["seats"]}
    staying = [
        scores[seat] for seat in (result.places if result else scores) if seat not in table["resigned"]
    ]
    require(scores == match["scores"] and min(staying) >= 0, "the scores don't add up")
    require(match["deal"] <= MOST_DEALS, "the match has too many deals")
    if result:
        require(staying == sorted(staying), "the places don't follow the scores")
    else:
        require(max(staying) < match["target"], "the match goes on beyond its target")
    if just_dealt:
        seats = [seat.values() for seat in table["seats"].values()]
        lingering = [table[key] for key in ("out", "spoiled", "chain", "free", "question")]
        require(not any(lingering) and all(sum(map(bool, seat)) <= 1 for seat in seats), "a deal lingers")


class MadSoaking(Soaking):
    def note_events(self, events: list[Event]) -> None:
        self.findings.catches += sum(event.type == "caught" for event in events)
        if self.table.state.match:
            just_dealt = any(event.type == "deal_began" for event in events)
            self.findings.further_deals += just_dealt
            check_match(self.table.view(None)["table"], self.table.result, just_dealt=just_dealt)

    def note_answer(self, seat: Seat, move: Move) -> None:
        state, findings = self.table.state, self.findings
        if "plain" not in move:
            findings.laid |= pairs_reached(state, seat, move.get("as", move["cards"][0]))
            findings.longest_chain = max(findings.longest_chain, len(state.chain) + 1)

    def note_offers(self, seat: Seat, offers: list[Offer]) -> None:
        state, offered = self.table.state, {offer.move["cards"][0] for offer in offers}
        for card in _ANSWERING_CARDS.intersection(state.hands[seat]) - offered:
            self.findings.refused |= pairs_reached(state, seat, card)


soak = partial(soak_games, MadSoaking, stuffed_variant)
