"""Groups and their members, as the API and the pages show them."""

import re
from typing import Annotated

from django.db.models import Count, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Lower
from msgspec import Struct

from accounts.models import User
from games.community.groups import invitations
from games.community.groups.models import Removal
from games.engine.shapes import doc
from games.models import Group, Member
from games.services import group_access, paging
from games.services.shapes import Time


class GroupSummary(Struct):
    id: int
    name: str
    about: str
    url: str
    private: bool
    open: Annotated[bool, doc("Anybody with a full account can join it with no link.")]
    member_count: int
    member: Annotated[bool, doc("Whether you are one.")]
    organiser: Annotated[bool, doc("Whether you are one.")]


class GroupDetails(GroupSummary):
    time_zone: str
    clocks: Annotated[dict[str, dict[str, float]], doc("By pace, the seconds that its new tables take.")]
    created: Time
    invite: Annotated[
        str | None, doc("The link's code. Null for outsiders, and for a token that only reads.")
    ]
    invite_url: str | None


class GroupMember(Struct):
    name: str
    organiser: bool
    guest: bool
    bot_account: bool
    joined: Time


class ReceivedInvitation(Struct, rename={"sender": "from"}):
    sender: str
    time: Time
    group: GroupSummary


def summary(user: User, group: Group) -> GroupSummary:
    return _summary(_counted(user).get(pk=group.pk))


def details(user: User, group_id: int, *, with_link: bool) -> GroupDetails:
    group, member = group_access.visible(user, group_id)
    link = (group.invite_code, group.invite_url) if member and with_link else (None, None)
    head = _head(group, active_members(group).count(), member.organiser if member else None)
    return GroupDetails(*head, group.time_zone, group.clocks, group.created, *link)


def own(user: User, wanted: paging.Wanted = paging.FIRST) -> paging.Page[GroupSummary]:
    groups = _counted(user).filter(pk__in=user.memberships.values("group"))
    return paging.page(groups.annotate(order=Lower("name")), ["order"], wanted).map(_summary)


def public(user: User, wanted: paging.Wanted = paging.FIRST, search: str = "") -> paging.Page[GroupSummary]:
    """Return public groups, the newest first, but none with an organiser whom the player has blocked.

    The search is by a pattern, since SQLite's `LIKE` tells “Ä” from “ä”.
    """
    blocked = Member.objects.filter(organiser=True, user__in=user.blocks.values("blocked"))
    groups = (
        _counted(user)
        .filter(private=False, name__iregex=re.escape(search))
        .exclude(pk__in=blocked.values("group"))
    )
    organised = Member.objects.filter(organiser=True, user__is_active=True).values("group")
    return paging.page(groups.filter(pk__in=organised), ["-pk"], wanted, size=20).map(_summary)


def active_members(group: Group) -> QuerySet[Member]:
    return group.members.filter(user__is_active=True).select_related("user")


def members(group: Group, wanted: paging.Wanted = paging.FIRST) -> paging.Page[GroupMember]:
    """Return the organisers, then the others, each in the order in which they came."""
    return paging.page(active_members(group), ["-organiser", "pk"], wanted).map(shown_member)


def shown_member(member: Member) -> GroupMember:
    user = member.user
    return GroupMember(user.username, member.organiser, user.is_guest, user.is_bot, member.joined)


def removals(group: Group, wanted: paging.Wanted) -> paging.Page[Removal]:
    return paging.page(group.removals.select_related("user"), ["-pk"], wanted)


def received(user: User, wanted: paging.Wanted = paging.FIRST) -> paging.Page[ReceivedInvitation]:
    page = paging.page(invitations.open_for(user), ["-pk"], wanted)
    groups = _counted(user).in_bulk([each.group_id for each in page.items])
    shown = [
        ReceivedInvitation(each.sender.username, each.created, _summary(groups[each.group_id]))
        for each in page.items
        if each.group_id in groups
    ]
    return paging.Page(shown, page.next)


def _counted(user: User) -> QuerySet[Group]:
    rows = Member.objects.filter(group=OuterRef("pk"))
    size = rows.values("group").annotate(size=Count("pk", filter=Q(user__is_active=True))).values("size")
    role = rows.filter(user=user).values("organiser")
    return Group.objects.annotate(size=Subquery(size), organises=Subquery(role))


def _summary(group: Group) -> GroupSummary:
    return GroupSummary(*_head(group, vars(group)["size"] or 0, vars(group)["organises"]))


def _head(
    group: Group, size: int, organises: bool | None
) -> tuple[int, str, str, str, bool, bool, int, bool, bool]:
    """Return the fields of a summary. `organises` is None for an outsider."""
    role = organises is not None, bool(organises)
    return group.pk, group.name, group.about, group.url, group.private, group.open, size, *role
