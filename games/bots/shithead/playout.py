"""The end of a game, played out in the head.

It knows every power, but no blitz and no stock, and it makes no events or offers. That makes it many times
faster than a table. A test holds the two to the same course.
"""

from msgspec import Struct

from games.bots.shithead import thrift
from games.engine.moves import CardId
from games.engine.shithead.cards import Rules, effect, forcing, to_beat
from games.engine.shithead.together import is_run, laid_as, led_by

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
        self.effort = 3 if rules.mixes else 1
        """About how much longer a turn takes with runs or wilds."""

    def run(
        self,
        holdings: list[Holding],
        pile: list[CardId],
        first: list[CardId],
        faces: list[CardId] | None = None,
    ) -> Ending:
        """Play to the end. `holdings` is in the order of play, from our seat, which lays `first`.

        `faces` is what the pile counts as, if it holds a wild.
        """
        rules, options = self.rules, self.rules.options
        circle = [(list(hand), list(up), list(down)) for hand, up, down in holdings]
        ours, pile, faces, at, step = circle[0], list(pile), list(faces or pile), 0, 1
        fitting = rules.fitting[to_beat(faces, rules)]
        for turn in range(1, LONGEST):
            holding = circle[at]
            if rules.wilds and self._flips_a_wild(holding, fitting):
                continue
            laid = self._lay(holding, fitting, first if turn == 1 else None)
            if not laid:
                self._pick_up(holding, pile, faces)
                fitting, at = self.anything, (at + step) % len(circle)
                continue
            pile += laid
            faces += self._faces(laid, fitting) if rules.mixes else laid
            copies = 1 if rules.mixes and is_run(laid, rules) else len(laid)
            rank, burnt, turned = effect(faces, copies, rules)
            if turned:
                step = -step
            if burnt:
                fitting, pile, faces = self.anything, [], []
            elif rank.invisible or rules.ranks[faces[-1]].mirror:
                fitting = rules.fitting[to_beat(faces, rules)]
            else:
                fitting = self.after[faces[-1]]
            skips = copies if rank.skip and not burnt else 0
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

    def _flips_a_wild(self, holding: Holding, fitting: frozenset[CardId]) -> bool:
        """Take the next blind card into the hand, if it is due and is a wild that fits."""
        hand, up, down = holding
        if hand or up or down[-1] not in self.rules.wilds & fitting:
            return False
        if self.rules.options.no_special_finish and len(down) == 1:
            return False
        hand.append(down.pop())
        return True

    def _lay(self, holding: Holding, fitting: frozenset[CardId], chosen: list[CardId] | None) -> list[CardId]:
        """Take a seat's play from its cards. None are laid if it has to pick up."""
        rules, (hand, up, down) = self.rules, holding
        source = hand or up
        for card in chosen or source or down[-1:]:
            if card not in fitting:
                continue
            laid = chosen or (self._cheapest(card, source, fitting) if source else [card])
            is_barred = rules.options.no_special_finish and len(laid) == sum(map(len, holding))
            if is_barred and rules.ranks[laid[-1]].special:
                laid = laid[:1] if is_run(laid, rules) else laid[:-1]
            for each in laid:
                if source:
                    source.remove(each)
                else:
                    down.pop()
            return laid
        return []

    def _cheapest(self, card: CardId, source: list[CardId], fitting: frozenset[CardId]) -> list[CardId]:
        rules = self.rules
        if rules.mixes:
            ways = led_by(card, source, fitting, rules)
            return min(ways, key=lambda cards: thrift.cost(cards, len(source), rules))
        return [card] if rules.ranks[card].always else [card] * source.count(card)

    def _faces(self, laid: list[CardId], fitting: frozenset[CardId]) -> list[CardId]:
        rules = self.rules
        return laid_as(laid, thrift.best_name(fitting, rules) if laid[0] in rules.wilds else None, rules)

    def _pick_up(self, holding: Holding, pile: list[CardId], faces: list[CardId]) -> None:
        hand, up, down = holding
        if not (hand or up):
            hand.append(down.pop())
        elif not hand and pile and self.rules.options.face_up_joins_pickup:
            hand.append(up.pop(0))
        hand += pile[: len(pile) - forcing(faces, self.rules)]
        hand.sort(key=self.height)
        pile.clear()
        faces.clear()
