from django import template

from games.community.notices.models import Destination
from games.engine import Json
from games.models import Member

register = template.Library()


@register.inclusion_tag("destinations/parts/group_panel.html")
def messengers_panel(member: Member) -> Json:
    return {
        "member": member,
        "messengers": list(Destination.objects.filter(group=member.group_id).order_by("pk")),
    }
