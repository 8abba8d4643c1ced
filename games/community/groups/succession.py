"""Who becomes an organiser when a group has none left, and how they learn of it."""

from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from games.community.notices import group_news
from games.community.notices.models import Notice, Topic
from games.models import Group, Member

NEWS_FOR = timedelta(days=14)
"""So long the group's page says it, since not everybody gets notices."""
_SENIORITY = ("-user__is_active", "user__is_guest", "user__is_bot", "pk")


def successor(member: Member) -> Member | None:
    """Return who has to become an organiser if this member can't be one: whoever has been there longest.

    Suspended accounts, guests and bot accounts come after the others.
    """
    if has_other_organiser(member):
        return None
    return member.group.members.exclude(pk=member.pk).order_by(*_SENIORITY).first()


def has_other_organiser(member: Member) -> bool:
    return member.group.members.filter(organiser=True, user__is_active=True).exclude(pk=member.pk).exists()


def fill_vacancy(group: Group) -> None:
    """Give the locked group an organiser who can sign in, if it has none."""
    able = group.members.filter(user__is_active=True)
    if not able.filter(organiser=True).exists():
        promote(able.order_by(*_SENIORITY).first())


def promote(member: Member | None) -> None:
    if member and not member.organiser:
        member.organiser, member.succeeded = True, timezone.now()
        member.save(update_fields=["organiser", "succeeded"])
        group_news.queue(Topic.HEIR, member.group_id, member.group_id, [member.user_id])


def is_news(member: Member) -> bool:
    return member.succeeded is not None and timezone.now() < member.succeeded + NEWS_FOR


def told(notice: Notice) -> group_news.Told | None:
    member = notice.player.memberships.filter(group=notice.group_id, succeeded__isnull=False).first()
    if not member:
        return None
    why = _("The group had none left, so it falls to you. You can pass it on to another member.")
    group = member.group
    return group_news.Told(_("You are now an organiser"), group.name, [why], group.get_absolute_url())
