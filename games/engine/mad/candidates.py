"""A quick sieve for offers: most cards of a hand are plainly no use, and needn't be judged.

It may let too much through, but never too little. `legality` alone says what is allowed.
"""

from collections.abc import Collection

from games.engine.mad.cards import BA, DEFENCES, in_order
from games.engine.mad.game import Game
from games.engine.mad.legality import faces
from games.engine.moves import CardId, Seat


def candidates(game: Game, seat: Seat, verb: str) -> list[tuple[CardId, CardId]]:
    """The cards of a hand that may go with this verb, each with what it would be laid as."""
    hand, sieve = game.state.hands[seat], _SIEVES[verb]
    cards = sieve(game, hand)
    if BA not in hand:
        return [(card, card) for card in in_order(set(cards))] if cards else []
    return [
        (card, face)
        for card in in_order({*cards, BA})
        for face in (sieve(game, faces(game, BA)) if card == BA else [card])
    ]


def _to_play(game: Game, cards: Collection[CardId]) -> Collection[CardId]:
    state, rows = game.state, game.cards
    if state.chain or state.duties or state.colour is None:
        return cards
    colours, top = (state.colour, None), state.pile[-1]
    number, kind = top.number, rows[top.face].kind
    return [
        card
        for card in cards
        if (row := rows[card]).colour in colours
        or (row.kind == kind if row.special else row.number == number)
    ]


def _to_blitz(game: Game, cards: Collection[CardId]) -> Collection[CardId]:
    state, rows = game.state, game.cards
    chain = state.rewind.chain if state.rewind else state.chain
    if state.free:
        return cards
    # X-Mal is never the first card of a chain, so a single card wants no factor.
    any_number, top = len(chain) > 1, state.pile[-1]
    return [
        card
        for card in cards
        if (
            row.blitz or (row.answer and row.answer not in DEFENCES)
            if (row := rows[card]).special
            else any_number or row.never_played or (row.number == top.number and row.colour == top.colour)
        )
    ]


def _to_defend(game: Game, cards: Collection[CardId]) -> Collection[CardId]:
    state, rows = game.state, game.cards
    if not state.window or (len(state.chain) == 1 and state.chain[0].role in ("number", "wish")):
        return ()
    return [card for card in cards if rows[card].special]


_SIEVES = {"play": _to_play, "blitz": _to_blitz, "defend": _to_defend}
