"""Ending a game by a count of points."""

from collections.abc import Callable

from games.engine.mad.cards import ANTIJOKER, in_order, points
from games.engine.mad.piles import at_random, bury, from_stock, note_empty_hands
from games.engine.mad.position import Position
from games.engine.mad.state import NOBODY, MadState
from games.engine.moves import CardId, Seat, any_of
from games.engine.shapes import Ending

SAFE_POINTS = 33


def go_out(state: MadState, seat: Seat) -> None:
    state.out.append(seat)
    state.last_out_at = state.rounds
    state.emit("went_out", seat=seat, place=len(state.out))


def finishers(state: MadState, ender: Seat) -> list[Seat]:
    """The seats that have laid their last card. Another seat's Joker leaves them out of its count."""
    return [seat for seat in state.emptied if seat != ender and seat not in state.stripped]


def count(position: Position, ending: Ending, ender: Seat = NOBODY, card: CardId | None = None) -> None:
    """Count the hands and end the game. `ender` has laid `card`, which is a Joker or the Antijoker."""
    state = position.state
    sign = -1 if card == ANTIJOKER else 1
    note_empty_hands(state, by_action=False)
    spared = finishers(state, ender) if ender else []
    seats = [seat for seat in state.circle(ender or state.turn) if state.is_in(seat) and seat not in spared]
    scores = {seat: hand_points(position, seat) for seat in seats}
    hands = {seat: in_order(state.hands[seat]) for seat in seats}
    state.emit("counted", points=scores, hands=hands, seat=ender or None, card=card)
    ranked = sorted(seats, key=lambda seat: (sign * scores[seat], sign * len(state.hands[seat])))
    loser = _loser(position, seats, ender, sign)
    for seat in spared if sign < 0 else state.emptied:
        if seat != loser:
            go_out(state, seat)
    ranked = [seat for seat in ranked if seat != loser and state.is_in(seat)]
    state.finish(ending, ranked + ([loser] if loser else []), loser, scores)


def hand_points(position: Position, seat: Seat) -> int:
    return points(position.state.hands[seat], position.cards)


def _at_risk(position: Position, seats: list[Seat]) -> list[Seat]:
    return [seat for seat in seats if hand_points(position, seat) != SAFE_POINTS]


def _loser(position: Position, counted: list[Seat], ender: Seat, sign: int) -> Seat | None:
    """Who loses the count. If breaking a tie brings all of its seats to 33, it is one of the rest."""
    while seats := _at_risk(position, counted):
        if loser := _worst_off(position, seats, ender, sign):
            return loser
    return None


def _worst_off(position: Position, seats: list[Seat], ender: Seat, sign: int) -> Seat | None:
    """The last of these seats: by points, then the ender, by cards, by drawing, and by lot (M26)."""
    state = position.state

    def worst(among: list[Seat], measure: Callable[[Seat], int]) -> list[Seat]:
        most = max((sign * measure(seat) for seat in among), default=0)
        return [seat for seat in among if sign * measure(seat) == most]

    def score(seat: Seat) -> int:
        return hand_points(position, seat)

    on_points = worst(seats, score)
    tied = [ender] if ender in on_points else worst(on_points, lambda seat: len(state.hands[seat]))
    if len(on_points) > len(tied) == 1:
        deal = {"deal": state.match.deal} if state.match else {}
        state.emit("tied", seats=on_points, seat=tied[0], by="ender" if ender in tied else "cards", **deal)
    while len(tied) > 1 and (_draw_round(position, tied) if sign > 0 else _lose_round(position, tied)):
        tied = worst(_at_risk(position, tied), score)
    if len(tied) > 1:
        tied = [any_of(state.chance(), tied)]
        state.emit("lot", seat=tied[0])
    return tied[0] if tied else None


def _tell_tie_break(position: Position, seat: Seat, card: CardId, *, drawn: bool) -> None:
    safe = {} if _at_risk(position, [seat]) else {"safe": True}
    position.state.emit("broke_tie", seat=seat, card=card, drawn=drawn, **safe)


def _draw_round(position: Position, seats: list[Seat]) -> bool:
    """Let each tied seat draw a card. False if there isn't one for each."""
    state = position.state
    cards = from_stock(state, len(seats))
    if len(cards) < len(seats):
        state.stock += cards
        return False
    for seat, card in zip(seats, cards, strict=True):
        state.hands[seat].append(card)
        _tell_tie_break(position, seat, card, drawn=True)
    return True


def _lose_round(position: Position, seats: list[Seat]) -> bool:
    """Take a card blind from each tied seat. False if they have none."""
    state = position.state
    if not state.hands[seats[0]]:
        return False
    for seat in seats:
        (card,) = at_random(state, state.hands[seat], 1)
        state.hands[seat].remove(card)
        bury(state, card)
        _tell_tie_break(position, seat, card, drawn=False)
    return True
