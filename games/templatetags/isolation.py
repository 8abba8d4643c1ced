"""`{{ name|isolated }}`, for a player's text inside a translated sentence, where `<bdi>` can't go."""

from django import template

from games.text import isolation

register = template.Library()


@register.filter
def isolated(text: object) -> str:
    return isolation.isolated(str(text))
