"""Addresses in one variant's rulebook, and from there into the rule lab."""

import json
from urllib.parse import urlencode

from django.urls import reverse
from msgspec.structs import replace

from games.engine import PRESETS, Variant
from games.engine.options import options_of, preset_of
from games.formats.cases.format import SETTLE, Case
from games.learn.rulebook.by_game import CONTENTS
from games.learn.rulebook.examples import cards_in
from games.learn.rulebook.pairs import HAND, plain_case
from games.services import variants

LINK_VERSION = "1"
USUAL_DAY = "wednesday"


def lab_variant(name: str) -> Variant | None:
    """Return the published variant or the preset of that name. Links to a retired preset keep working."""
    published = variants.find(name)
    return published.rules if published else PRESETS.get(name)


def lab_query(case: Case) -> list[tuple[str, str]]:
    """Return a case as the query of a lab link, which `games.learn.lab.link` reads."""
    query = [("v", LINK_VERSION), ("variant", case.variant), ("seats", str(len(case.seats.split())))]
    query += [("hand", str(case.supply))] * (case.supply != HAND)
    query += [("pile", case.pile)] * bool(case.pile)
    query += [("day", case.weekday)] * (case.weekday != USUAL_DAY)
    for name, value in case.options.items():
        query.append(("option", f"{name}={value if isinstance(value, str) else json.dumps(value)}"))
    return query + [("move", move.removeprefix("!")) for move in case.moves]


def lab_url(case: Case) -> str:
    return f"{reverse('lab')}?{urlencode(lab_query(case), safe='=,')}"


class Links:
    """The addresses for a published variant, or with `game_id` for that game's rules."""

    def __init__(self, variant: Variant, game_id: int | None = None) -> None:
        self._prefix = "variant-rules" if game_id is None else "game-rules"
        self._key = variant.name if game_id is None else str(game_id)
        self.home = reverse(self._prefix, args=[self._key])
        self.rows = reverse(f"{self._prefix}-rows", args=[self._key])
        self.search = reverse(f"{self._prefix}-search", args=[self._key])
        self._in_lab = lab_variant(variant.name) or preset_of(variant)
        usual = options_of(self._in_lab)
        self._options = {name: value for name, value in options_of(variant).items() if usual[name] != value}
        self.lab = lab_url(self._for_lab(plain_case(variant)))

    def card(self, card: str) -> str:
        return reverse(f"{self._prefix}-card", args=[self._key, card])

    def row(self, upper: str, beneath: str) -> str:
        return f"{self.rows}#{row_id(upper, beneath)}"

    def in_lab(self, case: Case, *, close: bool = True) -> str:
        """Return the case's address in the lab, or nothing if the lab has no variant with these cards."""
        if not cards_in(case) <= self._in_lab.deck.keys():
            return ""
        closing = [SETTLE] * (close and CONTENTS[self._in_lab.game].has_chains)
        return lab_url(self._for_lab(replace(case, moves=case.moves + closing)))

    def _for_lab(self, case: Case) -> Case:
        return replace(case, variant=self._in_lab.name, options=self._options)


def row_id(upper: str, beneath: str) -> str:
    return f"{upper}-on-{beneath}"
