"""How the strong level answers what a chain asks of it."""

from games.bots.mad import wishes
from games.bots.mad.knowledge import Knowledge
from games.bots.offers import at_random
from games.engine.moves import CardId, Dice, Json, Move


def answer(known: Knowledge, offer: Json, dice: Dice) -> Move:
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
