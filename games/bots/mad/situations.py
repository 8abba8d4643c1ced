"""The kinds of window that `AtOnce` tells apart, and the cards that can help in each."""

from collections import Counter

from games.bots.mad import threats
from games.bots.mad.stakes import Stakes
from games.bots.mad.worth import AIMED, WORTH, effects_that
from games.engine import Variant
from games.engine.mad.cards import Card

BIG_ATTACK = 3
"""Cards, as from a Wollig."""

_ON_THE_HAND = effects_that(lambda worth: "hand" in worth.own_kind_helps_in)
_BY_ANSWER = {
    "verteidiger": (*AIMED, "joker"),
    "whys": AIMED,
    "blitzableiter": AIMED,
    "hmpf": ("hand", "last_card"),
}
"""Hmpf stops a Tauschen. Potz Blitz, X-Mal and Na gut spare their player nothing."""
_BY_BLITZED_EFFECT = {
    **dict.fromkeys(effects_that(lambda worth: worth.stops), (*AIMED, "joker")),
    "revive": ("last_card", "joker"),
}


def of(passing: Stakes) -> list[str]:
    """All that the open window is for this seat. No hidden card matters here."""
    table = passing.table
    hand = passing.loses_hand or any(effect in _ON_THE_HAND for effect in passing.nuisances)
    big = passing.coming >= BIG_ATTACK or (passing.coming and threats.lacks_number(table))
    found = {
        "small_attack": not big and (passing.coming or (threats.is_hit(table) and not hand)),
        "big_attack": big,
        "hand": hand,
        "last_card": passing.going_out and not passing.end,
        "joker": passing.end,
    }
    return [situation for situation, applies in found.items() if applies] or ["other"]


def helpful_kinds(variant: Variant) -> dict[str, list[str]]:
    """For each situation, the kinds of card in the deck that can help. Those of least worth come first."""
    rows = [variant.mad_rules.cards[card] for card in variant.cards()]
    copies = Counter(row.kind for row in rows)
    found: dict[str, list[str]] = {each: [] for each in (*AIMED, "joker", "other")}
    for row in sorted(
        {row.kind: row for row in rows}.values(), key=lambda row: bool(row.answer or row.blitz)
    ):
        for situation in _helps_in(row, copies[row.kind], blitzing=variant.mad_rules.options.blitzing):
            found[situation].append(row.kind)
    return found


def _helps_in(row: Card, copies: int, *, blitzing: bool) -> tuple[str, ...]:
    if row.answer:
        return _BY_ANSWER.get(row.answer, ()) if blitzing or row.answer != "blitzableiter" else ()
    if row.blitz and blitzing and row.effect in _BY_BLITZED_EFFECT:
        return _BY_BLITZED_EFFECT[row.effect]
    situations = WORTH[row.effect].own_kind_helps_in if copies > 1 and row.defensible else ()
    is_always_big = row.effect == "draw" and row.amount >= BIG_ATTACK
    return ("big_attack",) if situations and is_always_big else situations
