"""From the shuffle to the first turn, of a game or of any deal of a match."""

from games.engine.mad.cards import in_order, opens_a_game
from games.engine.mad.piles import lying
from games.engine.mad.rules import Rules
from games.engine.mad.state import NOBODY, Link, MadState, Match, Rewind
from games.engine.moves import CardId
from games.engine.variant import Variant


def deal_cards(state: MadState, variant: Variant) -> None:
    state.stock = state.shuffle(variant.cards(), "deck")
    for seat in state.seats_in():
        state.hands[seat] = [state.stock.pop() for _ in range(variant.hand_size)]
        state.emit_cards("dealt", in_order(state.hands[seat]), (seat,), seat=seat)
    turned = [state.stock.pop()]
    while state.stock and not opens_a_game(turned[-1]):
        turned.append(state.stock.pop())
    state.emit("turned_up", cards=turned)
    state.call_openers()
    start_pile(state, variant.mad_rules, turned)


def start_pile(state: MadState, rules: Rules, pile: list[CardId]) -> None:
    """Begin with a pile that nobody laid. A number on top can be answered like a plain one."""
    if rules.options.target_score and not state.match:
        state.match = Match(dict.fromkeys(state.seats, 0))
    state.pile = [lying(serial, card, rules.cards) for serial, card in enumerate(pile, 1)]
    state.serial = len(pile)
    state.colour = next((laid.colour for laid in reversed(state.pile) if laid.colour), None)
    state.late = rules.options.late_blitz
    if state.late and not rules.cards[pile[-1]].special:
        top = Link(state.serial, NOBODY, pile[-1], pile[-1], "play", "number", 0)
        state.rewind = Rewind([top], state.direction, None, [])
