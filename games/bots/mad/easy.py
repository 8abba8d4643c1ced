"""The easy level: shed cards, aim at whoever is closest to going out, and answer what hurts."""

from collections import Counter
from collections.abc import Mapping
from statistics import fmean
from typing import Any

from games.bots.mad import scores, threats
from games.bots.mad.worth import WORTH
from games.bots.offers import at_random
from games.engine import Variant
from games.engine.mad.cards import ANTIJOKER, BA, CARDS, SPECIAL_POINTS, ZU_TOLL, Card, points
from games.engine.mad.counting import SAFE_POINTS
from games.engine.mad.piles import without
from games.engine.moves import CardId, Dice, Json, Move, Seat
from games.engine.shapes import SUITS

AVERAGE_POINTS = 4.2
"""Of a card in the full deck."""
EVEN_CHANCE = 0.5
NEVER = -100.0
ENDGAME_CARDS = 2
"""It keeps its Joker until some hand is this small: a game that ends in its second round is no fun."""
REASON = "Grrr!"
"""For Du Arsch. Every seat reads it, whatever its language."""


def _average_points(variant: Variant) -> float:
    """A card's points: those of the full deck, unless the variant has other numbers or points."""
    if not (variant.numbers or variant.mad_rules.has_further_numbers):
        return AVERAGE_POINTS
    rows = variant.mad_rules.cards
    return fmean([rows[card].points for card in variant.deck], list(variant.deck.values()))


class Sight:
    """One seat's view, and what the easy level makes of it."""

    def __init__(self, view: Json, variant: Variant | None) -> None:
        self.table: Json = view["table"]
        self.seat: Seat = self.table["you"]
        self.hand: list[CardId] = view["hand"]
        self.rows = variant.mad_rules.cards if variant else CARDS
        self.average_points = _average_points(variant) if variant else AVERAGE_POINTS
        order = [seat for seat in threats.circle(self.table, self.seat) if seat != self.seat]
        self.rivals: dict[Seat, int] = {seat: self.table["seats"][seat]["cards"] for seat in order}
        """Each rival's number of cards, in the order of play."""

    def row(self, card: CardId) -> Card:
        """A card's row. Without the variant, all that is known of a new card is the colour in its id."""
        if card in self.rows:
            return self.rows[card]
        colour = card.partition("-")[0]
        return Card(kind=card, colour=colour) if colour in SUITS else Card(kind=card, wild=True)

    def is_dead(self, card: CardId) -> bool:
        """Whether the card hardly ever fits."""
        row = self.row(card)
        if card in self.table["spoiled"]:
            return not row.wild or card == ZU_TOLL
        return not row.wild and row.colour is None

    def would_lose_count(self, ender: CardId, held: list[CardId]) -> bool:
        """Whether it would probably lose if `ender` ended the game while it holds these cards."""
        enders = [entry["seat"] for entry in self.table["forecast"] if entry["effect"] == "end"]
        counted = {
            seat: cards * self.average_points
            for seat, cards in self.rivals.items()
            if cards or seat in enders
        }
        own, guesses = points(held, self.rows), counted.values()
        if "match" in self.table and scores.ends_match(self.table, counted | {self.seat: own}, ender):
            return scores.after_count(self.table, counted | {self.seat: own}, ender) > EVEN_CHANCE
        if own == SAFE_POINTS or not guesses:
            return own != SAFE_POINTS
        margin = SPECIAL_POINTS
        return own < min(guesses) + margin if ender == ANTIJOKER else own > max(guesses) - margin

    def is_deadlocked(self) -> bool:
        """Whether it holds a dead card, and has only one rival left."""
        return len(self.rivals) == 1 and any(map(self.is_dead, self.hand))

    def harm(self) -> float:
        """What the open chain would cost this seat, in cards."""
        return sum(self._harm(entry) for entry in self.table["forecast"])

    def _harm(self, entry: Json) -> float:
        effect = entry["effect"]
        if self.seat not in entry["hits"]:
            return 0
        if effect == "end":
            return 20 * (self.would_lose_count(entry["card"], self.hand) and not self.is_deadlocked())
        if effect in threats.TRADES:
            return max(0, self.rivals.get(entry.get("from", ""), max(self.rivals.values())) - len(self.hand))
        if entry["seat"] != self.seat:
            # It is hit only by a look through Na gut, or loses as many cards as it gets.
            return 0
        return float(entry["amount"] if effect in threats.CARDS_GAINED else effect in threats.NUISANCES)


def decide(view: Json, dice: Dice, variant: Variant) -> Move | None:
    sight, offers = Sight(view, variant), view["offers"]
    if offers[0]["move"]["type"] in ("look", "choose"):
        return fill(view, offers[0], dice, variant)
    harm = sight.harm()
    best = max(offers, key=lambda offer: _worth(sight, offer, harm))
    if _worth(sight, best, harm) < 0 and sight.seat not in sight.table["asked"]:
        return None
    move, rivals = fill(view, best, dice, variant), sight.rivals
    if isinstance(target := move.get("target"), str) and target in rivals:
        # Of equals it hits the next to play. By the alphabet it would always be the host.
        allowed = best["fields"]["target"]["one_of"]
        move["target"] = min((seat for seat in rivals if seat in allowed), key=rivals.__getitem__)
    return move


def _worth(sight: Sight, offer: Json, harm: float) -> float:
    """How much it likes an offer: above 0 if it beats drawing or passing."""
    move = offer["move"]
    if "cards" not in move:
        return 0.5 if move["type"] == "draw" else 0
    card: CardId = move["cards"][0]
    face = move.get("as", card)
    on_turn = move["type"] == "play"
    worth = _worth_on_turn(sight, move, face) if on_turn else _worth_in_answer(sight, move, face, harm)
    late_wish: bool = sight.row(face).wish == "named_or_late" and "colour" not in offer["fields"]
    return worth - 1.5 * (card == BA) + 0.1 * late_wish


def _worth_on_turn(sight: Sight, move: Move, face: CardId) -> float:
    card = sight.row(face)
    rest, fewest = without(sight.hand, move["cards"]), min(sight.rivals.values())
    is_plain = move.get("plain") or face in sight.table["spoiled"]
    if card.effect in threats.TRADES and not is_plain:
        gain = _gain_by_trade(sight, card)
        return 8 + 2 * gain if gain > 0 else 1
    if card.effect == "take" and not is_plain:
        return 2
    if not card.wild:
        backing: int = sum(sight.row(each).colour == card.colour for each in rest)
        return 10 + 0.3 * backing + 5 * (card.colour in (None, "purple")) + 3 * (card.effect == "give")
    if is_plain:
        return 3
    if card.effect == "end":
        is_endgame = min(len(rest), fewest) <= ENDGAME_CARDS
        is_due = sight.is_deadlocked() or (is_endgame and not sight.would_lose_count(face, rest))
        return 8 if is_due else NEVER
    if card.effect == "spoil":
        # Each kind that is spoiled leaves cards that nobody can go out with.
        return 2
    if card.answer or card.blitz:
        return 4
    return 12 if card.aim in ("target", "next", "others") and fewest <= 2 else 6


def _worth_in_answer(sight: Sight, move: Move, face: CardId, harm: float) -> float:
    card, table = sight.row(face), sight.table
    if not card.special and move["type"] == "blitz":
        return _worth_of_a_number(sight, move, face, harm)
    if len(sight.hand) == 1 and card.effect not in ("take", *threats.TRADES, "end"):
        return 20
    if move["type"] == "defend":
        return harm * (0.3 if card.answer == "hmpf" else 1) + bool(card.colour) if harm else -1
    if card.effect == "revive":
        return 9
    if WORTH[card.effect].stops or card.answer == "blitzableiter":
        return harm - 1.5 if move.keys() <= {"type", "cards", "as"} else -1
    hurts_rival = any(entry["effect"] in threats.CARDS_GAINED for entry in table["forecast"])
    if card.answer in ("potz-blitz", "x-mal"):
        return 1 if hurts_rival and not harm else -1
    if card.answer == "na-gut":
        return 1 if harm and hurts_rival else -1
    if card.effect == "take":
        # It sheds no card, and two seats would take each other's for ever.
        return -1
    attacks = card.blitz and card.aim != "beneath" and card.effect in threats.CARDS_GAINED
    return 1 if attacks or (card.colour and (table["free"] or card.effect not in threats.TRADES)) else -1


def _worth_of_a_number(sight: Sight, move: Move, face: CardId, harm: float) -> float:
    """As X-Mal's number, which goes by its face, or on its twin, where it has its effect."""
    card = sight.row(face)
    if threats.lacks_number(sight.table):
        return -1 if harm and card.number not in (0, 1) else 5
    if len(sight.hand) > 1 and WORTH[card.effect].backfires:
        is_gain = card.effect in threats.TRADES and _gain_by_trade(sight, card) > 0
        return 5 if is_gain and not sight.table["forecast"] else -1
    return 5


def _gain_by_trade(sight: Sight, card: Card) -> float:
    """How many cards fewer it expects to hold, if it lays this one and trades the rest."""
    sizes = sight.rivals.values()
    return len(sight.hand) - 1 - (fmean(sizes) if card.effect == "rotate" else min(sizes))


def fill(view: Json, offer: Mapping[str, Any], dice: Dice, variant: Variant | None = None) -> Move:
    """Fill an offer with sensible choices."""
    sight = Sight(view, variant)
    move, fields = at_random(offer, dice), offer["fields"]
    rivals, hand = sight.rivals, sight.hand
    held = Counter(sight.row(card).colour for card in hand)
    if "colour" in fields:
        move["colour"] = max(fields["colour"]["one_of"], key=held.__getitem__)
    if seats := fields.get("target", {}).get("one_of"):
        move["target"] = min(seats, key=lambda seat: (seat not in rivals, rivals.get(seat)))
    elif "target" in fields:
        allowed = [seat for seat in rivals if seat in fields["target"]["pick_from"]]
        move["target"] = [sight.seat, min(allowed, key=rivals.__getitem__)]
    if "reason" in fields:
        move["reason"] = REASON
    if "factor" in fields:
        move["factor"] = 0 if sight.harm() else max(fields["factor"]["one_of"])
    if "swap" in fields and (look := sight.table["look"]):
        move["swap"] = "yes" if len(look["cards"]) <= len(hand) else "no"
    if "cards" in fields:
        question = sight.table["question"] or {}
        for_itself = question.get("kind") == "pick" and question["to"] == sight.seat
        pool = fields["cards"]["pick_from"]
        ranked = sorted(pool, key=lambda card: _usefulness(sight.row(card)), reverse=for_itself)
        move["cards"] = ranked[: fields["cards"]["max"]]
    return move


def _usefulness(row: Card) -> int:
    return 3 if row.wild else 2 if row.special else int(row.colour not in (None, "purple"))
