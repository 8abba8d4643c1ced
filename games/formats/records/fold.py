"""Following the cards through a game's events. An event of an unknown type moves no card."""

from collections.abc import Callable, Iterable

from games.engine import Event, Seat
from games.engine.moves import CardId
from games.formats.records.facts import Facts, Fault, beyond, facts_of, named, quoted, require_same
from games.formats.records.places import Lying, Places, off_the_top


class Fold:
    def __init__(self, deck: Iterable[CardId], seats: Iterable[Seat]) -> None:
        self.places = Places(deck, seats)
        self._purging: Facts | None = None
        """Du Arsch names the specials first. They stay in the hand until the stock is shuffled."""
        self._looked_through: set[str] = set()
        self._mixers: list[Seat] = []
        self._mixed_hands: dict[Seat, list[CardId]] = {}

    def follow(self, event: Event) -> None:
        """Raises a `Fault` if a card isn't where the event takes it from."""
        if step := _STEPS.get(event.type):
            step(self, facts_of(event))

    def end_move(self) -> None:
        if self._mixers or self.places.picked:
            raise Fault("cards were taken up, and reach no hand")

    def _shuffled(self, facts: Facts) -> None:
        if facts.what not in _SHUFFLES:
            raise Fault(f"{quoted(facts.what)} is nothing that can be shuffled")
        _SHUFFLES[facts.what](self, facts)

    def _shuffle_deck(self, facts: Facts) -> None:
        require_same(facts.cards, self.places.stock, "the deck")
        self.places.stock = list(facts.cards)

    def _shuffle_pile(self, facts: Facts) -> None:
        """The cards lie together in the pile, and go under what is left of the stock."""
        places, start = self.places, facts.positions[0] if facts.positions else -1
        part = slice(start, start + len(facts.cards))
        if start < 0 or sorted(places.pile_cards()[part]) != sorted(facts.cards):
            raise Fault("these aren't the cards that lie in that part of the pile")
        del places.pile[part]
        places.stock[:0] = facts.cards

    def _shuffle_stock(self, facts: Facts) -> None:
        places, purging = self.places, self._purging
        specials = places.of(purging.seat).from_hand(purging.cards) if purging else []
        self._pick(places.stock + specials, facts.cards, "stock")
        places.stock, self._purging = list(facts.cards), None

    def _shuffle_hands(self, facts: Facts) -> None:
        self._pick(self.places.mixed, facts.cards, "mix")
        self.places.mixed = list(facts.cards)

    def _pick(self, before: list[CardId], after: list[CardId], source: str) -> None:
        """What a shuffle leaves out was picked, and nobody picks without a look."""
        picked = beyond(before, after) if source in self._looked_through else []
        require_same(after + picked, before, f"the {source}")
        self.places.picked += picked
        self._looked_through.discard(source)

    def _looked(self, facts: Facts) -> None:
        self._looked_through.add(facts.source)

    def _dealt(self, facts: Facts) -> None:
        places, holding = self.places, self.places.of(facts.seat)
        if self._mixers:
            self._mixed_hands[holding.seat] = facts.cards
            if list(self._mixed_hands) == self._mixers:
                self._deal_mixed()
            return
        holding.down += off_the_top(places.stock, facts.down)
        holding.hand += off_the_top(places.stock, facts.cards, in_order=False)

    def _mixed(self, facts: Facts) -> None:
        places = self.places
        places.gone += places.mixed
        places.mixed, self._mixers, self._mixed_hands = [], facts.seats, {}
        for holding in map(places.of, facts.seats):
            places.mixed += holding.from_hand(list(holding.hand))

    def _deal_mixed(self) -> None:
        """No event says who got the picked cards, so each seat that has them is tried."""
        places, hands = self.places, self._mixed_hands
        fault = Fault(f"nobody gets the picked {named(places.picked)}")
        for picker in [seat for seat, hand in hands.items() if not beyond(places.picked, hand)]:
            rest = list(places.mixed)
            try:
                for seat, hand in hands.items():
                    off_the_top(rest, beyond(hand, places.picked if seat == picker else []), in_order=False)
            except Fault as error:
                fault = error
                continue
            for seat, hand in hands.items():
                places.of(seat).hand += hand
            places.mixed, places.picked, self._mixers = rest, [], []
            return
        raise fault

    def _left_over(self, facts: Facts) -> None:
        left = self.places.mixed
        if facts.count != len(left) or (facts.card and [facts.card] != left):
            raise Fault(f"what is left over is {named(left)}")

    def _got_odd_card(self, facts: Facts) -> None:
        self.places.of(facts.seat).hand += off_the_top(self.places.mixed, _one(facts.card))

    def _drew(self, facts: Facts) -> None:
        places, picks = self.places, len(self.places.picked)
        require_same(facts.cards[:picks], places.picked, "the pick from the stock")
        places.of(facts.seat).hand += places.picked + off_the_top(places.stock, facts.cards[picks:])
        places.picked = []

    def _turned_up(self, facts: Facts) -> None:
        self.places.pile += map(Lying, off_the_top(self.places.stock, facts.cards))

    def _laid(self, facts: Facts) -> None:
        (card,) = self.places.of(facts.seat).from_hand(_one(facts.card))
        face = facts.face if facts.face != card else None
        self.places.pile.append(Lying(card, face, facts.seat))

    def _gave(self, facts: Facts) -> None:
        self.places.of(facts.seat).hand += self.places.of(facts.giver).from_hand(facts.cards)

    def _shown(self, facts: Facts) -> None:
        require_same(facts.cards, self.places.of(facts.giver).hand, f"the hand of {facts.giver}")

    def _counted(self, facts: Facts) -> None:
        for seat, cards in facts.hands.items() if isinstance(facts.hands, dict) else ():
            require_same(cards, self.places.of(seat).hand, f"the hand of {seat}")

    def _purged(self, facts: Facts) -> None:
        if missing := beyond(facts.cards, self.places.of(facts.seat).hand):
            raise Fault(f"the hand of {facts.seat} doesn't hold {named(missing)}")
        self._purging = facts

    def _lift(self, cards: list[CardId], positions: list[int]) -> list[Lying]:
        if len(positions) != len(cards):
            raise Fault("it doesn't give one position for each card")
        return list(map(self.places.from_pile, cards, positions))

    def _took(self, facts: Facts) -> None:
        self.places.of(facts.seat).hand += [lying.card for lying in self._lift(facts.cards, facts.positions)]

    def _spoiled(self, facts: Facts) -> None:
        (lying,) = self._lift(_one(facts.lying), facts.positions)
        self.places.spoiled.append(Lying(lying.card, facts.card))

    def _unspoiled(self, facts: Facts) -> None:
        places = self.places
        places.pile[:0] = [Lying(each.card) for each in reversed(places.spoiled) if each.face == facts.card]
        places.spoiled = [each for each in places.spoiled if each.face != facts.card]

    def _buried(self, facts: Facts) -> None:
        self.places.pile[:0] = map(Lying, self.places.of(facts.seat).from_hand(_one(facts.card)))

    def _broke_tie(self, facts: Facts) -> None:
        if facts.drawn:
            self.places.of(facts.seat).hand += off_the_top(self.places.stock, _one(facts.card))
        else:
            self._buried(facts)

    def _resigned(self, facts: Facts) -> None:
        holding = self.places.of(facts.seat)
        require_same(facts.cards, holding.hand + holding.up + holding.blind(), f"seat {holding.seat}")
        holding.hand, holding.up, holding.down = [], [], []
        self.places.gone += facts.cards
        if self._purging and self._purging.seat == holding.seat:
            self._purging = None

    def _went_out(self, facts: Facts) -> None:
        holding = self.places.of(facts.seat)
        require_same([], holding.hand + holding.up + holding.blind(), f"seat {holding.seat}")

    def _faced_up(self, facts: Facts) -> None:
        holding = self.places.of(facts.seat)
        holding.up += holding.from_hand(facts.cards)

    def _played(self, facts: Facts) -> None:
        holding = self.places.of(facts.seat)
        take = holding.from_up if facts.source == "up" else holding.from_hand
        self.places.pile += map(Lying, take(facts.cards))

    def _gambled(self, facts: Facts) -> None:
        self.places.pile += map(Lying, off_the_top(self.places.stock, _one(facts.card)))

    def _flipped(self, facts: Facts) -> None:
        down, (card,) = self.places.of(facts.seat).down, _one(facts.card)
        if not 1 <= facts.slot <= len(down) or down[facts.slot - 1] != card:
            raise Fault(f"slot {facts.slot} of {facts.seat} doesn't hold {quoted(card)}")
        down[facts.slot - 1] = None
        self.places.pile.append(Lying(card))

    def _whole_pile(self, facts: Facts) -> list[CardId]:
        require_same(facts.cards, self.places.pile_cards(), "the pile")
        self.places.pile = []
        return facts.cards

    def _picked_up(self, facts: Facts) -> None:
        self.places.of(facts.seat).hand += self._whole_pile(facts)

    def _burned(self, facts: Facts) -> None:
        self.places.gone += self._whole_pile(facts)


def _one(card: CardId | None) -> list[CardId]:
    if card is None:
        raise Fault("it names no card")
    return [card]


_Step = Callable[[Fold, Facts], None]
_SHUFFLES: dict[str, _Step] = {
    "deck": Fold._shuffle_deck,
    "pile": Fold._shuffle_pile,
    "stock": Fold._shuffle_stock,
    "hands": Fold._shuffle_hands,
}
_STEPS: dict[str, _Step] = {
    "shuffled": Fold._shuffled,
    "dealt": Fold._dealt,
    "drew": Fold._drew,
    "resigned": Fold._resigned,
    "went_out": Fold._went_out,
    "faced_up": Fold._faced_up,
    "played": Fold._played,
    "gambled": Fold._gambled,
    "flipped": Fold._flipped,
    "picked_up": Fold._picked_up,
    "burned": Fold._burned,
    "turned_up": Fold._turned_up,
    "laid": Fold._laid,
    "gave": Fold._gave,
    "handed": Fold._gave,
    "shown": Fold._shown,
    "looked": Fold._looked,
    "purged": Fold._purged,
    "took": Fold._took,
    "buried": Fold._buried,
    "mixed": Fold._mixed,
    "left_over": Fold._left_over,
    "got_odd_card": Fold._got_odd_card,
    "spoiled": Fold._spoiled,
    "unspoiled": Fold._unspoiled,
    "counted": Fold._counted,
    "broke_tie": Fold._broke_tie,
}
