"""Planning a night, its link and its visitors."""

from django.db import transaction
from django.db.models import Q
from django.http import HttpResponse
from rest_framework import serializers

from accounts import guests
from accounts.models import ApiToken
from games.api.inputs import Input
from games.api.router import Call, Router
from games.api.routes.guests import NewGuest, VisitorCall
from games.api.routes.lobby import ClockInput
from games.community.competitions.inputs import KEY_HEADER, TimeField
from games.community.groups.api import GroupGuestInput
from games.community.nights import calendar_file, finding, listing, planning, showing, visiting
from games.community.nights.shapes import NightDetails, NightSummary
from games.models import Level
from games.services import group_access
from games.services.lobby import new_guests
from games.services.paging import Page

route, for_visitors = Router("nights"), Router("nights", VisitorCall)
NIGHTS = "groups/<int:group_id>/nights/"
NIGHT = f"{NIGHTS}<int:night_id>/"
LINK = "nights/invites/<slug:code>/"


class NightChange(Input):
    name = serializers.CharField(required=False, help_text="One line of up to 60 characters.")
    starts = TimeField(required=False, help_text="The next date, within a year. Later ones follow it.")
    weekly = serializers.BooleanField(required=False)
    variant = serializers.CharField(required=False, help_text="As for a table. The group's own can be named.")
    clock = ClockInput(required=False, allow_null=True, help_text="Where it differs from the group's.")
    least_seats = serializers.IntegerField(
        required=False,
        allow_null=True,
        help_text="Computers fill up to it. By default the game's least.",
    )
    most_seats = serializers.IntegerField(
        required=False, allow_null=True, help_text="At one table. By default the game's most."
    )
    bot_level = serializers.ChoiceField(Level.values, required=False)


class NightInput(NightChange):
    name = serializers.CharField(help_text="One line of up to 60 characters.")
    starts = TimeField(help_text="The first date, within a year.")


@route("GET", NIGHTS, lists=("Nights", "nights"))
def list_nights(call: Call, group_id: int) -> Page[NightSummary]:
    """List a group's game nights, the newest first."""
    group, _member = group_access.visible(call.player, group_id)
    return listing.page(call.player, Q(group=group), call.wanted_page())


@route("GET", "me/nights/", lists=("OwnNights", "nights"))
def list_my_nights(call: Call) -> Page[NightSummary]:
    """List the game nights of your groups and those that you visit, the newest first."""
    return listing.page(call.player, finding.taken_part_in_by(call.player), call.wanted_page())


@route("POST", NIGHTS, body=NightInput, status=201, headers=KEY_HEADER)
def create_night(call: Call, group_id: int) -> NightDetails:
    """Plan a game night.

    For members. The others are told. Problems: `not_member`, `too_many_nights`.
    """
    group_access.as_member(call.player, group_id)
    chosen, key = NightInput.read(call.body()), call.request.headers.get("Idempotency-Key")
    with transaction.atomic():
        group = group_access.as_member(call.player, group_id, lock=True).group
        made = planning.create(call.player, group, key=key, **chosen)
    return get_night(call, group_id, made.pk)


@route("GET", NIGHT)
def get_night(call: Call, group_id: int, night_id: int) -> NightDetails:
    """Get a game night, with its dates, who is there and the evening's score."""
    return showing.details(finding.visible(call.player, group_id, night_id), with_link=call.may_play)


@route("PATCH", NIGHT, body=NightChange)
def change_night(call: Call, group_id: int, night_id: int) -> NightDetails:
    """Change or move a game night.

    For its host and organisers. Answers stay for the days that stay. Problems: `not_organiser`, `night_over`.
    """
    finding.to_change(call.player, group_id, night_id, lock=False)
    changes = NightChange.read(call.body())
    with transaction.atomic():
        planning.change(call.player, finding.to_change(call.player, group_id, night_id).night, **changes)
    return get_night(call, group_id, night_id)


@route("POST", f"{NIGHT}end/")
def end_night(call: Call, group_id: int, night_id: int) -> NightDetails:
    """Call off a game night for good.

    For its host and organisers. Its running games go on. Problems: `not_organiser`.
    """
    with transaction.atomic():
        planning.end(call.player, finding.to_change(call.player, group_id, night_id).night)
    return get_night(call, group_id, night_id)


@route("GET", f"{NIGHT}calendar.ics", media_type="text/calendar")
def download_night_calendar(call: Call, group_id: int, night_id: int) -> HttpResponse:
    """Download a game night for a calendar."""
    found = finding.visible(call.player, group_id, night_id).night
    return calendar_file.download(found, found.url)


@route("POST", f"{NIGHT}link/")
def renew_night_link(call: Call, group_id: int, night_id: int) -> NightDetails:
    """Replace a game night's link.

    For its host and organisers. Those who have come by the old one stay. Problems: `not_organiser`.
    """
    with transaction.atomic():
        planning.renew_link(finding.to_change(call.player, group_id, night_id).night)
    return get_night(call, group_id, night_id)


@route("POST", LINK)
def visit_night(call: Call, code: str) -> NightDetails:
    """Follow a game night's link.

    `code` is the last part of its `invite_url`. You take part from then on, without joining the group.
    Problems: `not_admitted`, `night_over`, `night_full`, `too_many_nights`, `account_needed`.
    """
    return showing.details(visiting.by_link(call.player, code))


@for_visitors("POST", f"{LINK}guests/", body=GroupGuestInput, status=201)
def visit_night_as_guest(call: Call, code: str) -> NewGuest:
    """Become a guest and follow a game night's link.

    If the night can't take you, no account is made. `me/nights/` then lists it. Problems: `name_taken`,
    `no_guests`, `night_over`, `night_full`, `rate_limited`.
    """
    group, name = visiting.linked(code).group, guests.as_name(GroupGuestInput.read(call.body())["name"])
    with new_guests.arriving(call.request._request, name, group) as guest:
        visiting.by_link(guest, code)
        return NewGuest(guest.username, ApiToken.issue(guest), None)


@route("DELETE", f"{NIGHT}visitors/<str:name>/")
def remove_night_visitor(call: Call, group_id: int, night_id: int, name: str) -> None:
    """Remove a visitor, or stop visiting yourself.

    The link keeps out one whom the host or an organiser has removed. Problems: `not_organiser`.
    """
    with transaction.atomic():
        visiting.remove(finding.visible(call.player, group_id, night_id, lock=True), name)


@route("DELETE", f"{NIGHT}removed/<str:name>/")
def readmit_night_visitor(call: Call, group_id: int, night_id: int, name: str) -> None:
    """Let the link admit a removed visitor again.

    For the night's host and organisers. Problems: `not_organiser`.
    """
    with transaction.atomic():
        visiting.readmit(finding.to_change(call.player, group_id, night_id).night, name)
