"""Following the cards through a game's events. An event of an unknown type moves no card."""

from collections.abc import Iterable

from games.engine import Event, Seat
from games.engine.moves import CardId
from games.formats.records.facts import Facts, Fault, card_list, facts_of, quoted, require_same, surplus
from games.formats.records.places import PileCard, Places, off_the_top


class CardTracker:
    """Has a method `_on_TYPE` for each event that concerns cards, and `_shuffle_WHAT` for each shuffle."""

    def __init__(self, deck: Iterable[CardId], seats: Iterable[Seat]) -> None:
        self._deck = list(deck)
        self.places = Places(self._deck, seats)
        self._purging: Facts | None = None
        """Du Arsch names the specials first. They stay in the hand until the stock is shuffled."""
        self._looked_through: set[str] = set()
        self._has_counted = False
        self._mixers: list[Seat] = []
        self._mixed_hands: dict[Seat, list[CardId]] = {}

    def follow(self, event: Event) -> None:
        """Move the event's cards. Raises a `Fault` if one isn't where the event takes it from."""
        if step := getattr(self, f"_on_{event.type}", None):
            step(facts_of(event))

    def end_move(self) -> None:
        if self._mixers or self.places.picked:
            raise Fault("cards were taken up, and reach no hand")

    def _on_shuffled(self, facts: Facts) -> None:
        if not (shuffle := getattr(self, f"_shuffle_{facts.what}", None)):
            raise Fault(f"{quoted(facts.what)} is nothing that can be shuffled")
        shuffle(facts)

    def _shuffle_deck(self, facts: Facts) -> None:
        require_same(facts.cards, self.places.stock, "the deck")
        self.places.stock = list(facts.cards)

    def _shuffle_pile(self, facts: Facts) -> None:
        """Move the cards, which lie together in the pile, under what is left of the stock."""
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
        """Note what a shuffle leaves out as picked. That is allowed only after a look."""
        picked = surplus(before, after) if source in self._looked_through else []
        require_same(after + picked, before, f"the {source}")
        self.places.picked += picked
        self._looked_through.discard(source)

    def _on_deal_began(self, facts: Facts) -> None:
        self.places = Places(self._deck, self.places.seats)
        self._purging, self._looked_through, self._has_counted = None, set(), False

    def _on_looked(self, facts: Facts) -> None:
        self._looked_through.add(facts.source)

    def _on_dealt(self, facts: Facts) -> None:
        places, own = self.places, self.places.of(facts.seat)
        if self._mixers:
            self._mixed_hands[own.seat] = facts.cards
            if list(self._mixed_hands) == self._mixers:
                self._deal_mixed()
            return
        own.down += off_the_top(places.stock, facts.down)
        own.hand += off_the_top(places.stock, facts.cards, in_order=False)

    def _on_mixed(self, facts: Facts) -> None:
        places = self.places
        places.gone += places.mixed
        places.mixed, self._mixers, self._mixed_hands = [], facts.seats, {}
        for own in map(places.of, facts.seats):
            places.mixed += own.from_hand(list(own.hand))

    def _deal_mixed(self) -> None:
        """Deal the mixed hands out. No event says who got the picked cards, so each holder is tried."""
        places, hands = self.places, self._mixed_hands
        fault = Fault(f"nobody gets the picked {card_list(places.picked)}")
        for picker in [seat for seat, hand in hands.items() if not surplus(places.picked, hand)]:
            rest = list(places.mixed)
            try:
                for seat, hand in hands.items():
                    off_the_top(rest, surplus(hand, places.picked if seat == picker else []), in_order=False)
            except Fault as error:
                fault = error
                continue
            for seat, hand in hands.items():
                places.of(seat).hand += hand
            places.mixed, places.picked, self._mixers = rest, [], []
            return
        raise fault

    def _on_left_over(self, facts: Facts) -> None:
        left = self.places.mixed
        if facts.count != len(left) or (facts.card and [facts.card] != left):
            raise Fault(f"what is left over is {card_list(left)}")

    def _on_got_odd_card(self, facts: Facts) -> None:
        self.places.of(facts.seat).hand += off_the_top(self.places.mixed, _one(facts.card))

    def _on_drew(self, facts: Facts) -> None:
        places, picks = self.places, len(self.places.picked)
        require_same(facts.cards[:picks], places.picked, "the pick from the stock")
        places.of(facts.seat).hand += places.picked + off_the_top(places.stock, facts.cards[picks:])
        places.picked = []

    def _on_turned_up(self, facts: Facts) -> None:
        self.places.pile += map(PileCard, off_the_top(self.places.stock, facts.cards))

    def _on_laid(self, facts: Facts) -> None:
        (card,) = self.places.of(facts.seat).from_hand(_one(facts.card))
        face = facts.face if facts.face != card else None
        self.places.pile.append(PileCard(card, face, facts.seat))

    def _on_gave(self, facts: Facts) -> None:
        self.places.of(facts.seat).hand += self.places.of(facts.giver).from_hand(facts.cards)

    _on_handed = _on_gave

    def _on_shown(self, facts: Facts) -> None:
        require_same(facts.cards, self.places.of(facts.giver).hand, f"the hand of {facts.giver}")

    def _on_counted(self, facts: Facts) -> None:
        self._has_counted = True
        for seat, cards in facts.hands.items() if isinstance(facts.hands, dict) else ():
            require_same(cards, self.places.of(seat).hand, f"the hand of {seat}")

    def _on_deal_ended(self, facts: Facts) -> None:
        # After a count, a tie-break can have changed the hands that it has shown.
        if not self._has_counted:
            self._on_counted(facts)

    def _on_purged(self, facts: Facts) -> None:
        if missing := surplus(facts.cards, self.places.of(facts.seat).hand):
            raise Fault(f"the hand of {facts.seat} doesn't hold {card_list(missing)}")
        self._purging = facts

    def _lift(self, cards: list[CardId], positions: list[int]) -> list[PileCard]:
        if len(positions) != len(cards):
            raise Fault("it doesn't give one position for each card")
        return list(map(self.places.from_pile, cards, positions))

    def _on_took(self, facts: Facts) -> None:
        self.places.of(facts.seat).hand += [lying.card for lying in self._lift(facts.cards, facts.positions)]

    def _on_spoiled(self, facts: Facts) -> None:
        (lying,) = self._lift(_one(facts.lying), facts.positions)
        self.places.spoiled.append(PileCard(lying.card, facts.card))

    def _on_unspoiled(self, facts: Facts) -> None:
        places = self.places
        places.pile[:0] = [
            PileCard(each.card) for each in reversed(places.spoiled) if each.face == facts.card
        ]
        places.spoiled = [each for each in places.spoiled if each.face != facts.card]

    def _on_buried(self, facts: Facts) -> None:
        self.places.pile[:0] = map(PileCard, self.places.of(facts.seat).from_hand(_one(facts.card)))

    def _on_broke_tie(self, facts: Facts) -> None:
        if facts.drawn:
            self.places.of(facts.seat).hand += off_the_top(self.places.stock, _one(facts.card))
        else:
            self._on_buried(facts)

    def _on_resigned(self, facts: Facts) -> None:
        own = self.places.of(facts.seat)
        require_same(facts.cards, own.hand + own.up + own.blind(), f"seat {own.seat}")
        own.hand, own.up, own.down = [], [], []
        self.places.gone += facts.cards
        if self._purging and self._purging.seat == own.seat:
            self._purging = None

    def _on_went_out(self, facts: Facts) -> None:
        own = self.places.of(facts.seat)
        # An empty hand that is counted can draw for a tie-break before it goes out.
        if not self._has_counted:
            require_same([], own.hand + own.up + own.blind(), f"seat {own.seat}")

    def _on_faced_up(self, facts: Facts) -> None:
        own = self.places.of(facts.seat)
        own.up += own.from_hand(facts.cards)

    def _on_played(self, facts: Facts) -> None:
        own = self.places.of(facts.seat)
        take = own.from_up if facts.source == "up" else own.from_hand
        self.places.pile += map(PileCard, take(facts.cards))

    def _on_gambled(self, facts: Facts) -> None:
        (card,) = off_the_top(self.places.stock, _one(facts.card))
        self._turn_over(facts, card)

    def _on_flipped(self, facts: Facts) -> None:
        down, (card,) = self.places.of(facts.seat).down, _one(facts.card)
        if not 1 <= facts.slot <= len(down) or down[facts.slot - 1] != card:
            raise Fault(f"slot {facts.slot} of {facts.seat} doesn't hold {quoted(card)}")
        down[facts.slot - 1] = None
        self._turn_over(facts, card)

    def _turn_over(self, facts: Facts, card: CardId) -> None:
        if facts.to_hand:
            self.places.of(facts.seat).hand.append(card)
        else:
            self.places.pile.append(PileCard(card))

    def _on_spent(self, facts: Facts) -> None:
        """Take the cards from the top of the pile, or from beneath one that is about to be picked up."""
        places, count = self.places, len(facts.cards)
        for top in (len(places.pile), len(places.pile) - 1):
            if count <= top and places.pile_cards()[top - count : top] == facts.cards:
                del places.pile[top - count : top]
                places.gone += facts.cards
                return
        raise Fault(f"the top of the pile isn't {card_list(facts.cards)}")

    def _whole_pile(self, facts: Facts) -> list[CardId]:
        require_same(facts.cards, self.places.pile_cards(), "the pile")
        self.places.pile = []
        return facts.cards

    def _on_picked_up(self, facts: Facts) -> None:
        self.places.of(facts.seat).hand += self._whole_pile(facts)

    def _on_burned(self, facts: Facts) -> None:
        self.places.gone += self._whole_pile(facts)


def _one(card: CardId | None) -> list[CardId]:
    if card is None:
        raise Fault("it names no card")
    return [card]
