"""Reading a lab link, which `games.learn.rulebook.links` writes. docs/clients/cases.md has the format."""

import json
import re
from itertools import takewhile
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_noop as _

from games.engine import SEATS, WEEKDAYS, BadVariant, Json, Variant
from games.engine.options import options_of
from games.formats.cases.format import BadCase, Case, read_line
from games.learn.lab.by_game import LABS
from games.learn.lab.lab import MAX_CARDS_AT_ONCE
from games.learn.rulebook import sources
from games.learn.rulebook.examples import cards_of
from games.learn.rulebook.links import ADDRESS_KEYS, LINK_VERSION, USUAL_DAY, lab_url
from games.learn.rulebook.pairs import HAND
from games.learn.rulebook.sources import Address, Source
from games.problems import Problem
from games.services import variants
from games.text.variants import variant_title
from games.text.words import say

MAX_MOVES = 40
MAX_HAND = 12
MAX_LINK = 4000
_USUAL_SEATS = 4
_MAX_QUOTE = 60
_JSON_VALUE = re.compile(r"true|false|null|(0|[1-9][0-9]{0,8})(\.[0-9]{1,9})?")


def bad_link(sentence: str, status: int = 400, /, **values: object) -> Problem:
    """Return a problem that quotes no more than the start of any value."""
    shortened = {
        key: value[:_MAX_QUOTE] if isinstance(value, str) else value for key, value in values.items()
    }
    return Problem("bad_request", say(sentence, **shortened), status=status)


def check_size(case: Case) -> None:
    if len(case.moves) > MAX_MOVES:
        raise bad_link(
            _("The lab takes up to %(most)d moves. Take some back, or start again."), most=MAX_MOVES
        )
    if len(lab_url(case)) > MAX_LINK:
        raise bad_link(
            _("A lab link can have up to %(most)d characters. Take some moves back, or start again."),
            414,
            most=MAX_LINK,
        )


def read_source(query: QueryDict, reader: object = None) -> Source:
    """Return the rules that a link names. Raises a `Problem` that says what is wrong."""
    if query.get("v", LINK_VERSION) != LINK_VERSION:
        raise bad_link(
            _("This link is for version “%(version)s” of the lab, which this site doesn't know."),
            version=query["v"],
        )
    name, version, game = (query.get(key, "") for key in ADDRESS_KEYS)
    if source := sources.find(Address(name or variants.DEFAULT_VARIANT, version, game), reader):
        return source
    if game:
        raise bad_link(
            _("This link has one table's own rules. Sign in as somebody who can see that table."), 404
        )
    if name.startswith(variants.PLAYERS_PREFIX):
        raise variants.missing()
    raise bad_link(_("There is no published variant “%(name)s” here."), 404, name=name)


def read_link(query: QueryDict, source: Source) -> Case:
    """Return the link's case. Raises a `Problem` that says what is wrong."""
    variant = source.rules
    seats = _number(query, "seats", min(_USUAL_SEATS, variant.max_seats), 2, len(SEATS))
    case = Case(
        variant=str(source.address),
        seats=" ".join(SEATS[:seats]),
        supply=_number(query, "hand", HAND, 1, MAX_HAND),
        pile=query.get("pile", ""),
        weekday=query.get("day") or USUAL_DAY,
        options=dict(_option(text, variant) for text in query.getlist("option")[:MAX_MOVES]),
        moves=query.getlist("move"),
        settle=False,
    )
    check_size(case)
    if case.weekday not in WEEKDAYS:
        raise bad_link(_("“%(day)s” is no weekday."), day=case.weekday)
    if case.pile and case.pile not in LABS[variant.game].free_openers:
        check_card(case.pile, variant)
    for number, text in enumerate(case.moves, 1):
        _check_move(number, text, case, variant)
    return case


def playable_moves(query: QueryDict) -> list[str]:
    """Return a link's moves up to the first that is made by, or names, a seat that the link no longer has."""
    gone = set(SEATS[_number(query, "seats", _USUAL_SEATS, 2, len(SEATS)) :])

    def fits(text: str) -> bool:
        try:
            line = read_line(text, list(SEATS))
        except BadCase:
            return True  # `read_link` says what is wrong with it.
        values = [value for key, value in (line.move or {}).items() if key != "cards"]
        named = [each for value in values for each in (value if isinstance(value, list) else [value])]
        return gone.isdisjoint(map(str, [line.seat, *named]))

    return list(takewhile(fits, query.getlist("move")))


def check_card(card: str, variant: Variant) -> None:
    if card not in variant.deck:
        raise bad_link(_("%(title)s has no card “%(name)s”."), title=variant_title(variant), name=card)


def _number(query: QueryDict, key: str, usual: int, least: int, most: int) -> int:
    try:
        number = forms.IntegerField(min_value=least, max_value=most, required=False).clean(query.get(key))
    except forms.ValidationError:
        sentence = _("“%(key)s” must be a number from %(least)d to %(most)d.")
        raise bad_link(sentence, key=key, least=least, most=most) from None
    return int(number or usual)


def _option(text: str, variant: Variant) -> tuple[str, Any]:
    name, _equals, written = text.partition("=")
    value = json.loads(written) if _JSON_VALUE.fullmatch(written) else written
    try:
        if name in options_of(variant) and options_of(variant.with_options(**{name: value})):
            return name, value
    except BadVariant:
        pass
    raise bad_link(
        _("“%(option)s” is no option of %(title)s, or no value that it takes."),
        option=text,
        title=variant_title(variant),
    )


def _check_move(number: int, text: str, case: Case, variant: Variant) -> None:
    try:
        line = read_line(text, case.seats.split())
        if line.deals:
            raise BadCase("The lab shows a single deal.")
        move: Json = line.move or {}
    except BadCase:
        sentence = _(
            "Move %(number)d, “%(move)s”, can't be read. It must begin with one of the seats %(seats)s "
            "and a verb such as “play”."
        )
        raise bad_link(sentence, number=number, move=text, seats=case.seats) from None
    if len(move.get("cards", ())) > MAX_CARDS_AT_ONCE:
        raise bad_link(
            _("Move %(number)d has more than %(most)d cards."), number=number, most=MAX_CARDS_AT_ONCE
        )
    for card in cards_of(move):
        check_card(card, variant)
