"""The page of a card. But for its text, all of it comes from the engine."""

from collections.abc import Callable, Iterable

from django.utils.translation import gettext
from django.utils.translation import gettext_noop as _

from games.engine import WEEKDAYS, Json
from games.engine.moves import CardId
from games.learn.rulebook.book import Row
from games.learn.rulebook.deck import is_usual, kind_of
from games.learn.rulebook.edition import Edition
from games.learn.rulebook.examples import face_of
from games.learn.rulebook.pairs import Pair
from games.learn.rulebook.texts.cards import CHOICES, PAGES
from games.learn.rulebook.texts.options import OPTIONS
from games.learn.rulebook.texts.roles import ANSWERS, VERBS
from games.learn.rulebook.texts.rows.rule import REFUSED
from games.text.words import listed, say, word

_OPENS_THE_COLOUR = "wuell-einer"


def card_page(edition: Edition, card: CardId) -> Json:
    book, deck, kind = edition.book, edition.deck, kind_of(card)
    on_it = book.answers(kind)
    it_on = [pair for pair in book.pairs if pair.upper == kind]
    refusals = [row for row in book.rows if row.holds and row.rule.roles == REFUSED]
    options = OPTIONS[edition.variant.game]
    return {
        "card": deck.cards[card] | {"id": card},
        "siblings": [
            {"picture": each, "name": deck.name(each), "url": edition.links.card(each)}
            for each in deck.kinds[kind]
        ],
        "text": _text(edition, kind),
        "options": [edition.option(name) for name, option in options.items() if kind in option.cards.split()],
        "ways": ways_to_lay(edition, kind, it_on) if edition.variant.game == "mad" else [],
        "choices": _choices(edition, kind, it_on),
        "stories": [edition.story(example) for example in book.examples(kind)],
        "on_it": _groups(edition, on_it, lambda pair: pair.upper),
        "it_on": _groups(edition, it_on, lambda pair: pair.beneath),
        "not_on_it": _refusals(
            edition, (row for row in refusals if row.beneath == kind), lambda row: row.upper
        ),
        "not_it_on": _refusals(
            edition, (row for row in refusals if row.upper == kind), lambda row: row.beneath
        ),
    }


def _text(edition: Edition, kind: str) -> str:
    """A rank of Shithead can have other powers in another variant. Its short text then says it all."""
    as_written = edition.variant.game == "mad" or (
        edition.book.is_as_written(kind) and is_usual(edition.variant, kind)
    )
    return gettext(PAGES[kind]) if kind in PAGES and as_written else ""


def verbs_of(edition: Edition, kind: str, it_on: list[Pair]) -> set[str]:
    """Its examples know of positions that the pairs don't, such as a table of two."""
    entries = (entry for example in edition.book.examples(kind) for entry in example.verdict.entries)
    laid = (entry for entry in entries if kind_of(face_of(entry)) == kind and not entry.refusal)
    verbs = {entry.line.move["type"] for entry in laid if entry.line and entry.line.move}
    return verbs | {pair.verb for pair in it_on if pair.beneath != _OPENS_THE_COLOUR}


def ways_to_lay(edition: Edition, kind: str, it_on: list[Pair]) -> list[str]:
    turn, verbs = edition.book.on_turn(kind), verbs_of(edition, kind, it_on)
    if "as" in turn.keys:
        return [say(_("Just as the card that it stands for, or on your turn as a plain wish."))]
    if not turn.days:
        ways = [say(_("Never on your turn."))]
    elif turn.days != WEEKDAYS:
        ways = [say(_("On your turn, if it is %(days)s."), days=listed(map(word, turn.days)))]
    elif not turn.acts:
        ways = [say(_("On your turn, as a wish."))]
    elif turn.may_be_plain:
        ways = [say(_("On your turn, with its action or as a plain wish."))]
    else:
        ways = [say(_("On your turn."))]
    if "blitz" in verbs:
        ways.append(say(_("As a blitz, out of turn.")))
    elif any(pair.verb == "blitz" for pair in it_on):
        ways.append(say(_("As a blitz only on Wüll einer.")))
    if "defend" in verbs:
        ways.append(say(_("As a defence, when the top card hits you.")))
    return ways


def _choices(edition: Edition, kind: str, it_on: list[Pair]) -> list[str]:
    keys = edition.book.on_turn(kind).keys.union(*(pair.keys for pair in it_on))
    return [gettext(label) for key, label in CHOICES.items() if key in keys]


def _groups(edition: Edition, pairs: list[Pair], other: Callable[[Pair], str]) -> list[Json]:
    """Cards that do the same share a line. Those that change the action come first."""
    groups: dict[tuple[str, str], Json] = {}
    for pair in sorted(pairs, key=lambda pair: pair.role not in ANSWERS):
        text = edition.tell_pair(pair) if pair.role else ""
        if (key := (pair.verb, text)) not in groups:
            lab = edition.links.in_lab(pair.case, close=False)
            groups[key] = {"verb": gettext(VERBS[pair.verb]), "text": text, "cards": [], "lab": lab}
        groups[key]["cards"].append(edition.mention(other(pair)))
    return list(groups.values())


def _refusals(edition: Edition, rows: Iterable[Row], other: Callable[[Row], str]) -> list[Json]:
    groups: dict[str, Json] = {}
    for row in rows:
        text, lab = gettext(row.rule.text), edition.links.in_lab(row.examples[0].case, close=False)
        group = groups.setdefault(text, {"refused": True, "text": text, "cards": [], "lab": lab})
        group["cards"].append(edition.mention(other(row)))
    return list(groups.values())
