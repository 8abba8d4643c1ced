from rest_framework import serializers

from accounts import guests
from accounts.models import ApiToken
from games.api.inputs import Input
from games.api.router import Call, Router
from games.api.routes.guests import NewGuest, VisitorCall
from games.api.routes.lobby import ClockInput
from games.community.groups import founding, joining, showing
from games.community.groups.showing import GroupDetails, GroupSummary
from games.services import group_access
from games.services.lobby import new_guests
from games.services.paging import Page

route, for_visitors = Router("groups"), Router("groups", VisitorCall)
GROUP = "groups/<int:group_id>/"
KEY_HEADER = {"Idempotency-Key": "Any text of your own. Sending it again answers the group that it founded."}


class GroupClocksInput(Input):
    live = ClockInput(required=False, allow_null=True)
    correspondence = ClockInput(required=False, allow_null=True)


class GroupChange(Input):
    name = serializers.CharField(required=False, help_text="One line of up to 60 characters.")
    about = serializers.CharField(required=False, allow_blank=True, help_text="Up to 1,000 characters.")
    private = serializers.BooleanField(required=False, help_text="A new group is, unless this is false.")
    open = serializers.BooleanField(required=False, help_text="Anybody can join. Only for a public group.")
    time_zone = serializers.CharField(required=False, help_text="A new group takes yours.")
    clocks = GroupClocksInput(
        required=False,
        help_text="A pace that is named gets exactly these clocks. Null gives it the usual ones.",
    )


class GroupInput(GroupChange):
    name = serializers.CharField(help_text="One line of up to 60 characters.")


class GroupGuestInput(Input):
    name = serializers.CharField(max_length=guests.LONGEST_NAME, help_text="Spaces become `_`.")


class GroupsQuery(Input):
    public = serializers.BooleanField(default=False, help_text="List the public groups in place of yours.")
    search = serializers.CharField(
        default="", allow_blank=True, max_length=60, help_text="With `public`, a part of the name."
    )


@route("GET", "groups/", query=GroupsQuery, lists=("Groups", "groups"))
def list_groups(call: Call) -> Page[GroupSummary]:
    """List your groups by name, or the public ones, newest first."""
    asked = GroupsQuery.read_query(call.request.GET)
    if asked["public"]:
        return showing.public(call.player, call.wanted_page(), asked["search"])
    return showing.own(call.player, call.wanted_page())


@route("POST", "groups/", body=GroupInput, status=201, headers=KEY_HEADER, example={"name": "Kitchen table"})
def create_group(call: Call) -> GroupDetails:
    """Found a group.

    You are its organiser. Problems: `account_needed`, `too_many_groups`.
    """
    key = call.request.headers.get("Idempotency-Key")
    return get_group(call, founding.found(call.player, key=key, **GroupInput.read(call.body())).pk)


@route("GET", GROUP)
def get_group(call: Call, group_id: int) -> GroupDetails:
    """Get a group.

    A private one is `not_found` to outsiders.
    """
    return showing.details(call.player, group_id, with_link=call.may_play)


@route("PATCH", GROUP, body=GroupChange)
def change_group(call: Call, group_id: int) -> GroupDetails:
    """Change a group's settings.

    For organisers. What you leave out stays. Problems: `not_organiser`.
    """
    group_access.as_organiser(call.player, group_id)
    founding.change(call.player, group_id, **GroupChange.read(call.body()))
    return get_group(call, group_id)


@route("DELETE", GROUP)
def delete_group(call: Call, group_id: int) -> None:
    """Delete a group for good.

    For organisers. Its standings, seasons, cups, game nights, variants and talk go with it. Games that were
    played on the site stay, and running ones go on. Problems: `not_organiser`.
    """
    founding.delete(call.player, group_id)


@route("POST", f"{GROUP}link/")
def renew_group_link(call: Call, group_id: int) -> GroupDetails:
    """Replace a group's link.

    For organisers. The old one stops working. Problems: `not_organiser`.
    """
    founding.renew_link(call.player, group_id)
    return get_group(call, group_id)


@route("GET", "groups/invites/<slug:code>/")
def get_group_by_link(call: Call, code: str) -> GroupSummary:
    """See to which group a link leads.

    It changes nothing.
    """
    return showing.summary(call.player, joining.linked(code))


@route("POST", "groups/invites/<slug:code>/")
def join_group_by_link(call: Call, code: str) -> GroupDetails:
    """Join a group by its link.

    For a member it changes nothing. Problems: `removed`, `not_admitted`, `group_full`, `too_many_groups`.
    """
    return get_group(call, joining.by_link(call.player, code).pk)


@for_visitors("POST", "groups/invites/<slug:code>/guests/", body=GroupGuestInput, status=201)
def join_group_as_guest(call: Call, code: str) -> NewGuest:
    """Become a guest and join a group by its link.

    If the group can't take you, no account is made. Problems: `name_taken`, `no_guests`, `group_full`,
    `rate_limited`.
    """
    linked, name = joining.linked(code), guests.as_name(GroupGuestInput.read(call.body())["name"])
    with new_guests.arriving(call.request._request, name, linked) as guest:
        joining.by_link(guest, code)
        return NewGuest(guest.username, ApiToken.issue(guest), None)
