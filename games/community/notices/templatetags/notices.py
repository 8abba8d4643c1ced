from django import template

from accounts.models import User
from games.community.notices import failures
from games.community.notices.models import Preferences

register = template.Library()


@register.inclusion_tag("notices/refusals.html")
def refused_notices(user: User) -> dict[str, object]:
    """Show the player's refused notices, if any, since nobody would go looking for them."""
    return {"refusals": failures.refusals(Preferences.read(user))}
