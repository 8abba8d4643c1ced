"""The ways in which a card can start an action of its own."""

from games.engine.mad.answers import next_victims
from games.engine.mad.cards import BA, JOKER, ZU_TOLL, Card
from games.engine.mad.game import Game
from games.engine.mad.undoing import undo_ways
from games.engine.mad.ways import ANY_COLOUR, ANY_DIRECTION, Way, naming, optionally
from games.engine.moves import CardId, PickFrom, Seat, Text

MAX_REASON = 140
PLAIN = Way("wish", plain=True)


def turn_ways(game: Game, seat: Seat, face: CardId) -> list[Way]:
    """As on turn, whether or not the card fits."""
    card = game.cards[face]
    if face in game.spoiled:
        return [] if face == ZU_TOLL else [Way("wish" if card.wild else "number")]
    if card.never_played:
        return []
    if face == BA:
        return [PLAIN]
    if card.effect == "wish" or card.blitz_only:
        return [Way("wish")]
    if card.effect == "undo":
        return undo_ways(game, as_blitz=False)
    return _action_ways(game, seat, card) + [PLAIN] * card.optional


def _action_ways(game: Game, seat: Seat, card: Card) -> list[Way]:
    state, role = game.state, card.effect
    if role == "direction":
        others = state.others(seat)
        return [Way("skip", aims=others) if len(others) == 1 else Way(role, {"direction": ANY_DIRECTION})]
    if role == "demand":
        unbanned = [other for other in _nameable(game, seat) if not state.status(other, "ban")]
        return optionally(naming(role, unbanned), "demand", ANY_COLOUR)
    if card.kind == JOKER and len(state.hands[seat]) > (
        game.options.joker_max_hand or len(state.hands[seat])
    ):
        return []
    match card.aim:
        case "target":
            return naming(role, _nameable(game, seat))
        case "pair":
            seats = sorted([seat, *_nameable(game, seat)], key=state.seats.index)
            return [Way(role, {"target": PickFrom(seats, 2, 2)})] if len(seats) > 1 else []
        case "next" | "others":
            return [Way(role, aims=next_victims(game, seat, card))]
        case "beneath":
            return [Way(role, aims=_layer(game, seat))]
    return [Way(role)]


def _nameable(game: Game, seat: Seat) -> list[Seat]:
    """No new action names an opponent who has laid its last card."""
    return [other for other in game.state.others(seat) if other not in game.state.emptied]


def _layer(game: Game, seat: Seat) -> list[Seat]:
    """Who laid the top card, if that is an opponent who is still in."""
    layer = game.state.pile[-1].seat
    return [layer] if layer != seat and game.state.is_in(layer) else []


def blitz_ways(game: Game, seat: Seat, card: Card) -> list[Way]:
    """For a card that can start its action out of turn."""
    state, role, layer = game.state, card.effect, _layer(game, seat)
    match role:
        case "undo":
            return undo_ways(game, as_blitz=True)
        case "spoil" if card.optional and not game.reading.ender:
            return [*_action_ways(game, seat, card), PLAIN]
        case "purge" if not card.new:
            return [Way(role, {"reason": Text(MAX_REASON)}, aims=layer)] if layer else []
        case "recall":
            return [Way(role, aims=layer)] if layer and state.chain else []
        case "revive":
            return _revive_ways(game, layer)
    return _action_ways(game, seat, card)


def _revive_ways(game: Game, layer: list[Seat]) -> list[Way]:
    state, ender, top = game.state, game.reading.ender, game.reading.top
    if state.last_call:
        unnamed = [Way("revive", aims=state.last_call)] if len(state.last_call) == 1 else []
        return unnamed + naming("revive", state.last_call)
    if not state.chain or not layer:
        return []
    if ender is None:
        return [Way("revive", aims=layer)] if not state.hands[layer[0]] else []
    if top and top.kind == "revive":
        return [Way("cancel" if top.live() else "restore", head=top.node.head)]
    return [Way("revive", aims=layer)] if top is ender and layer == [ender.node.seat] else []
