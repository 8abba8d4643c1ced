"""The page of a card. But for its text, all of it comes from the engine."""

from collections.abc import Callable

from django.http import Http404
from django.utils.translation import gettext

from games.engine import Json
from games.engine.moves import CardId
from games.formats.cases.format import Case
from games.learn.rulebook.rulebook import Rulebook
from games.learn.rulebook.texts import REFUSED, VERBS


def card_page(rulebook: Rulebook, card: CardId) -> Json:
    """A kind's name stands for its first card."""
    contents, deck = rulebook.contents, rulebook.deck
    if card not in rulebook.variant.deck:
        if card not in contents.kinds:
            raise Http404
        card = contents.picture(card)
    kind = contents.kind_of(card)
    return {
        "card": deck.cards[card] | {"id": card},
        "siblings": [
            {"picture": each, "name": deck.name(each), "url": rulebook.links.card(each)}
            for each in contents.kinds[kind]
        ],
        **contents.card_details(kind),
        "stories": [rulebook.story(example) for example in contents.examples(kind)],
        "on_it": _meetings(rulebook, lambda upper, beneath: upper if beneath == kind else None),
        "it_on": _meetings(rulebook, lambda upper, beneath: beneath if upper == kind else None),
        "has_pairs": any(kind in (pair.upper, pair.beneath) for pair in contents.pairs),
    }


def _meetings(rulebook: Rulebook, partner: Callable[[str, str], str | None]) -> list[Json]:
    """Return a line for the cards that do the same: first those that change the action, last the refused.

    `partner` takes an upper kind and one beneath, and returns the one to list, if any.
    """
    contents = rulebook.contents
    lines: dict[tuple[str, str], Json] = {}

    def add(kind: str, verb: str, text: str, case: Case) -> None:
        if (verb, text) not in lines:
            lab = rulebook.links.in_lab(case, close=False)
            lines[verb, text] = {"verb": verb, "refused": not verb, "text": text, "cards": [], "lab": lab}
        lines[verb, text]["cards"].append(rulebook.mention(kind))

    for pair in sorted(contents.pairs, key=lambda pair: pair.role not in contents.joining_roles):
        if other := partner(pair.upper, pair.beneath):
            add(other, gettext(VERBS[pair.verb]), contents.pair_text(pair), pair.case)
    for row in contents.rows:
        if row.rule.roles == [REFUSED] and row.holds and (other := partner(row.upper, row.beneath)):
            add(other, "", gettext(row.rule.text), row.examples[0].case)
    return list(lines.values())
