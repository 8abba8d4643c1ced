"""Addresses in one variant's rulebook, and from there into the rule lab."""

import json
from urllib.parse import urlencode

from django.urls import reverse
from msgspec.structs import replace

from games.formats.cases.format import SETTLE, Case
from games.learn.rulebook.by_game import CONTENTS
from games.learn.rulebook.examples import cards_in
from games.learn.rulebook.pairs import HAND, plain_case
from games.learn.rulebook.sources import Address, Source

LINK_VERSION = "1"
USUAL_DAY = "wednesday"
ADDRESS_KEYS = ("variant", "version", "game")
"""The parts of an `Address`, which the lab's cases have as their `variant`."""


def lab_query(case: Case) -> list[tuple[str, str]]:
    """Return a case as the query of a lab link, which `games.learn.lab.link` reads."""
    rules = [(key, part) for key, part in zip(ADDRESS_KEYS, Address.read(case.variant), strict=True) if part]
    query = [("v", LINK_VERSION), *rules, ("seats", str(len(case.seats.split())))]
    query += [("hand", str(case.supply))] * (case.supply != HAND)
    query += [("pile", case.pile)] * bool(case.pile)
    query += [("day", case.weekday)] * (case.weekday != USUAL_DAY)
    for name, value in case.options.items():
        query.append(("option", f"{name}={value if isinstance(value, str) else json.dumps(value)}"))
    return query + [("move", move.removeprefix("!")) for move in case.moves]


def lab_url(case: Case) -> str:
    return f"{reverse('lab')}?{urlencode(lab_query(case), safe='=,')}"


class Links:
    """The addresses in the rulebook of these rules."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self.home = reverse(source.route, args=[source.key])
        self.rows = reverse(f"{source.route}-rows", args=[source.key])
        self.search = reverse(f"{source.route}-search", args=[source.key])
        self.print = reverse(f"{source.route}-print", args=[source.key])
        self.lab = lab_url(self._for_lab(plain_case(source.rules)))

    def card(self, card: str) -> str:
        return reverse(f"{self._source.route}-card", args=[self._source.key, card])

    def row(self, upper: str, beneath: str) -> str:
        return f"{self.rows}#{row_id(upper, beneath)}"

    def in_lab(self, case: Case, *, close: bool = True) -> str:
        """Return the case's address in the lab, or nothing if the deck lacks its cards."""
        if not cards_in(case) <= self._source.rules.deck.keys():
            return ""
        closing = [SETTLE] * (close and CONTENTS[self._source.rules.game].has_chains)
        return lab_url(self._for_lab(replace(case, moves=case.moves + closing)))

    def _for_lab(self, case: Case) -> Case:
        return replace(case, variant=str(self._source.address), options=case.options | self._source.options)


def row_id(upper: str, beneath: str) -> str:
    return f"{upper}-on-{beneath}"
