"""The panels of a group's page for what waits, its tables and its variants."""

from django import template
from django.template.loader import render_to_string

register = template.Library()


@register.simple_block_tag  # type: ignore[attr-defined,untyped-decorator]
def waiting_list(content: str) -> str:
    """Wrap the `<li>`s of all that waits for the viewer, or say that nothing does."""
    return render_to_string("groups/tables/waiting.html", {"items": content, "empty": not content.strip()})
