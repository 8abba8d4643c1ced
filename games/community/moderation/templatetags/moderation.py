from django import template

from accounts.models import User
from games.community.moderation.models import LegalPage, Reason, Report

register = template.Library()


@register.simple_tag
def legal_pages() -> list[LegalPage]:
    return list(LegalPage.filled().only("kind"))


@register.simple_tag
def open_reports(admin: User) -> int:
    return Report.for_admin(admin).filter(closed=None).count()


@register.simple_tag
def report_reasons() -> list[Reason]:
    return list(Reason)
