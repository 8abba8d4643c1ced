"""Moving cards between the stock, the pile and the hands."""

from games.engine.mad.cards import CARDS, Rows
from games.engine.mad.state import NOBODY, Laid, MadState
from games.engine.moves import CardId, Seat


def lying(serial: int, card: CardId, cards: Rows = CARDS) -> Laid:
    """A card that nobody laid. Its colour counts only for a game's first pile, and beside a number."""
    row = cards.get(card)
    return Laid(serial, card, card, NOBODY, row.number if row else None, row.colour if row else None)


def spare(state: MadState) -> list[Laid]:
    """What a refill may take: not the top card, and nothing that the chain still needs."""
    floor = state.chain[0].serial if state.chain else state.floor
    return [laid for laid in state.pile[state.buried : -1] if floor is None or laid.serial < floor]


def can_draw(state: MadState) -> bool:
    return bool(state.stock or spare(state))


def refill(state: MadState) -> None:
    """Shuffle the spare cards of the pile, and put them under what is left of the stock."""
    if taken := spare(state):
        del state.pile[state.buried : state.buried + len(taken)]
        state.stock = state.shuffle([laid.card for laid in taken], "pile") + state.stock
        state.events[-1].sealed["positions"] = [state.buried]


def from_stock(state: MadState, count: int) -> list[CardId]:
    """Take what there is, up to `count` cards."""
    if count > len(state.stock):
        refill(state)
    return [state.stock.pop() for _ in range(min(count, len(state.stock)))]


def draw(state: MadState, seat: Seat, cards: list[CardId]) -> None:
    state.hands[seat] += cards
    state.emit_cards("drew", cards, (seat,), seat=seat)


def bury(state: MadState, card: CardId) -> None:
    state.pile.insert(0, lying(state.pile[0].serial - 1, card))


def remove_all(cards: list[CardId], taken: list[CardId]) -> None:
    for card in taken:
        cards.remove(card)


def without(cards: list[CardId], taken: list[CardId]) -> list[CardId]:
    rest = list(cards)
    remove_all(rest, taken)
    return rest


def at_random(state: MadState, cards: list[CardId], count: int) -> list[CardId]:
    if count <= 0 or count >= len(cards):
        return list(cards) if count > 0 else []
    return state.chance().shuffled(sorted(cards))[:count]


def note_empty_hands(state: MadState, *, by_action: bool) -> None:
    """Keep the order in which hands emptied, which is the order of going out."""
    if not state.emptied and not state.stripped and all(state.hands.values()):
        return
    state.emptied = [seat for seat in state.emptied if not state.hands[seat] and state.is_in(seat)]
    state.stripped = [seat for seat in state.stripped if seat in state.emptied]
    for seat in state.circle(state.after or state.turn):
        if not state.hands[seat] and state.is_in(seat) and seat not in state.emptied:
            state.emptied.append(seat)
            if by_action:
                state.stripped.append(seat)
