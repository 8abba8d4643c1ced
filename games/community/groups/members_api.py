from msgspec import Struct
from rest_framework import serializers

from games.api.inputs import Input
from games.api.router import Call, Router
from games.community.club.api import InvitationInput
from games.community.groups import api, invitations, membership, showing
from games.community.groups.api import GROUP
from games.community.groups.showing import GroupDetails, GroupMember, ReceivedInvitation
from games.services import group_access, paging
from games.services.paging import Page
from games.services.shapes import Time

route = Router("groups")
MEMBER = f"{GROUP}members/<str:name>/"


class RoleInput(Input):
    organiser = serializers.BooleanField()


class SentInvitation(Struct, rename={"sender": "from"}):
    name: str
    sender: str
    time: Time
    declined: bool


class RemovedPlayer(Struct):
    name: str
    since: Time


@route("GET", f"{GROUP}members/", lists=("GroupMembers", "members"))
def list_members(call: Call, group_id: int) -> Page[GroupMember]:
    """List a group's members, the organisers first."""
    return showing.members(group_access.visible(call.player, group_id)[0], call.wanted_page())


@route("PATCH", MEMBER, body=RoleInput)
def set_member_role(call: Call, group_id: int, name: str) -> GroupMember:
    """Make or unmake an organiser.

    For organisers. Problems: `not_organiser`, `no_such_player`, `only_a_guest`, `last_organiser`.
    """
    group_access.as_organiser(call.player, group_id)
    role = RoleInput.read(call.body())
    return showing.shown_member(membership.set_organiser(call.player, group_id, name, **role))


@route("DELETE", MEMBER)
def remove_member(call: Call, group_id: int, name: str) -> None:
    """Remove a member.

    For organisers. No link lets the player back in until you undo it. With your own name you just leave.
    Problems: `not_organiser`, `no_such_player`.
    """
    membership.remove(call.player, group_id, name)


@route("GET", f"{GROUP}removed/", lists=("RemovedPlayers", "players"))
def list_removed_members(call: Call, group_id: int) -> Page[RemovedPlayer]:
    """List the players who were removed, newest first.

    For organisers.
    """
    removals = showing.removals(group_access.as_organiser(call.player, group_id).group, call.wanted_page())
    return removals.map(lambda each: RemovedPlayer(each.user.username, each.created))


@route("DELETE", f"{GROUP}removed/<str:name>/")
def readmit_member(call: Call, group_id: int, name: str) -> None:
    """Undo a removal.

    For organisers. The player can then join by link or invitation.
    """
    membership.allow_back(call.player, group_id, name)


@route("PUT", f"{GROUP}membership/")
def join_group(call: Call, group_id: int) -> GroupDetails:
    """Accept an invitation, or join an open group.

    For a member it changes nothing. Problems: `not_admitted`, `removed`, `group_full`, `too_many_groups`.
    """
    invitations.accept(call.player, group_id)
    return api.get_group(call, group_id)


@route("DELETE", f"{GROUP}membership/")
def leave_group(call: Call, group_id: int) -> None:
    """Leave a group.

    If you are its only organiser, the longest-standing member becomes one. If you are its last member, it
    is deleted. Problems: `not_member`.
    """
    membership.leave(call.player, group_id)


@route("GET", f"{GROUP}invitations/", lists=("SentInvitations", "invitations"))
def list_group_invitations(call: Call, group_id: int) -> Page[SentInvitation]:
    """List who is invited to a group or has declined, newest first.

    For members.
    """
    sent = invitations.of_group(group_access.as_member(call.player, group_id).group)
    return paging.page(sent, ["-pk"], call.wanted_page()).map(
        lambda each: SentInvitation(each.invitee.username, each.sender.username, each.created, each.declined)
    )


@route("POST", f"{GROUP}invitations/", body=InvitationInput)
def invite_to_group(call: Call, group_id: int) -> None:
    """Invite a player to a group by name.

    For members. Problems: `no_such_player`, `already_member`, `removed`, `declined`, `blocked`,
    `group_full`, `too_many_invitations`.
    """
    group_access.as_member(call.player, group_id)
    invitations.invite(call.player, group_id, **InvitationInput.read(call.body()))


@route("DELETE", f"{GROUP}invitations/<str:name>/")
def withdraw_group_invitation(call: Call, group_id: int, name: str) -> None:
    """Withdraw an invitation to a group.

    For its sender and the organisers. Problems: `not_organiser`.
    """
    invitations.withdraw(call.player, group_id, name)


@route("POST", f"{GROUP}decline/")
def decline_group(call: Call, group_id: int) -> None:
    """Decline an invitation to a group.

    It is `not_found` if you aren't invited.
    """
    invitations.decline(call.player, group_id)


@route("GET", "me/group-invitations/", lists=("ReceivedInvitations", "invitations"))
def list_my_group_invitations(call: Call) -> Page[ReceivedInvitation]:
    """List your invitations to groups, newest first.

    To accept one, `PUT` the group's `membership/`.
    """
    return showing.received(call.player, call.wanted_page())
