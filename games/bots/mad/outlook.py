"""The hands once a forecast has come true, as far as a seat can tell."""

from collections import defaultdict
from itertools import product

from games.bots.mad import threats, weights, wishes
from games.bots.mad.foresight import Prospect
from games.bots.mad.knowledge import Knowledge
from games.bots.mad.worth import WORTH, effects_that
from games.engine.mad.cards import is_special, points
from games.engine.mad.imagining import UNKNOWN
from games.engine.mad.targets import neighbour
from games.engine.moves import CardId, Json, Seat

MOST_CARDS = 40
"""Beyond this, one amount is as bad as another."""
_MULTIPLIED = effects_that(lambda worth: worth.grows)
_NUISANCES = {effect: worth.nuisance for effect, worth in WORTH.items() if worth.nuisance} | {
    "look": weights.LOOK
}
_SHOWN_AS = {"skip": "skips", "ban": "banned"}


class Outlook:
    def __init__(self, known: Knowledge, prospect: Prospect) -> None:
        self.known, self.prospect = known, prospect
        self.hands = {seat: list(hand) for seat, hand in (known.hands | {known.seat: prospect.hand}).items()}
        self.setbacks: dict[Seat, float] = defaultdict(float)
        """What each seat suffers beside its cards."""
        self.direction: str = known.table["direction"]
        self.weekday: str = known.table["weekday"]
        self.spoiled = set(prospect.spoiled)
        self.next: Seat | None = None
        """Who is on turn, if not the seat after the last card."""
        self.skipped = [entry["seat"] for entry in prospect.forecast if entry["effect"] == "skip"]
        self.end: Json | None = None
        self._swapped: set[CardId] = set()
        lacks_number = threats.lacks_number({"forecast": prospect.forecast})
        for entry in prospect.forecast:
            effect, amount = entry["effect"], min(entry.get("amount") or 0, MOST_CARDS)
            if lacks_number and effect in _MULTIPLIED:
                amount = round(amount * weights.FACTOR)
            if effect in _NUISANCES:
                self.setbacks[entry["seat"]] += _NUISANCES[effect] * (amount or 1)
            if entry["seat"] in self.hands or not entry["seat"]:
                self._follow(entry, amount)

    def load(self, seat: Seat) -> float:
        """How far a seat is from going out."""
        hand = self.hands[seat]
        if not hand:
            return -weights.GOING_OUT
        return self.setbacks[seat] + self.known.weigh(hand, self.spoiled, self.weekday)

    def _follow(self, entry: Json, amount: int) -> None:
        seat = entry["seat"]
        match entry["effect"]:
            case "shed":
                rows = self.known.rows
                self.hands[seat] = sorted(self.hands[seat], key=lambda card: -points([card], rows))[amount:]
            case "give":
                self._hand_over(entry["from"], seat, amount, entry["picker"])
            case "collect":
                for giver in self.known.seats:
                    if giver != seat:
                        self._hand_over(giver, seat, amount, entry["picker"])
            case "purge":
                self._purge(seat)
            case "take":
                self._take(entry, amount)
            case "recall":
                self._take(entry, amount)
                self.next = seat
            case "swap":
                self._swap(entry)
            case "rotate":
                self._pass_round(self._ring(entry), entry["amount"], entry["picker"])
            case "mix":
                self._mix(entry)
            case "steal":
                self._steal(entry, amount)
            case "demand":  # It is no nuisance as far as its victim probably holds the colour.
                holds_it = 1 - wishes.cannot_follow(self.known, seat, entry["colour"])
                self.setbacks[seat] -= _NUISANCES["demand"] * holds_it
            case "relieve":
                self._relieve(entry["value"])
            case "lift":
                self.setbacks[entry["value"]] -= _NUISANCES["open"]
            case "unspoil":
                self.spoiled.discard(entry["value"])
            case "direction":
                self.direction = entry["value"]
            case "weekday":
                self.weekday = entry["value"]
            case "goes_on":
                self.next = seat
            case "end":
                self.end = entry
            case effect if effect in threats.CARDS_GAINED:
                self._draw(entry, amount)

    def _draw(self, entry: Json, amount: int) -> None:
        known, cards = self.known, [UNKNOWN] * amount
        if entry["picker"]:
            best_last = known.heaviest_first(known.unseen)
            # Some of those are in rivals' hands, so it counts on every second one only.
            cards = best_last[:: -2 if entry["picker"] == entry["seat"] else 2][:amount]
        self.hands[entry["seat"]] += cards

    def _hand_over(self, giver: Seat, to: Seat, amount: int, picker: Seat | None) -> None:
        """Hand cards over. A giver parts with its worst, and anybody else who picks takes the best."""
        if giver in self.hands:
            cards = self.known.heaviest_first(self.hands[giver])
            if picker and picker != giver:
                cards.reverse()
            self.hands[giver] = cards[amount:]
            self.hands[to] += cards[:amount]

    def _purge(self, seat: Seat) -> None:
        hand, rows, spoiled = self.hands[seat], self.known.rows, self.spoiled
        self.setbacks[seat] += weights.PURGED * hand.count(UNKNOWN)
        self.hands[seat] = [UNKNOWN if card and is_special(card, spoiled, rows) else card for card in hand]

    def _take(self, entry: Json, amount: int) -> None:
        pile = self.prospect.pile
        at = max((at for at, card in enumerate(pile) if card == entry["card"]), default=len(pile) - 1)
        beneath = pile[:at][::-1]
        if entry["picker"]:
            beneath = self.known.heaviest_first(beneath)[:: -1 if entry["picker"] == entry["seat"] else 1]
        if entry["seat"]:
            self.hands[entry["seat"]] += beneath[:amount]

    def _swap(self, entry: Json) -> None:
        """Swap hands clockwise, once for all the entries of one card."""
        if entry["card"] in self._swapped:
            return
        self._swapped.add(entry["card"])
        shares = [each for each in self.prospect.forecast if each.get("card") == entry["card"]]
        named = {seat for share in shares for seat in (share["seat"], share.get("from"))}
        self._pass_round([seat for seat in self.known.seats if seat in named], 1, entry["picker"])

    def _ring(self, entry: Json) -> list[Seat]:
        circle = self.known.circle(self.known.seat, self.direction)
        return [seat for seat in circle if seat not in entry["seats"]]

    def _pass_round(self, seats: list[Seat], distance: int, picker: Seat | None) -> None:
        """Pass the hands round, unless the seat that looks through Na gut would get a worse one."""
        if picker in seats and self.load(neighbour(seats, picker, -distance)) > self.load(picker):
            return
        self.hands |= {neighbour(seats, seat, distance): self.hands[seat] for seat in seats}

    def _mix(self, entry: Json) -> None:
        seats = [seat for seat in entry["seats"] if seat in self.hands]
        cards = [card for seat in seats for card in self.hands[seat]]
        if entry["picker"] in seats:
            seats.sort(key=lambda seat: seat != entry["picker"])
            cards = self.known.heaviest_first(cards)[::-1]
        elif cards:
            share = sum(self.known.burden(card) for card in cards) / len(seats)
            each = max(1, len(cards) // len(seats))
            for seat in seats:
                self.hands[seat] = [UNKNOWN] * each
                self.setbacks[seat] += share - each * self.known.average_burden
            return
        each = -(-len(cards) // max(1, len(seats)))
        for at, seat in enumerate(seats):
            self.hands[seat] = cards[at * each : (at + 1) * each]

    def _steal(self, entry: Json, amount: int) -> None:
        """Let each seat lose average cards and get others. The one who picks loses its worst."""
        known, seats = self.known, self._ring(entry)
        taken = {}
        for seat in seats:
            hand, count = self.hands[seat], min(amount, len(self.hands[seat]))
            average = sum(map(known.burden, hand)) / max(1, len(hand))
            worst = sum(map(known.burden, known.heaviest_first(hand)[:count]))
            taken[seat] = worst if seat == entry["picker"] else count * average
        for seat in seats:
            self.setbacks[seat] += taken[neighbour(seats, seat, 1)] - taken[seat]
            if not self.hands[seat] and self.hands[neighbour(seats, seat, 1)]:
                self.hands[seat] = [UNKNOWN]

    def _relieve(self, card: CardId) -> None:
        """Let Ach Nö end the skips, bans or demands that this card has left."""
        effects = ["skip" if each == "direction" else each for each in self.known.rows[card].effects]
        for seat, effect in product(self.known.seats, effects):
            shown = self.known.table["seats"][seat]
            count = len(shown["demands"]) if effect == "demand" else shown.get(_SHOWN_AS.get(effect), 0)
            self.setbacks[seat] -= count * _NUISANCES.get(effect, 0)
