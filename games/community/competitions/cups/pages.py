"""A cup's page, and the forms and buttons that lead back to it."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from accounts.models import User
from games.community.competitions import entering, finding
from games.community.competitions.cups import corrections, download, entries, organising, showing, state
from games.community.competitions.cups.forms import ChangeForm, CorrectionForm, CupForm
from games.community.competitions.models import Competition, Kind, Phase
from games.community.competitions.submitting import button, saved
from games.pages.visitors import for_players
from games.services import group_access


@never_cache
@for_players
def cup(request: HttpRequest, user: User, group_id: int, cup_id: int) -> HttpResponse:
    """Show the cup. Its script names the state that it has as `known`, and gets no page while that holds."""
    found, member = finding.visible(user, group_id, Kind.CUP, cup_id)
    tag = state.tag(found, user, member)
    if request.GET.get("known") == tag:
        return HttpResponse(status=204)
    context = {
        "group": found.group,
        "member": member,
        "cup": showing.details(found, user, is_member=bool(member)),
        "state": tag,
        "every": state.seconds_between_asks(found),
        "may_correct": member and member.organiser and found.phase != Phase.CANCELLED,
    }
    return render(request, "cups/cup.html", context)


@never_cache
@for_players
def standings_file(request: HttpRequest, user: User, group_id: int, cup_id: int) -> HttpResponse:
    return download.standings(user, group_id, cup_id)


@never_cache
@for_players
def new(request: HttpRequest, user: User, group_id: int) -> HttpResponse:
    group = group_access.as_organiser(user, group_id).group
    form = CupForm(request.POST if request.method == "POST" else None, user, group)

    def create() -> Competition:
        locked = group_access.as_organiser(user, group_id, lock=True).group
        return organising.create(user, locked, **form.terms())

    return saved(form, create) or render(request, "cups/new.html", {"group": group, "form": form})


@never_cache
@for_players
def change(request: HttpRequest, user: User, group_id: int, cup_id: int) -> HttpResponse:
    found = finding.as_organiser(user, group_id, Kind.CUP, cup_id, lock=False)
    form = ChangeForm(request.POST if request.method == "POST" else None, found)

    def save() -> Competition:
        organising.change(user, finding.as_organiser(user, group_id, Kind.CUP, cup_id), **form.changes())
        return found

    context = {"group": found.group, "cup": found, "form": form}
    return saved(form, save) or render(request, "cups/change.html", context)


@never_cache
@for_players
def correct(
    request: HttpRequest, user: User, group_id: int, cup_id: int, number: int, table: int
) -> HttpResponse:
    found = finding.as_organiser(user, group_id, Kind.CUP, cup_id, lock=False)
    fixture = corrections.table_of(found, number, table)
    form = CorrectionForm(request.POST if request.method == "POST" else None, fixture)

    def save() -> Competition:
        locked = finding.as_organiser(user, group_id, Kind.CUP, cup_id)
        corrections.correct(user, locked, fixture, **form.correction())
        return found

    context = {"group": found.group, "cup": found, "fixture": fixture, "form": form}
    return saved(form, save) or render(request, "cups/correct.html", context)


@button(Kind.CUP)
def enter(request: HttpRequest, user: User, group_id: int, cup_id: int) -> None:
    entries.enter(finding.as_member(user, group_id, Kind.CUP, cup_id), user)


@button(Kind.CUP)
def withdraw(request: HttpRequest, user: User, group_id: int, cup_id: int) -> None:
    entering.withdraw(finding.as_member(user, group_id, Kind.CUP, cup_id), user)


@button(Kind.CUP)
def start(request: HttpRequest, user: User, group_id: int, cup_id: int) -> None:
    organising.start(finding.as_organiser(user, group_id, Kind.CUP, cup_id))


@button(Kind.CUP)
def cancel(request: HttpRequest, user: User, group_id: int, cup_id: int) -> None:
    organising.cancel(user, finding.as_organiser(user, group_id, Kind.CUP, cup_id))
