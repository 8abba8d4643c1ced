"""Examples for the chapters that only some variants have, made from a variant's own ranks."""

from collections.abc import Callable, Iterator
from itertools import pairwise

from games.engine.moves import CardId
from games.engine.shithead.cards import Rules, in_order

Moves = list[str]
"""A case's moves without their seats. Whoever is on turn makes each."""
Showcase = Callable[[Rules], Iterator[Moves]]


def _with(power: str, rules: Rules) -> list[CardId]:
    return [card for card in in_order(rules.deck, rules) if power in rules.ranks[card].powers]


def _plain(rules: Rules) -> list[CardId]:
    return [card for card in in_order(rules.deck, rules) if not rules.ranks[card].special]


def beating(rules: Rules) -> Iterator[Moves]:
    """For a variant in which the cards of the written example have powers."""
    for low, high in pairwise(_plain(rules)):
        yield [f"play {low}", f"play {high} {high}", f"!play {low}"]


def _runs(rules: Rules) -> Iterator[Moves]:
    following = rules.next_in_run
    for card in in_order(following, rules):
        if (second := following[card]) in following:
            yield [f"play {card}", f"play {card} {second} {following[second]}"]


def _pickups(rules: Rules) -> Iterator[Moves]:
    for card in _with("pickup", rules):
        for low in _plain(rules):
            yield [f"play {low}", f"play {card}", f"!play {low}", f"play {card}", "pickup"]
        yield [f"play {card}", "pickup"]


def _mirrors(rules: Rules) -> Iterator[Moves]:
    for card in _with("mirror", rules):
        for beneath in (*_with("skip", rules), *_with("lower", rules), *_plain(rules)):
            yield [f"play {beneath}", f"play {card}"]


def _wilds(rules: Rules) -> Iterator[Moves]:
    for card in _with("wild", rules):
        for named in (*_plain(rules)[::-1], *rules.nameable):
            yield [f"play {card} as={named}", f"play {named} {named} {card}"]


def _reverses(rules: Rules) -> Iterator[Moves]:
    for card in _with("reverse", rules):
        yield [f"play {card} {card}", f"play {card}"]
        yield [f"play {card} {card}"]


SHOWCASES: dict[str, Showcase] = {
    "how-to-run": _runs,
    "how-to-pickup": _pickups,
    "how-to-mirror": _mirrors,
    "how-to-wild": _wilds,
    "how-to-reverse": _reverses,
}
"""By subject: the examples to try, the best first."""
