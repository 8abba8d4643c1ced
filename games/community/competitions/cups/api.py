from django.db import transaction
from django.http import HttpResponse
from rest_framework import serializers

from games.api.inputs import Input
from games.api.router import Call, Router
from games.community.competitions import entering, finding, listing
from games.community.competitions.cups import corrections, download, entries, organising, showing
from games.community.competitions.cups.shapes import CupDetails
from games.community.competitions.inputs import KEY_HEADER, TermsInput, TimeField
from games.community.competitions.models import Kind
from games.community.competitions.shapes import CompetitionSummary
from games.models import Pace
from games.services import group_access
from games.services.paging import Page

route = Router("cups")
CUPS = "groups/<int:group_id>/cups/"
CUP = f"{CUPS}<int:cup_id>/"


class CupInput(TermsInput):
    starts = TimeField(help_text="From a minute to a year ahead. An organiser can start the cup earlier.")
    pace = serializers.ChoiceField(Pace.values, default=Pace.LIVE.value)
    planned_rounds = serializers.IntegerField(
        default=organising.USUAL_ROUNDS, help_text="Before the final, 1 to 9."
    )
    play = serializers.BooleanField(default=True, help_text="Whether it signs you up.")


class CupChange(Input):
    name = serializers.CharField(required=False)
    starts = TimeField(required=False)
    planned_rounds = serializers.IntegerField(required=False)


class CorrectionInput(Input):
    places = serializers.DictField(
        child=serializers.IntegerField(allow_null=True),
        help_text="By seat. Only the last place can be shared. All are null for a table with no result.",
    )
    reason = serializers.CharField(help_text="One line of up to 200 characters, shown with the cup.")


@route("GET", CUPS, lists=("Cups", "cups"))
def list_cups(call: Call, group_id: int) -> Page[CompetitionSummary]:
    """List a group's cups, the newest first."""
    group, _member = group_access.visible(call.player, group_id)
    return listing.listed(group, call.player, call.wanted_page(), kind=Kind.CUP)


@route("POST", CUPS, body=CupInput, status=201, headers=KEY_HEADER)
def create_cup(call: Call, group_id: int) -> CupDetails:
    """Plan a cup.

    For organisers. The members are told. Problems: `not_organiser`, `too_many_competitions`.
    """
    group_access.as_organiser(call.player, group_id)
    chosen, key = CupInput.read(call.body()), call.request.headers.get("Idempotency-Key")
    with transaction.atomic():
        group = group_access.as_organiser(call.player, group_id, lock=True).group
        made = organising.create(call.player, group, key=key, **chosen)
    return get_cup(call, group_id, made.pk)


@route("GET", CUP)
def get_cup(call: Call, group_id: int, cup_id: int) -> CupDetails:
    """Get a cup, with its standings, rounds and corrections, and what happens next."""
    found, member = finding.visible(call.player, group_id, Kind.CUP, cup_id)
    return showing.details(found, call.player, is_member=bool(member))


@route("GET", f"{CUP}standings.csv", media_type="text/csv")
def download_cup_standings(call: Call, group_id: int, cup_id: int) -> HttpResponse:
    """Download a cup's standings as CSV."""
    return download.standings(call.player, group_id, cup_id)


@route("PATCH", CUP, body=CupChange)
def change_cup(call: Call, group_id: int, cup_id: int) -> CupDetails:
    """Change a cup that hasn't started.

    For organisers. Problems: `not_organiser`, `already_started`, `competition_over`.
    """
    finding.as_organiser(call.player, group_id, Kind.CUP, cup_id, lock=False)
    changes = CupChange.read(call.body())
    with transaction.atomic():
        found = finding.as_organiser(call.player, group_id, Kind.CUP, cup_id)
        organising.change(call.player, found, **changes)
    return get_cup(call, group_id, cup_id)


@route("POST", f"{CUP}start/")
def start_cup(call: Call, group_id: int, cup_id: int) -> CupDetails:
    """Start a cup now, or cut the break before its next round short.

    For organisers. While tables are playing it changes nothing. Problems: `not_organiser`, `too_few_players`,
    `competition_over`.
    """
    with transaction.atomic():
        organising.start(finding.as_organiser(call.player, group_id, Kind.CUP, cup_id))
    return get_cup(call, group_id, cup_id)


@route("POST", f"{CUP}cancel/")
def cancel_cup(call: Call, group_id: int, cup_id: int) -> CupDetails:
    """End a cup with no champion.

    For organisers. Its running games go on. Problems: `not_organiser`, `competition_over`.
    """
    with transaction.atomic():
        organising.cancel(call.player, finding.as_organiser(call.player, group_id, Kind.CUP, cup_id))
    return get_cup(call, group_id, cup_id)


@route("PUT", f"{CUP}entry/")
def enter_cup(call: Call, group_id: int, cup_id: int) -> CupDetails:
    """Sign up for a cup, or come back to it.

    You play from the next round on. Problems: `not_member`, `already_started`, `competition_over`.
    """
    with transaction.atomic():
        entries.enter(finding.as_member(call.player, group_id, Kind.CUP, cup_id), call.player)
    return get_cup(call, group_id, cup_id)


@route("DELETE", f"{CUP}entry/")
def withdraw_from_cup(call: Call, group_id: int, cup_id: int) -> CupDetails:
    """Withdraw from a cup.

    Your results stay, and a running game goes on. Problems: `not_member`, `competition_over`.
    """
    with transaction.atomic():
        entering.withdraw(finding.as_member(call.player, group_id, Kind.CUP, cup_id), call.player)
    return get_cup(call, group_id, cup_id)


@route("PUT", f"{CUP}rounds/<int:number>/tables/<int:table>/result/", body=CorrectionInput)
def correct_cup_result(call: Call, group_id: int, cup_id: int, number: int, table: int) -> CupDetails:
    """Set a table's places.

    For organisers, also after the end. A game that still runs is ended. The places that the table already has
    change nothing. Problems: `not_organiser`, `too_many_corrections`, `competition_over` if it was cancelled.
    """
    finding.as_organiser(call.player, group_id, Kind.CUP, cup_id, lock=False)
    sent = CorrectionInput.read(call.body())
    with transaction.atomic():
        found = finding.as_organiser(call.player, group_id, Kind.CUP, cup_id)
        corrections.correct(call.player, found, corrections.table_of(found, number, table), **sent)
    return get_cup(call, group_id, cup_id)
