"""Between a stored variant and its file."""

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from msgspec.structs import replace

from games import engine
from games.formats import variant_files
from games.formats.toml import BadFile
from games.models import Variant
from games.problems import Problem
from games.services.timing.clocks import choose_clock
from games.text.variants import variant_title
from games.workshop.edition import Edition
from games.workshop.forms.by_game import BY_GAME
from games.workshop.forms.part import suggested_name


def edition_of(rules: engine.Variant, clocks: variant_files.Clocks) -> Edition:
    """Put a file's content as the editor would save it, or the first edit would seem to change more.

    Raises `BadFile` for a clock that is out of range.
    """
    for pace, clock in clocks.items():
        try:
            choose_clock(pace, clock)
        except Problem as problem:
            raise BadFile(f"clocks.{pace}: {problem.text}") from problem
    usual = engine.GAMES[rules.game].options_type()
    options = {name: value for name, value in rules.options.items() if value != getattr(usual, name)}
    return BY_GAME[rules.game].as_saved(Edition(rules, clocks).with_rules(options=options))


def exported(variant: Variant) -> engine.Variant:
    """Return the rules for a file. Unlisted ones are named after their title, so it holds no link."""
    rules = variant.rules
    if not variant.is_unlisted:
        return rules
    return replace(rules, name=suggested_name(variant_title(rules))[:40] or "variant")


def download(variant: Variant) -> HttpResponse:
    rules = exported(variant)
    return HttpResponse(
        variant_files.write(rules, variant.clocks),
        content_type="application/toml; charset=utf-8",
        headers={"Content-Disposition": content_disposition_header(True, f"{rules.name}.toml")},
    )
