"""MAD for the computer: shed cards, aim at whoever is closest to going out, and answer what hurts."""

from collections import Counter
from dataclasses import dataclass

from games.bots import threats
from games.bots.offers import at_random
from games.engine.mad.cards import ANTIJOKER, BA, CARDS, SPECIAL_POINTS, points
from games.engine.mad.counting import SAFE_POINTS
from games.engine.moves import CardId, Dice, Json, Move, Seat

AVERAGE_POINTS = 4.2
"""Of a card in the full deck."""
NEVER = -100.0
ENDGAME_CARDS = 2
"""It keeps its Joker until some hand is this small: a game that ends in its second round is no fun."""
REASON = "⚡"
"""For Du Arsch. Every seat reads it, whatever its language."""
_CARDS_GAINED = ("draw", "give", "collect", "recall")
_NUISANCES = ("skip", "ban", "demand", "open", "purge")
_TRADES = ("swap", "rotate", "mix")


@dataclass
class Sight:
    """One seat's view, and what the computer makes of it."""

    seat: Seat
    hand: list[CardId]
    table: Json

    @property
    def rivals(self) -> dict[Seat, int]:
        """Their numbers of cards."""
        seats = self.table["seats"]
        return {seat: seats[seat]["cards"] for seat in threats.seats_in(self.table) if seat != self.seat}

    def would_lose_count(self, ender: CardId, held: list[CardId]) -> bool:
        own, guesses = points(held), [cards * AVERAGE_POINTS for cards in self.rivals.values()]
        margin = SPECIAL_POINTS
        return own != SAFE_POINTS and (
            own < min(guesses) + margin if ender == ANTIJOKER else own > max(guesses) - margin
        )

    def harm(self) -> float:
        """What the open chain would cost this seat, in cards."""
        total = 0.0
        for entry in self.table["forecast"]:
            effect, hit = entry["effect"], entry["seat"] == self.seat
            if effect == "end":
                total += 20 * (not hit and self.would_lose_count(entry["card"], self.hand))
            elif effect in _TRADES and (hit or effect == "rotate" or self.seat in entry.get("seats", ())):
                total += max(
                    0, self.rivals.get(entry.get("from", ""), max(self.rivals.values())) - len(self.hand)
                )
            elif hit:
                total += entry["amount"] if effect in _CARDS_GAINED else effect in _NUISANCES
        return total


def decide(view: Json, dice: Dice) -> Move | None:
    sight, offers = Sight(view["table"]["you"], view["hand"], view["table"]), view["offers"]
    if offers[0]["move"]["type"] in ("look", "choose"):
        return fill(view, offers[0], dice)
    harm = sight.harm()
    best = max(offers, key=lambda offer: _worth(sight, offer, harm))
    return (
        fill(view, best, dice)
        if _worth(sight, best, harm) >= 0 or sight.seat in sight.table["asked"]
        else None
    )


def _worth(sight: Sight, offer: Json, harm: float) -> float:
    """Above 0 for what beats drawing or passing."""
    move = offer["move"]
    if "cards" not in move:
        return 0.5 if move["type"] == "draw" else 0
    card: CardId = move["cards"][0]
    face = move.get("as", card)
    if move["type"] == "play":
        worth = _worth_on_turn(sight, offer, face)
    else:
        worth = _worth_in_answer(sight, move, face, harm)
    late_wish: bool = CARDS[face].wish == "named_or_late" and "colour" not in offer["fields"]
    return worth - 1.5 * (card == BA) + 0.1 * late_wish


def _worth_on_turn(sight: Sight, offer: Json, face: CardId) -> float:
    card, move = CARDS[face], offer["move"]
    rest = list(sight.hand)
    rest.remove(move["cards"][0])
    fewest = min(sight.rivals.values())
    if not card.wild:
        backing: int = sum(CARDS[each].colour == card.colour for each in rest)
        return (
            10 + 0.3 * backing + (5 if card.colour in (None, "purple") else 0) + (card.effect == "give") * 3
        )
    if move.get("plain") or face in sight.table["spoiled"]:
        return 3
    if card.effect == "end":
        is_endgame = min(len(rest), fewest) <= ENDGAME_CARDS
        return 8 if is_endgame and not sight.would_lose_count(face, rest) else NEVER
    if card.effect in _TRADES:
        gain = len(rest) - (
            sum(sight.rivals.values()) / len(sight.rivals) if card.effect == "rotate" else fewest
        )
        return 8 + 2 * gain if gain > 0 else 1
    if card.effect == "take":
        return 2
    if card.answer or card.blitz:
        return 4
    return 12 if card.aim == "target" and fewest <= 2 else 6


def _worth_in_answer(sight: Sight, move: Move, face: CardId, harm: float) -> float:
    card, table = CARDS[face], sight.table
    if not card.special:
        return -1 if harm and threats.lacks_number(table) and card.points > 1 else 5
    if len(sight.hand) == 1 and card.effect not in ("take", *_TRADES, "end"):
        return 20
    if move["type"] == "defend":
        return harm * (0.3 if card.answer == "mirror" else 1) + bool(card.colour) if harm else -1
    if card.effect == "revive":
        return 9
    if card.effect in ("undo", "spoil", "recall") or card.answer == "redirect":
        return harm - 1.5 if move.keys() <= {"type", "cards", "as"} else -1
    hurts_rival = any(entry["effect"] in _CARDS_GAINED for entry in table["forecast"])
    if card.answer in ("add", "times"):
        return 1 if hurts_rival and not harm else -1
    if card.answer == "pick":
        return 1 if harm and hurts_rival else -1
    return 1 if card.colour and table["free"] else -1


def fill(view: Json, offer: Json, dice: Dice) -> Move:
    """The offer with sensible choices."""
    sight = Sight(view["table"]["you"], view["hand"], view["table"])
    move, fields = at_random(offer, dice), offer["fields"]
    rivals, hand = sight.rivals, sight.hand
    held = Counter(CARDS[card].colour for card in hand)
    if "colour" in fields:
        move["colour"] = max(fields["colour"]["one_of"], key=held.__getitem__)
    if "one_of" in fields.get("target", {}):
        move["target"] = min(fields["target"]["one_of"], key=lambda seat: rivals.get(seat, len(CARDS) ** 2))
    elif "target" in fields:
        move["target"] = [sight.seat, min(rivals, key=rivals.__getitem__)]
    if "reason" in fields:
        move["reason"] = REASON
    if "factor" in fields:
        move["factor"] = 0 if sight.harm() else max(fields["factor"]["one_of"])
    if "swap" in fields and (look := sight.table["look"]):
        move["swap"] = "yes" if len(look["cards"]) <= len(hand) else "no"
    if "cards" in fields:
        question = sight.table["question"] or {}
        for_itself = question.get("kind") == "pick" and question["to"] == sight.seat
        ranked = sorted(fields["cards"]["pick_from"], key=_usefulness, reverse=for_itself)
        move["cards"] = ranked[: fields["cards"]["max"]]
    return move


def _usefulness(card: CardId) -> int:
    row = CARDS[card]
    return 3 if row.wild else 2 if row.special else int(row.colour not in (None, "purple"))
