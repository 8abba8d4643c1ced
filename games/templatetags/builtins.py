"""The tags and filters that every template has without `{% load %}`."""

import msgspec
from django import forms, template
from django.utils.translation import gettext

from games.pages.by_game import BY_GAME, GamePages
from games.text import clocks, isolation
from madsite.runtime import priority

register = template.Library()

_BRIEF = 3


@register.simple_tag
def pages_of(game: str) -> GamePages:
    """Return how the pages present a game. Unlike a template's own look-up, it fails for an unknown one."""
    return BY_GAME[game]


@register.simple_tag
def give_way() -> str:
    """Let live moves go first. It belongs in each row of a long list."""
    priority.give_way()
    return ""


@register.filter
def isolated(text: object) -> str:
    """Make a player's text fit for a translated sentence, where `<bdi>` can't go."""
    return isolation.isolated(str(text))


@register.filter
def clock_terms(clock: object) -> str:
    """Word a `Clock`, or a stored one."""
    return clocks.terms(msgspec.to_builtins(clock))


@register.filter
def briefly(lines: list[str]) -> str:
    """Join the first of a variant's differences, for where there is room for a sentence or two."""
    return " ".join(lines if len(lines) <= _BRIEF + 1 else [*lines[:_BRIEF], gettext("And more.")])


@register.filter
def fields(form: forms.BaseForm, names: str) -> list[forms.BoundField]:
    """Return the form's fields of these names, which stand between spaces."""
    return [form[name] for name in names.split()]
