"""Calling "MAD!" with the card that leaves one, and catching a seat that hasn't (option `call_last_card`).

A seat owes the call until it makes it, is caught, or no longer holds just that card.
A catch joins the chain like a blitzed Wollig, but lays no card, wishes nothing and moves no turn.
"""

from games.engine.mad.cards import CATCH
from games.engine.mad.laying import reopen
from games.engine.mad.position import Position
from games.engine.mad.state import Link, MadState
from games.engine.moves import Move, Offer, OneOf, Refusal, Seat, bare, match

CALL: Move = {"call": "yes"}


def is_due(position: Position, seat: Seat) -> bool:
    """Whether the seat's next card takes a call."""
    return position.options.call_last_card and len(position.state.hands[seat]) == 2


def with_and_without(offers: list[Offer]) -> list[Offer]:
    """Each offer twice. The call comes first, so that a client which takes the first offer never forgets."""
    return [each for offer in offers for each in (Offer(offer.move | CALL, offer.fields), offer)]


def offers(position: Position, seat: Seat) -> list[Offer]:
    """The call that the seat owes, and the catch that it can make."""
    found = [bare("call")] if position.state.calls.get(seat) == "owed" else []
    if (seats := _owing(position.state, but=seat)) and not _why_no_catch(position, seat):
        found.append(Offer({"type": "catch"}, {"target": OneOf(seats)}))
    return found


def apply(position: Position, seat: Seat, move: Move) -> None:
    """Make a `call` or a `catch`."""
    state = position.state
    if not position.options.call_last_card:
        raise Refusal("no_calling")
    if move["type"] == "call":
        if state.calls.get(seat) != "owed":
            raise Refusal("nothing_to_call")
        match([bare("call")], move)
        note_call(state, seat, made=True)
        return
    target = move.get("target")
    if not (seats := _owing(state, but=seat)) or (target in state.seats and target not in seats):
        raise Refusal("nobody_to_catch")
    if code := _why_no_catch(position, seat):
        raise Refusal(code)
    match([Offer({"type": "catch"}, {"target": OneOf(seats)})], move)
    catch(position, seat, move["target"])


def note_call(state: MadState, seat: Seat, *, made: bool) -> None:
    """Note whether a seat that has laid all but one card has called."""
    state.calls[seat] = "made" if made else "owed"
    if made:
        state.emit("called", seat=seat)


def note_hands(state: MadState) -> None:
    """Forget the calls of seats that no longer hold one card."""
    state.calls = {seat: call for seat, call in state.calls.items() if len(state.hands[seat]) == 1}


def _owing(state: MadState, *, but: Seat) -> list[Seat]:
    return sorted(seat for seat, call in state.calls.items() if call == "owed" and seat != but)


def _why_no_catch(position: Position, seat: Seat) -> str | None:
    state, reading = position.state, position.reading
    if state.steps:
        return "question_open"
    if not (state.window or state.late):
        return "catch_later"
    # These need their answer straight on the top card.
    if state.emptied or reading.ender or reading.bound or (reading.top and reading.top.lacks_factor):
        return "catch_later"
    if position.for_blitzing().state.is_barred(seat):
        return "barred" if state.is_barred(seat) else "still_holds"
    return None


def catch(position: Position, seat: Seat, victim: Seat) -> None:
    """Add the victim's penalty to the chain. Whoever has let that chain pass isn't asked again."""
    state = position.state
    reopen(position)
    if not (state.window or state.chain):
        state.goes_on = state.turn
    state.calls.pop(victim, None)
    state.serial += 1
    keys, head = {"target": victim}, len(state.chain)
    state.chain.append(Link(state.serial, seat, CATCH, CATCH, "catch", "draw", head, keys, [victim]))
    state.window, state.late = True, False
    state.passed = [each for each in state.passed if each != victim]
    state.moment += 1
    position.changed()
    state.emit("caught", seat=victim, **{"from": seat})
