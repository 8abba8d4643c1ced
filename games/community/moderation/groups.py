"""Reporting a group, and what admins do about one."""

from collections.abc import Collection

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.models import User
from games.community.groups import dissolving
from games.community.groups.models import GroupInvitation
from games.community.moderation import group_texts, reports, rights
from games.community.moderation.models import Report
from games.models import Group
from games.problems import Problem, bad_request
from games.services import group_access


def reportable(user: User, group_id: int, *, lock: bool = False) -> Group:
    """Return a group that the player sees or is invited to, and doesn't organise. Raises a `Problem`."""
    groups = group_access.rows(lock=lock)
    invited = groups.filter(pk__in=GroupInvitation.objects.filter(invitee=user, held=False).values("group"))
    group = invited.filter(pk=group_id).first() or group_access.visible(user, group_id, lock=lock)[0]
    if organisers(group).filter(pk=user.pk).exists():
        raise bad_request("group", _("You organise this group, so you can change it yourself."))
    return group


def organisers(group: Group) -> QuerySet[User]:
    """Return the organisers, the longest-serving member first."""
    found = User.objects.filter(memberships__group=group, memberships__organiser=True)
    return found.order_by("memberships__joined", "pk")


@transaction.atomic
def report(user: User, group_id: int, reason: str, comment: str = "") -> Report:
    """Report a group with a copy of its texts. The report is about its first organiser."""
    group = reportable(user, group_id, lock=True)
    if not (organiser := organisers(group).first()):
        raise Problem("not_found")
    text = "\n".join(dict.fromkeys(each.words for each in group_texts.of(group)))
    return reports.file(user, reason=reason, comment=comment, player=organiser, group=group, text=text)


@transaction.atomic
def erase_texts(admin: User, group_id: int, keys: Collection[str]) -> None:
    group = _locked(admin, group_id)
    count = group_texts.erase(group, keys)
    rights.log(admin, group, _("Erased texts of the group: %d.") % count)


@transaction.atomic
def delete(admin: User, group_id: int) -> None:
    """Delete a group as its organisers could."""
    group = _locked(admin, group_id)
    rights.log(admin, group, _("Deleted the group."))
    dissolving.dissolve(group)


def _locked(admin: User, group_id: int) -> Group:
    rights.require(admin, "moderation.moderate_group")
    if not (group := group_access.rows(lock=True).filter(pk=group_id).first()):
        raise Problem("not_found", _("This group has been deleted."))
    return group
