"""Why a card that a seat holds can't be laid now, as exactly as a player would want to be told."""

from games.engine.mad.cards import CATCH, DEFENCES, SPOILED_DAY
from games.engine.mad.legality import closed_to, is_on_turn, judge
from games.engine.mad.position import Position
from games.engine.mad.turns import has_lapsed
from games.engine.moves import CardId, Refusal, Seat

_ABOUT_THE_TABLE = ("no_blitzing", "blitzing_closed")
"""A player who gets these only needs to hear that it isn't their turn."""


def obstacle(position: Position, seat: Seat, card: CardId) -> Refusal:
    """Why the seat can't lay a card that no offer names."""
    state = position.state
    if state.steps:
        return Refusal("question_open")
    if is_on_turn(state, seat):
        return _on_turn(position, seat, card)
    row = position.cards[card]
    if card not in position.spoiled and not closed_to(position, seat, "defend"):
        verdict = judge(position, seat, "defend", card, card)
        if isinstance(verdict, str) and not row.blitz and row.answer in (None, *DEFENCES) and row.special:
            return Refusal(verdict, card=card)
    return _out_of_turn(position, seat, card)


def _on_turn(position: Position, seat: Seat, card: CardId) -> Refusal:
    state, row = position.state, position.cards[card]
    verdict = judge(position, seat, "play", card, card, lapsed=has_lapsed(position, seat))
    if verdict not in ("does_not_fit", "cannot_be_played"):
        return Refusal(verdict if isinstance(verdict, str) else "cannot_be_played", card=card)
    if row.never_played:
        return Refusal("only_blitzed", card=card)
    if card in position.spoiled:
        return Refusal("spoiled_wild" if row.wild else "spoiled", card=card, day=SPOILED_DAY)
    if row.day:
        return Refusal("wrong_day", card=card, day=row.day, number=row.number)
    number = state.pile[-1].number
    if number is None:
        return Refusal("wrong_colour", colour=state.colour)
    return Refusal("wrong_colour_and_number", colour=state.colour, number=number)


def _out_of_turn(position: Position, seat: Seat, card: CardId) -> Refusal:
    row = position.cards[card]
    closed = closed_to(position, seat, "blitz")
    verdict = closed or judge(position, seat, "blitz", card, card)
    if row.answer in DEFENCES and card not in position.spoiled and (closed or verdict == "cannot_be_blitzed"):
        return Refusal("only_defends", card=card)
    blitzable = card not in position.spoiled and (row.blitz or row.answer or not row.special) and not row.day
    if verdict == "cannot_be_blitzed" and position.state.free and row.colour and card not in position.spoiled:
        return Refusal("not_freed", colour=position.state.free)
    if closed in _ABOUT_THE_TABLE or (not blitzable and (closed or verdict == "cannot_be_blitzed")):
        return Refusal("not_your_turn" if closed else "not_blitzable", card=card)
    if verdict != "cannot_be_blitzed":
        return Refusal(verdict if isinstance(verdict, str) else "cannot_be_blitzed", card=card)
    if position.state.catch_on_top:
        return Refusal("nothing_to_answer", card=card, top=CATCH)
    if row.special and row.new and row.colour and position.state.colour not in (row.colour, None):
        return Refusal("wrong_colour", colour=position.state.colour)
    if not row.special and (bound := position.reading.bound):
        return Refusal("number_wanted" if bound.seat == seat else "number_owed")
    if not row.special:
        return Refusal("too_few_sixes" if row.never_played else "not_identical", card=card)
    return Refusal("nothing_to_answer", card=card, top=position.state.pile[-1].face)
