"""How a card can start an action of its own, on turn or as a blitz."""

from games.engine.mad.answers import next_victims
from games.engine.mad.cards import BA, JOKER, ZU_TOLL, Card
from games.engine.mad.position import Position
from games.engine.mad.undoing import undo_uses
from games.engine.mad.uses import ANY_COLOUR, ANY_DIRECTION, Use, naming, optionally
from games.engine.moves import CardId, FreeText, PickFrom, Seat

MAX_REASON = 140
PLAIN = Use("wish", plain=True)


def uses_on_turn(position: Position, seat: Seat, face: CardId) -> list[Use]:
    """What a card can do on turn, whether or not it fits."""
    card = position.cards[face]
    if face in position.spoiled:
        return [] if face == ZU_TOLL else [Use("wish" if card.wild else "number")]
    if card.never_played:
        return []
    if face == BA:
        return [PLAIN]
    if card.effect == "wish" or card.blitz_only:
        return [Use("wish")]
    if card.effect == "undo":
        return undo_uses(position, as_blitz=False)
    return _with_its_action(position, seat, card) + [PLAIN] * card.optional


def _with_its_action(position: Position, seat: Seat, card: Card) -> list[Use]:
    state, role = position.state, card.effect
    if role == "direction":
        others = state.others(seat)
        return [Use("skip", aims=others) if len(others) == 1 else Use(role, {"direction": ANY_DIRECTION})]
    if role == "demand":
        unbanned = [other for other in _nameable(position, seat) if not state.status(other, "ban")]
        return optionally(naming(role, unbanned), "demand", ANY_COLOUR)
    if card.kind == JOKER and (most := position.options.joker_max_hand) and len(state.hands[seat]) > most:
        return []
    match card.aim:
        case "target":
            return naming(role, _nameable(position, seat))
        case "pair":
            seats = sorted([seat, *_nameable(position, seat)], key=state.seats.index)
            return [Use(role, {"target": PickFrom(seats, 2, 2)})] if len(seats) > 1 else []
        case "next" | "others":
            return [Use(role, aims=next_victims(position, seat, card))]
        case "beneath":
            return [Use(role, aims=_who_laid_top(position, seat))]
    return [Use(role)]


def _nameable(position: Position, seat: Seat) -> list[Seat]:
    """The opponents that a new action can name: not one who has laid its last card."""
    return [other for other in position.state.others(seat) if other not in position.state.emptied]


def _who_laid_top(position: Position, seat: Seat) -> list[Seat]:
    """Who laid the top card, if that is an opponent who is still in."""
    laid_by = position.state.pile[-1].seat
    return [laid_by] if laid_by != seat and position.state.is_in(laid_by) else []


def uses_as_blitz(position: Position, seat: Seat, card: Card) -> list[Use]:
    """What a card that can start its action out of turn can do now."""
    state, role, laid_by = position.state, card.effect, _who_laid_top(position, seat)
    match role:
        case "undo":
            return undo_uses(position, as_blitz=True)
        case "spoil" if card.optional and not position.reading.ender:
            return [*_with_its_action(position, seat, card), PLAIN]
        case "purge" if not card.new:
            return [Use(role, {"reason": FreeText(MAX_REASON)}, aims=laid_by)] if laid_by else []
        case "recall":
            return [Use(role, aims=laid_by)] if laid_by and state.chain else []
        case "revive":
            return _revive_uses(position, laid_by)
    return _with_its_action(position, seat, card)


def _revive_uses(position: Position, laid_by: list[Seat]) -> list[Use]:
    state, ender, top = position.state, position.reading.ender, position.reading.top
    if state.last_call:
        unnamed = [Use("revive", aims=state.last_call)] if len(state.last_call) == 1 else []
        return unnamed + naming("revive", state.last_call)
    if not state.chain or not laid_by:
        return []
    if ender is None:
        return [Use("revive", aims=laid_by)] if not state.hands[laid_by[0]] else []
    if top and top.kind == "revive":
        return [Use("cancel" if top.live() else "restore", head=top.link.head)]
    return [Use("revive", aims=laid_by)] if top is ender and laid_by == [ender.link.seat] else []
