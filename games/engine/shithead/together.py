"""Which cards go together in one move: equal ones, wilds along with them, and runs.

A move lists its cards as they come to lie, so each has one spelling, and a hand has few moves: wilds make
up a set of four at most, and fill a gap in a run only for a rank that the seat lacks.
"""

from collections.abc import Collection, Iterator

from games.engine.moves import CardId
from games.engine.shithead.cards import BURNING_ROW, Rules

SHORTEST_RUN = 3


def led_by(
    card: CardId, source: list[CardId], fitting: Collection[CardId], rules: Rules
) -> list[list[CardId]]:
    """All that can be laid from `source` with `card` first, which must fit. The card alone comes first."""
    held = source.count(card)
    if card in rules.wilds:
        return [[card] * copies for copies in range(1, min(held, BURNING_ROW) + 1)]
    found = [[card] * copies for copies in range(1, held + 1)]
    wilds = sorted(each for each in source if each in rules.wilds)
    for copies in range(1, min(held, BURNING_ROW) + 1) if wilds else ():
        most = min(len(wilds), BURNING_ROW - copies)
        found += [[card] * copies + wilds[:added] for added in range(1, most + 1)]
    if rules.options.runs:
        found += _runs(card, source, wilds, fitting, rules)
    return found


def _runs(
    card: CardId, source: list[CardId], wilds: list[CardId], fitting: Collection[CardId], rules: Rules
) -> Iterator[list[CardId]]:
    """The runs upwards from `card`. Every rank in one must fit, and both ends are real cards."""
    run, spare = [card], list(wilds)
    while (card := rules.next_in_run.get(card, "")) in fitting:
        if card in source:
            run.append(card)
            if len(run) >= SHORTEST_RUN:
                yield list(run)
        elif spare:
            run.append(spare.pop(0))
        else:
            return


def is_run(cards: list[CardId], rules: Rules) -> bool:
    """Whether cards that go together are a run, and not all of one rank."""
    return cards[0] != cards[-1] and cards[-1] not in rules.wilds


def laid_as(cards: list[CardId], named: CardId | None, rules: Rules) -> list[CardId]:
    """The rank that each of these counts as. `named` is what wilds that go alone are laid as."""
    if not is_run(cards, rules):
        return [named or cards[0]] * len(cards)
    ranks = cards[:1]
    while len(ranks) < len(cards):
        ranks.append(rules.next_in_run[ranks[-1]])
    return ranks
