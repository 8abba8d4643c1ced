"""How the easy level, playouts and plans choose among the ways to lay one card."""

from collections.abc import Container

from games.engine.moves import CardId, Json, Move
from games.engine.shithead.cards import Rules


def cost(cards: list[CardId], held: int, rules: Rules) -> tuple[bool, int]:
    """Sort the ways: many ordinary cards at once, trumps singly, and a wild along only to shed all `held`."""
    first = rules.ranks[cards[0]]
    wastes_wild = len(cards) < held and not first.wild and not rules.wilds.isdisjoint(cards)
    return wastes_wild, len(cards) if first.trump else -len(cards)


def best_name(allowed: Container[CardId], rules: Rules) -> CardId:
    """Name a wild: as a rank that burns or forces a pick-up, and else as the one that is hardest to beat."""

    def worth(card: CardId) -> tuple[bool, bool, int]:
        rank = rules.ranks[card]
        return rank.burns or rank.pickup, not rank.special, rank.value

    return max((card for card in rules.nameable if card in allowed), key=worth)


def named(offer: Json, rules: Rules) -> Move:
    """The move of an offer to lay cards, with a name for wilds."""
    move: Move = offer["move"]
    names = offer["fields"].get("as")
    return move | {"as": best_name(names["one_of"], rules)} if names else move
