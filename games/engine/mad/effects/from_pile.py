"""Taking cards from under a card on the pile, as Schpock, Bssss and Das geht ja gar nicht do."""

from games.engine.mad.position import Position
from games.engine.mad.questions import picked_cards
from games.engine.mad.reading import beneath
from games.engine.mad.sizes import Count, Sizes
from games.engine.mad.state import NOBODY, Ask, Laid, MadState, Step
from games.engine.moves import CardId, Seat


def receiver(step: Step) -> Seat:
    """Who gets the cards that a step takes from the pile."""
    (share,) = step.shares
    return {"take": share.partner, "recall": share.victim}.get(step.effect, NOBODY)


def ask(position: Position, step: Step) -> list[Ask]:
    (share,) = step.shares
    count = min(share.amount, len(beneath(position.state, step.serial)))
    asked = share.picker and count and not share.mirrored
    return [Ask("pick", share.picker, "pile", receiver(step), count, hidden=True)] if asked else []


def lift(state: MadState, step: Step, asks: list[Ask]) -> list[Laid]:
    """Take the picked cards off the pile, then those straight beneath. Hmpf's share is the card itself."""
    (share,) = step.shares
    if share.mirrored:
        taken = [laid for laid in state.pile if laid.serial == step.serial]
    else:
        rest, taken = beneath(state, step.serial), []
        for card in picked_cards(asks):
            taken.append(rest.pop([laid.card for laid in rest].index(card)))
        taken += rest[: share.amount - len(taken)]
    serials = {laid.serial for laid in taken}
    state.pile = [laid for laid in state.pile if laid.serial not in serials]
    return taken


def positions(pile: list[Laid], taken: list[Laid]) -> dict[str, list[int]]:
    """Where each card lay when it left `pile`. A replay needs it, since a pile can hold several copies."""
    positions = []
    for laid in taken:
        positions.append(pile.index(laid))
        pile.remove(laid)
    return {"positions": positions}


def take_up(state: MadState, step: Step, asks: list[Ask]) -> list[CardId]:
    """Move the cards into the hand of their receiver."""
    pile, seat = list(state.pile), receiver(step)
    taken = lift(state, step, asks)
    cards = [laid.card for laid in taken]
    state.hands[seat] += cards
    if cards:
        event = state.emit("took", seat=seat, cards=cards, back=step.effect == "recall")
        event.sealed = positions(pile, taken)
    return cards


def measure(sizes: Sizes, step: Step) -> list[Count]:
    (share,), seat = step.shares, receiver(step)
    if step.effect != "spoil" and not sizes.state.is_in(seat):
        return [(0, 0)]
    lifted = len(lift(sizes.state, step, []))
    sizes.picked += lifted if share.picker and not share.mirrored else 0
    sizes.gain(seat, (lifted, lifted))
    return [(lifted, lifted)]
