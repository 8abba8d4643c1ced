"""What a seat knows of all the cards, and what each of them is worth to it."""

from collections import Counter
from collections.abc import Container, Iterable
from functools import cached_property, lru_cache, partial
from statistics import NormalDist, fmean

from games.bots.mad import threats, weights
from games.bots.mad.memory import Memory
from games.bots.mad.worth import WORTH
from games.engine import Variant
from games.engine.mad.cards import BA, SPOILED_DAY, ZU_TOLL, Card
from games.engine.mad.imagining import UNKNOWN
from games.engine.moves import CardId, Json, Seat
from games.engine.shapes import SUITS

Hands = dict[Seat, list[CardId]]
_COMING_BACK = ("take", *threats.TRADES)


class Knowledge:
    def __init__(self, view: Json, variant: Variant, memory: Memory) -> None:
        self.table: Json = view["table"]
        self.seat: Seat = self.table["you"]
        self.hand: list[CardId] = view["hand"]
        self.variant, self.memory = variant, memory
        self.rows = variant.mad_rules.cards
        self.seats = threats.seats_in(self.table)
        self.circle = partial(threats.circle, self.table)
        self.rivals = self.circle(self.seat)[:-1]

    @cached_property
    def hands(self) -> Hands:
        """The hand of each seat that is still in, with `UNKNOWN` for the cards that it hasn't seen."""
        return {seat: self.hand if seat == self.seat else self._guess(seat) for seat in self.seats}

    def _guess(self, rival: Seat) -> list[CardId]:
        shown = self.table["seats"][rival]
        known: list[CardId] = (shown["open"] or self.memory.held.get(rival, []))[: shown["cards"]]
        return known + [UNKNOWN] * (shown["cards"] - len(known))

    @cached_property
    def unseen(self) -> Counter[CardId]:
        """What the stock and the unknown cards are made of."""
        shown: Counter[CardId] = Counter(laid["card"] for laid in self.table["pile"])
        seen = Counter(self.memory.pile) | shown
        seen.update(card for hand in self.hands.values() for card in hand)
        return (Counter(self.variant.deck) - seen) or Counter(self.variant.deck)

    @cached_property
    def unseen_colours(self) -> Counter[str | None]:
        return Counter([self.rows[card].colour for card in self.unseen.elements()])

    @cached_property
    def unseen_points(self) -> NormalDist:
        """The points to expect of one unseen card."""
        values = [self.rows[card].points for card in self.unseen.elements()]
        mean = fmean(values)
        return NormalDist(mean, fmean((value - mean) ** 2 for value in values) ** 0.5)

    @cached_property
    def importance(self) -> dict[Seat, float]:
        """How much each rival matters. The shares add up to 1."""
        shares = {seat: 1 / (len(self.hands[seat]) + weights.CLOSENESS) for seat in self.rivals}
        return {seat: share / sum(shares.values()) for seat, share in shares.items()}

    @cached_property
    def average_burden(self) -> float:
        total = sum(self.burden(card) * copies for card, copies in self.unseen.items())
        return total / self.unseen.total() + weights.UNSEEN

    def burden(self, card: CardId, spoiled: Container[CardId] | None = None, weekday: str = "") -> float:
        """How hard the card is to get rid of, less what it is good for. By default, as things stand."""
        if card == UNKNOWN:
            return self.average_burden
        row = self.rows[card]
        is_spoiled = card in (self.table["spoiled"] if spoiled is None else spoiled)
        if is_spoiled and row.wild:
            return weights.DEAD if card == ZU_TOLL else weights.WILD
        if day := SPOILED_DAY if is_spoiled else row.day:
            return weights.RARELY_FITS if day == (weekday or self.table["weekday"]) else weights.DEAD
        return _burden(row)

    def weigh(self, hand: list[CardId], spoiled: Container[CardId] | None = None, weekday: str = "") -> float:
        """The burden of a whole hand. Wilds help only while there are other cards to get rid of."""
        burdens = sorted(self.burden(card, spoiled, weekday) for card in hand if card != UNKNOWN)
        helpful = 1 + len(hand) - sum(burden < weights.SURPLUS for burden in burdens)
        firsts = enumerate(burdens[:helpful])
        seen = sum(burden * (weights.SATED**at if burden < 0 else 1) for at, burden in firsts)
        seen += sum(max(burden, weights.SURPLUS) for burden in burdens[helpful:])
        return seen + (len(hand) - len(burdens)) * self.average_burden

    def heaviest_first(self, cards: Iterable[CardId]) -> list[CardId]:
        return sorted(cards, key=self.burden, reverse=True)


@lru_cache(maxsize=1024)
def _burden(row: Card) -> float:
    if row.never_played:
        return weights.RARELY_FITS if row.wild else weights.DEAD
    if not row.special:
        base = weights.NUMBER if row.colour in SUITS else weights.RARELY_FITS
        return base + weights.PER_POINT * min(row.points, weights.MOST_POINTS)
    if row.effect in _COMING_BACK and not row.optional:
        return weights.COMES_BACK
    if not row.wild:
        return weights.COLOURED - WORTH["give"].reserve * (row.effect == "give")
    uses = weights.ANSWERS.get(row.answer or "", 0) + WORTH[row.effect].reserve
    return weights.WILD - uses - weights.BLITZABLE * row.blitz - weights.ANY_CARD * (row.kind == BA)
