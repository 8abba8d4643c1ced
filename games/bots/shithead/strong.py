"""The strong level: equal cards face up, and once the stock is gone, the play that ends best.

To find that, it deals the unseen cards at random, plays each choice out, and does so again and again.
"""

from itertools import combinations

from games.bots.shithead import easy
from games.bots.shithead.memory import Memory
from games.bots.shithead.playout import Holding, Playout
from games.engine import Variant
from games.engine.moves import CardId, Dice, Json, Move, Seat, any_of
from games.engine.shithead.cards import Rules, in_order

MOST_TURNS = 4000
"""The imagined turns after which no new deal is begun. A limit in time would make games unrepeatable."""
MOST_DEALS = 60
MOST_CHOICES = 8
MOST_CANDIDATES = 12
"""Of a larger hand, only so many cards are considered for the face-up row."""
HEAD_START = 1.5
"""The games by which another play must beat the cheapest, since one may be luck."""


def decide(view: Json, dice: Dice, variant: Variant, memory: Memory) -> Move:
    rules = variant.shithead_rules
    if view["table"]["question"]:
        return {"type": "choose", "cards": _face_up(view["hand"], rules)}
    choices = _choices(view, rules)
    if len(choices) < 2 or view["table"]["stock"]:
        return easy.decide(view, dice, variant)
    known, unseen = memory.hands(view), memory.unseen(view, variant)
    pile, faces, playout = view["table"]["pile"], view["table"].get("faces"), Playout(rules)
    scores, turns = [HEAD_START] + [0.0] * (len(choices) - 1), 0
    for _ in range(MOST_DEALS):
        holdings = _deal(view["table"], known, unseen, variant, dice)
        for number, move in enumerate(choices):
            ending = playout.run(holdings, pile, move["cards"], faces)
            scores[number] += ending.worth
            turns += ending.turns * playout.effort
        if turns >= MOST_TURNS:
            break
    return choices[scores.index(max(scores))]


def _face_up(hand: list[CardId], rules: Rules) -> list[CardId]:
    """Choose the face-up cards: equal ones before high ones, since they go in one turn."""
    ordered = in_order(hand, rules)
    candidates = in_order(sorted(ordered, key=ordered.count)[-MOST_CANDIDATES:], rules)
    choices = combinations(candidates, rules.options.table_cards)
    return list(max(choices, key=lambda cards: (-len(set(cards)), sum(map(ordered.index, cards)))))


def _choices(view: Json, rules: Rules) -> list[Move]:
    """The plays to try: the cheapest first, and of each rank one card or all, and its longest run."""
    plays = easy.plays(view, rules)
    extended = {tuple(move["cards"][:-1]) for move in plays}
    others = [move for move in plays[1:] if _is_worth_trying(move["cards"], extended)]
    return (plays[:1] + others)[:MOST_CHOICES]


def _is_worth_trying(cards: list[CardId], extended: set[tuple[CardId, ...]]) -> bool:
    return len(cards) == 1 or tuple(cards) not in extended


def _deal(
    table: Json, known: dict[Seat, list[CardId]], unseen: list[CardId], variant: Variant, dice: Dice
) -> list[Holding]:
    """One way in which the cards may lie, from our seat on in the order of play."""
    left, rules = list(unseen), variant.shithead_rules

    def draw() -> CardId:
        """Draw from the whole deck once no card is left: a case can hold more cards than its deck."""
        return left.pop(dice.randrange(len(left))) if left else any_of(dice, variant.cards())

    seats = list(table["seats"])[:: 1 if table["direction"] == "clockwise" else -1]
    ours = seats.index(table["you"])
    holdings = []
    for seat in seats[ours:] + seats[:ours]:
        shown = table["seats"][seat]
        hand = known[seat] + [draw() for _ in range(shown["cards"] - len(known[seat]))]
        down = [draw() for _ in shown["down"]]
        holdings.append((in_order(hand, rules), in_order(shown["up"], rules), down))
    return [holding for holding in holdings if any(holding)]
