"""The end of a game, played out in the head.

It knows every power, but no blitz and no stock, and it makes no events or offers. That makes it many times
faster than a table. A test holds the two to the same course.
"""

from msgspec import Struct

from games.engine.moves import CardId
from games.engine.shithead.cards import Rules, burns, to_beat

LONGEST = 200
"""The turns after which a playout counts as lost."""

Holding = tuple[list[CardId], list[CardId], list[CardId]]
"""A seat's hand and face-up cards, both from low to high, and its blind cards."""


class Ending(Struct, frozen=True):
    worth: float
    """From 0 to 1: whether the first seat won or, where the game goes on, the share that it left behind."""
    turns: int


class Playout:
    """Plays endings out. After the first play, every seat lays its lowest cards, as the easy level does."""

    def __init__(self, rules: Rules) -> None:
        self.rules, self.height = rules, rules.place.__getitem__
        self.anything = rules.fitting[None]
        self.after = {bar: rules.fitting[to_beat([bar], rules)] for bar in rules.ranks}

    def run(self, holdings: list[Holding], pile: list[CardId], first: list[CardId]) -> Ending:
        """Play to the end. `holdings` is in the order of play, from our seat, which lays `first`."""
        rules, options, ranks = self.rules, self.rules.options, self.rules.ranks
        circle = [(list(hand), list(up), list(down)) for hand, up, down in holdings]
        ours, pile, at, step = circle[0], list(pile), 0, 1
        fitting = rules.fitting[to_beat(pile, rules)]
        for turn in range(1, LONGEST):
            holding = circle[at]
            laid = self._lay(holding, pile, fitting, first if turn == 1 else None)
            if not laid:
                self._pick_up(holding, pile)
                fitting, at = self.anything, (at + step) % len(circle)
                continue
            rank = ranks[card := pile[-1]]
            burnt = burns(pile, rules)
            if burnt:
                fitting, pile = self.anything, []
            elif not rank.invisible:
                fitting = self.after[card]
            if rank.reverse:
                step = -step
            skips = laid if rank.skip and not burnt else 0
            if any(holding):
                if not (burnt or rank.again):
                    at = (at + step * (min(1 + skips, len(circle)) if skips else 1)) % len(circle)
            elif holding is ours:
                return Ending((len(circle) - 1) / (len(holdings) - 1), turn)
            elif options.ends_at == "first" or len(circle) == 2:
                return Ending(0, turn)
            else:
                del circle[at]
                at = (at - (step < 0) + step * min(skips, len(circle) - 1)) % len(circle)
        return Ending(0, LONGEST)

    def _lay(
        self, holding: Holding, pile: list[CardId], fitting: frozenset[CardId], chosen: list[CardId] | None
    ) -> int:
        """Make a seat's play. Return the number of cards laid, or 0 if it has to pick up."""
        hand, up, down = holding
        source = hand or up
        for card in chosen or source or down[-1:]:
            if card not in fitting:
                continue
            rank = self.rules.ranks[card]
            copies = len(chosen) if chosen else 1 if rank.always or not source else source.count(card)
            if self.rules.options.no_special_finish and rank.special and copies == sum(map(len, holding)):
                copies -= 1
            if source:
                start = source.index(card)
                del source[start : start + copies]
            elif copies:
                down.pop()
            pile += [card] * copies
            return copies
        return 0

    def _pick_up(self, holding: Holding, pile: list[CardId]) -> None:
        hand, up, down = holding
        if not (hand or up):
            hand.append(down.pop())
        elif not hand and pile and self.rules.options.face_up_joins_pickup:
            hand.append(up.pop(0))
        hand += pile
        hand.sort(key=self.height)
        pile.clear()
