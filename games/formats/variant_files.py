"""A variant as a TOML file. docs/admins/variants.md has the format."""

from collections.abc import Mapping

import msgspec
import tomli_w
from django.utils.translation import gettext as _
from msgspec import Struct, inspect

from games.engine import GAMES, Flaw, Json, NewCard, Variant, flaws
from games.engine.options import option_types, preset_of
from games.engine.shithead.cards import RANKS
from games.formats.by_game import BY_GAME
from games.formats.toml import BadFile, NoTable, parse, suggestion, tidy, word
from games.formats.toml_hints import excerpt
from games.text.cards import card_texts
from games.text.flaws import flaw_text
from games.text.options.values import what_it_takes

FORMAT = 1
MOST_BYTES = 100_000
_MOST_FLAWS_SHOWN = 5

Clocks = dict[str, dict[str, float]]


class _Clock(Struct):
    guard: float
    answer: float
    turn: float


class _Paces(Struct):
    live: _Clock
    correspondence: _Clock


_File = msgspec.defstruct(
    "_File",
    [
        ("format", int),
        *(
            (field.name, field.type)
            for field in msgspec.structs.fields(Variant)
            if field.name != "second_deck_joined"
        ),
        ("clocks", _Paces),
    ],
)


def write(variant: Variant, clocks: Mapping[str, Mapping[str, float]] | None = None) -> str:
    return tomli_w.dumps(content_of(variant, clocks))


def content_of(variant: Variant, clocks: Mapping[str, Mapping[str, float]] | None = None) -> Json:
    """Return what the file holds. Every option is spelt out, so it means the same if a default changes."""
    options = msgspec.structs.asdict(variant.read_options(GAMES[variant.game].options_type))
    content = msgspec.to_builtins(variant) | {
        "options": {name: value for name, value in options.items() if value is not None},
        "clocks": {pace: dict(clock) for pace, clock in (clocks or {}).items() if clock},
    }
    return {"format": FORMAT} | {key: value for key, value in content.items() if value}


def read(data: bytes) -> tuple[Variant, Clocks]:
    """Return a variant that can be played and its clocks, whose ranges aren't checked. Raises `BadFile`."""
    return from_content(parse(data, MOST_BYTES))


def from_content(content: Json) -> tuple[Variant, Clocks]:
    """`read` for a file that is parsed already, or was sent as JSON."""
    if not content:
        raise BadFile(_("The file holds no variant."))
    version = next((value for key, value in content.items() if word(key) == "format"), FORMAT)
    if tidy(version, int, "format") != FORMAT:
        message = _("The file has format %(its)s, and this site reads format %(ours)d.")
        raise BadFile(message % {"its": excerpt(str(version)), "ours": FORMAT})
    try:
        content = tidy(content, _File)
    except NoTable as error:
        if error.key not in ("title", "text", "name"):
            raise
        hint = _('Say which language it is in: %s = { en = "…" }') % error.key
        raise BadFile(f"{error} {hint}") from error
    content.pop("format", None)
    clocks: Clocks = content.pop("clocks", {})
    variant = _variant(content)
    if found := flaws(variant):
        raise BadFile(" ".join(_flaw_message(flaw, variant) for flaw in found[:_MOST_FLAWS_SHOWN]))
    return variant, clocks


def doubts(variant: Variant) -> list[str]:
    """Return a warning for each rank that has powers only because the file doesn't list it.

    A file may rely on that, so it isn't refused. One that lists no rank, and whose preset agrees, means it.
    """
    if variant.game != "shithead":
        return []
    message = _(
        "The file has no [ranks.%(card)s], so that rank does what it does by default: “%(text)s” "
        "For a plain card, add [ranks.%(card)s] with only “value = %(value)d”."
    )
    usual = preset_of(variant).shithead_rules.ranks
    left_out = {card: RANKS[card] for card in variant.deck if card not in variant.ranks}
    return [
        message % {"card": card, "text": card_texts(variant)[card]["text"], "value": rank.value}
        for card, rank in left_out.items()
        if rank.powers and (variant.ranks or usual[card] != rank)
    ]


def _variant(content: Json) -> Variant:
    _require(content, Variant, "")
    _lower(content, "name", "based_on")
    content["options"] = tidy(content.get("options", {}), GAMES[content["game"]].options_type, "options")
    content["deck"] = {card: copies for card, copies in content["deck"].items() if copies}
    for kind, new in content.get("new_cards", {}).items():
        _require(new, NewCard, f"new_cards.{excerpt(kind)}.")
        _lower(new, "emblem", "effect", "then")
        new["colours"] = [word(colour) for colour in new.get("colours", ())]
    for number in content.get("numbers", {}).values():
        _lower(number, "effect")
    return msgspec.convert(content, Variant)


def _require(section: Json, shape: type[Struct], place: str) -> None:
    for field in msgspec.structs.fields(shape):
        if field.required and field.name not in section:
            raise BadFile(_("The key “%s” is missing.") % f"{place}{field.name}")


def _lower(section: Json, *keys: str) -> None:
    section |= {key: word(section[key]) for key in keys if key in section}


def _flaw_message(flaw: Flaw, variant: Variant) -> str:
    message = f"{excerpt(flaw.place)}: {flaw_text(flaw)}"
    if flaw.code == "bad_option":
        kind = option_types(variant.game)[flaw.place.partition(".")[2]]
        # TOML has no null, so only the other half can be written.
        written = kind.types[0] if isinstance(kind, inspect.UnionType) else kind
        return message + " " + _("It takes %s.") % what_it_takes(written)
    if flaw.code != "no_such_card":
        return message
    known = BY_GAME[variant.game].known_cards(variant)
    return f"{message} {suggestion(flaw.place.partition('.')[2], known)}".strip()
