"""Moving cards, or whole hands, from seat to seat."""

from games.engine.mad.cards import in_order
from games.engine.mad.piles import remove_all
from games.engine.mad.position import Position
from games.engine.mad.state import Ask, MadState, Step
from games.engine.moves import Seat


def ask_cards(source: Seat, to: Seat, count: int, picker: Seat) -> Ask:
    if picker:
        return Ask("pick", picker, source, to, count, hidden=picker != source)
    return Ask("give", source, source, to, count)


def givers_first(asks: list[Ask]) -> list[Ask]:
    return sorted(asks, key=lambda ask: ask.hidden)


def hand_on(position: Position, step: Step, asks: list[Ask]) -> None:
    """Move the chosen cards. All were chosen from the hands as they were, so none travels twice."""
    state = position.state
    for ask in asks:
        source, to, cards = ask.source, ask.to, ask.answer["cards"] if ask.answer else []
        if cards and state.is_in(source) and state.is_in(to):
            remove_all(state.hands[source], cards)
            state.hands[to] += cards
            state.calls.pop(source, None)
            state.emit_cards("gave", in_order(cards), (source, to), seat=to, **{"from": source})


def pass_hands(state: MadState, receivers: dict[Seat, Seat]) -> None:
    hands = dict(state.hands)
    for source, to in receivers.items():
        if source != to:
            state.hands[to] = hands[source]
            state.calls.pop(source, None)
            state.emit_cards("handed", in_order(hands[source]), (source, to), seat=to, **{"from": source})


def declined(asks: list[Ask]) -> list[Ask]:
    return [ask for ask in asks if ask.answer and ask.answer["swap"] == "no"]
