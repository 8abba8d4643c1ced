"""The strong level: it tries each move in its head, and makes the one that leaves it best placed."""

from games.bots.mad import odds, weights, wishes
from games.bots.mad.candidates import candidates
from games.bots.mad.foresight import Foresight, Prospect
from games.bots.mad.knowledge import Knowledge
from games.bots.mad.memory import Memory
from games.bots.mad.odds import Ambush
from games.bots.mad.outlook import Outlook
from games.bots.offers import at_random, is_on_turn
from games.engine import Variant
from games.engine.mad.imagining import UNKNOWN
from games.engine.moves import CardId, Dice, Json, Move, Seat

MOST_EFFORT = 3000
"""The moves tried, times the cards and entries to work out for each. A limit in time would not repeat."""


def decide(view: Json, dice: Dice, variant: Variant, memory: Memory) -> Move | None:
    known, offers = Knowledge(view, variant, memory), view["offers"]
    if offers[0]["move"]["type"] in ("look", "choose"):
        return _answer(known, offers[0], dice)
    idle = next((offer["move"] for offer in offers if "cards" not in offer["move"]), None)
    moves = _as_many_as_can_be_tried(known, list(candidates(known, offers)))
    if not moves:
        return idle
    on_turn = is_on_turn(known.table)
    if on_turn and len(moves) == 1 and not (idle and known.rows[moves[0]["cards"][0]].effect != "number"):
        return moves[0]
    foresight, ambush = Foresight(known), Ambush(known)
    worths = [_worth(known, foresight.after(move), ambush) for move in moves]
    best = moves[worths.index(max(worths))]
    if on_turn and idle is None:
        return best
    margin = -_reluctance(known, idle) if on_turn and idle else weights.RESTRAINT
    return best if max(worths) > _worth(known, foresight.as_it_stands(), ambush) + margin else idle


def _as_many_as_can_be_tried(known: Knowledge, moves: list[Move]) -> list[Move]:
    """Thin the moves out evenly where trying all would take too long."""
    effort = len(moves) * (1 + len(known.table["chain"]) + len(known.table["forecast"]))
    return moves[:: 1 + effort // MOST_EFFORT]


def _reluctance(known: Knowledge, idle: Move) -> float:
    """What it costs to draw or pass while a card fits."""
    if known.memory.turns >= weights.PATIENCE:
        return weights.LOSING
    more = weights.DRAWING_ON * (idle["type"] == "draw" and known.variant.mad_rules.options.draw_until_fits)
    if all(len(known.hands[rival]) >= len(known.hand) for rival in known.rivals):
        return weights.DRAWING_AHEAD + more
    return weights.DRAWING + more if idle["type"] == "draw" else weights.PASSING


def _worth(known: Knowledge, prospect: Prospect, ambush: Ambush) -> float:
    outlook = Outlook(known, prospect)
    if outlook.end:
        return _worth_of_the_end(known, outlook, outlook.end) + weights.LOSING * ambush.guard(known.hand)
    worth = _standing(known, {seat: outlook.load(seat) for seat in known.seats})
    if hand := outlook.hands[known.seat]:
        worth += _worth_of_the_order(known, outlook) + weights.LOSING * ambush.guard(hand)
    return worth - weights.COMEBACK * _may_come_back(known, prospect)


def _standing(known: Knowledge, loads: dict[Seat, float]) -> float:
    """How far ahead it is: the rivals' loads, less its own."""
    return sum(known.importance[rival] * loads[rival] for rival in known.rivals) - loads[known.seat]


def _worth_of_the_order(known: Knowledge, outlook: Outlook) -> float:
    """What it is worth who plays before its next turn, and on which colour."""
    me, order = known.seat, known.circle(outlook.prospect.after, outlook.direction)
    if outlook.next in order:
        first = order.index(outlook.next)
        order = order[first:] + order[:first]
    before_me = [seat for seat in order[: order.index(me)] if outlook.hands[seat]]
    playing = [seat for seat in before_me if seat not in outlook.skipped]
    held = [card for card in outlook.hands[me] if card != UNKNOWN]
    waiting = weights.TURN * sum(known.importance[rival] for rival in before_me)
    return wishes.worth(known, outlook.prospect.colour, held, playing) - waiting


def _worth_of_the_end(known: Knowledge, outlook: Outlook, end: Json) -> float:
    """What a count of points is worth, against playing on from here."""
    loads = {seat: known.weigh(hand) for seat, hand in known.hands.items()}
    playing_on = odds.of_losing_by_playing_on(known, loads)
    if known.memory.turns >= weights.PATIENCE:
        playing_on = 2
    elif end["seat"] == known.seat:
        is_endgame = known.table["out"] or min(map(len, outlook.hands.values())) <= weights.ENDGAME_CARDS
        is_time = is_endgame or odds.ends_the_match(known, outlook.hands, end)
        boldness = weights.BOLDNESS_IN_A_MATCH if "match" in known.table else weights.BOLDNESS
        playing_on = playing_on * boldness if is_time else -1
    counted = odds.of_losing_the_count(known, outlook.hands, end)
    spent = len(known.hand) - len(outlook.prospect.hand)
    return _standing(known, loads) + weights.LOSING * (playing_on - counted) - weights.RESTRAINT * spent


def _may_come_back(known: Knowledge, prospect: Prospect) -> bool:
    """Whether its card newly hits a rival who is known to hold a Verteidiger."""
    hit = {seat for each in prospect.forecast if each not in known.table["forecast"] for seat in each["hits"]}
    held = [card for rival in known.rivals if rival in hit for card in known.hands[rival] if card != UNKNOWN]
    return any(known.rows[card].answer == "verteidiger" for card in held)


def _answer(known: Knowledge, offer: Json, dice: Dice) -> Move:
    """Fill the offer of a question. A throw is left to chance, since nothing does better."""
    move, fields = at_random(offer, dice), offer["fields"]
    if "colour" in fields:
        move["colour"] = wishes.best(known, fields["colour"]["one_of"], known.hand)
    if "swap" in fields:
        look = known.table["look"]
        is_lighter = not look or known.weigh(look["cards"]) < known.weigh(known.hand)
        move["swap"] = "yes" if is_lighter else "no"
    if "cards" in fields:
        move["cards"] = _ranked(known, offer)[: fields["cards"]["max"]]
    return move


def _ranked(known: Knowledge, offer: Json) -> list[CardId]:
    """The cards on offer, first choice first: the best for itself, the worst for a rival.

    For spoiling, the kinds that it holds come last.
    """
    question, pool = known.table["question"], offer["fields"]["cards"]["pick_from"]
    if question["effect"] == "spoil":
        return sorted(pool, key=lambda card: (card in known.hand, known.unseen[card]))
    if question["to"] == known.seat:
        return sorted(pool, key=known.burden)
    colours = [known.rows[card].colour for card in known.hand]
    # Of two like cards, the one whose colour it holds less of goes.
    return sorted(pool, key=lambda card: (-round(known.burden(card)), colours.count(known.rows[card].colour)))
