"""Soaking MAD: games of stuffed variants, and which of its card-on-card rules they reach."""

import random

from games.bots.mad.rule_pairs import ANSWERING_CARDS, pairs_reached
from games.bots.mad.stuffed_variants import stuffed_variant
from games.bots.simulation.soak import Findings, Soaking
from games.engine import Move, Offer, Seat


class MadSoaking(Soaking):
    def note_answer(self, seat: Seat, move: Move) -> None:
        state, findings = self.table.state, self.findings
        if "plain" not in move:
            findings.laid |= pairs_reached(state, seat, move.get("as", move["cards"][0]))
            findings.longest_chain = max(findings.longest_chain, len(state.chain) + 1)

    def note_offers(self, seat: Seat, offers: list[Offer]) -> None:
        state, offered = self.table.state, {offer.move["cards"][0] for offer in offers}
        for card in ANSWERING_CARDS.intersection(state.hands[seat]) - offered:
            self.findings.refused |= pairs_reached(state, seat, card)


def soak(games: range, seed: int, audit: float) -> Findings:
    """Play these games. Each depends only on its number, `seed` and `audit`, so it can be replayed alone."""
    findings = Findings()
    for game in games:
        dice = random.Random(f"{seed} {game}")
        try:
            MadSoaking(*stuffed_variant(dice), dice, findings, audit).play()
        except Exception as error:
            findings.faults.append(f"game {game}: {error!r}")
    return findings
