"""The tags and filters that every template has without `{% load %}`."""

from django import forms, template

from games.pages.by_game import BY_GAME, GamePages
from games.text import isolation
from madsite.runtime import priority

register = template.Library()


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
def fields(form: forms.BaseForm, names: str) -> list[forms.BoundField]:
    """Return the form's fields of these names, which stand between spaces."""
    return [form[name] for name in names.split()]
