"""The page of a card. But for its text, all of it comes from the engine."""

from collections.abc import Callable, Iterable

from django.utils.translation import gettext

from games.engine import Json
from games.engine.moves import CardId
from games.learn.rulebook.contents import Row
from games.learn.rulebook.pairs import Pair
from games.learn.rulebook.rulebook import Rulebook
from games.learn.rulebook.texts import REFUSED, VERBS


def card_page(rulebook: Rulebook, card: CardId) -> Json:
    contents, deck = rulebook.contents, rulebook.deck
    kind = contents.kind_of(card)
    on_it = contents.pairs_on(kind)
    it_on = [pair for pair in contents.pairs if pair.upper == kind]
    refusals = [row for row in contents.rows if row.holds and row.rule.roles == REFUSED]
    return {
        "card": deck.cards[card] | {"id": card},
        "siblings": [
            {"picture": each, "name": deck.name(each), "url": rulebook.links.card(each)}
            for each in contents.kinds[kind]
        ],
        **contents.card_details(kind),
        "stories": [rulebook.story(example) for example in contents.examples(kind)],
        "on_it": _groups(rulebook, on_it, lambda pair: pair.upper),
        "it_on": _groups(rulebook, it_on, lambda pair: pair.beneath),
        "not_on_it": _refusals(
            rulebook, (row for row in refusals if row.beneath == kind), lambda row: row.upper
        ),
        "not_it_on": _refusals(
            rulebook, (row for row in refusals if row.upper == kind), lambda row: row.beneath
        ),
    }


def _groups(rulebook: Rulebook, pairs: list[Pair], other: Callable[[Pair], str]) -> list[Json]:
    """Returns a line for the cards that do the same. Those that change the action come first."""
    groups: dict[tuple[str, str], Json] = {}
    for pair in sorted(pairs, key=lambda pair: pair.role not in rulebook.contents.joining_roles):
        text = rulebook.contents.pair_text(pair)
        if (key := (pair.verb, text)) not in groups:
            lab = rulebook.links.in_lab(pair.case, close=False)
            groups[key] = {"verb": gettext(VERBS[pair.verb]), "text": text, "cards": [], "lab": lab}
        groups[key]["cards"].append(rulebook.mention(other(pair)))
    return list(groups.values())


def _refusals(rulebook: Rulebook, rows: Iterable[Row], other: Callable[[Row], str]) -> list[Json]:
    groups: dict[str, Json] = {}
    for row in rows:
        text, lab = gettext(row.rule.text), rulebook.links.in_lab(row.examples[0].case, close=False)
        group = groups.setdefault(text, {"refused": True, "text": text, "cards": [], "lab": lab})
        group["cards"].append(rulebook.mention(other(row)))
    return list(groups.values())
