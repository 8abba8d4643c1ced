from django import template

from accounts.models import User
from games.community.notices import failures
from games.community.notices.models import Preferences

register = template.Library()


@register.inclusion_tag("notices/refusals.html")
def refused_notices(user: User) -> dict[str, object]:
    """Who relies on notices must learn that they fail without looking for it. Nothing, if none did."""
    return {"refusals": failures.refusals(Preferences.read(user))}
