"""How a card can start an action of its own, on turn or as a blitz."""

from games.engine.mad.aiming import aimed
from games.engine.mad.cards import BA, ZU_TOLL, Card
from games.engine.mad.position import Position
from games.engine.mad.uses import PLAIN, Use
from games.engine.mad.vocabulary import EFFECTS
from games.engine.moves import CardId, Seat


def uses_on_turn(position: Position, seat: Seat, face: CardId) -> list[Use]:
    """What a card can do on turn, whether or not it fits."""
    card = position.cards[face]
    if face in position.spoiled:
        return [] if face == ZU_TOLL else [Use("wish" if card.wild else "number")]
    if card.never_played:
        return []
    if not card.special:
        return uses_of_a_number(position, seat, card)
    if face == BA:
        return [PLAIN]
    if card.effect == "wish" or card.blitz_only:
        return [Use("wish")]
    uses = (EFFECTS[card.effect].start or aimed)(position, seat, card)
    # Ach Nö has its own use for a wish alone, which can name a weekday.
    return [*uses, PLAIN] if card.optional and card.effect != "undo" else uses


def uses_of_a_number(position: Position, seat: Seat, card: Card) -> list[Use]:
    """Its effect, on turn and on its twin alike.

    It is a plain number if that has no victim, or would keep its player from going out with it.
    """
    effect = EFFECTS[card.effect]
    if not card.new or (effect.refills and len(position.state.hands[seat]) == 1):
        return [Use("number")]
    return (effect.start or aimed)(position, seat, card) or [Use("number")]


def uses_as_blitz(position: Position, seat: Seat, card: Card) -> list[Use]:
    """What a card that can start its action out of turn can do now."""
    effect = EFFECTS[card.effect]
    return (effect.start_as_blitz or effect.start or aimed)(position, seat, card)
