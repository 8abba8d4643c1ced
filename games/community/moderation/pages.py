"""The pages for reporting a player, a variant, a group or its talk, and the imprint and privacy pages."""

import re
from collections.abc import Callable
from functools import partial

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from accounts.models import User
from games.community.moderation import groups, reports
from games.community.moderation.forms import ReportForm, TextReportForm
from games.community.moderation.models import LegalPage
from games.pages.forms import add_refusal
from games.pages.visitors import for_players
from games.problems import Problem
from games.services import access, group_access
from games.text.variants import variant_title
from games.workshop import removal


@for_players
def report(request: HttpRequest, user: User, game_id: int | None = None) -> HttpResponse:
    game = None if game_id is None else access.visible_game(user, game_id)
    seats = game.seats.all() if game else ()
    form = ReportForm(
        request.POST if request.method == "POST" else None,
        initial={"player": request.GET.get("player", "")},
        names=[seat.user.username for seat in seats if seat.user and seat.user != user],
    )
    if form.is_valid():
        sent = form.cleaned_data
        try:
            reports.report_player(user, sent["player"], sent["reason"], sent["comment"], game_id)
        except Problem as problem:
            add_refusal(form, problem)
        else:
            return render(request, "moderation/reported.html", {"game": game})
    anothers = game and removal.answerable_for(game.variant) not in (None, user)
    return render(request, "moderation/report.html", {"form": form, "game": game, "has_variant": anothers})


@for_players
def report_variant(request: HttpRequest, user: User, name: str, game_id: int | None = None) -> HttpResponse:
    variant, game = reports.reportable(user, name, game_id)
    send = partial(reports.report_variant, user, name, game_id=game_id)
    return _report_text(request, "variant", send, game=game, title=variant_title((game or variant).rules))


@for_players
def report_message(request: HttpRequest, user: User, group_id: int, message_id: int) -> HttpResponse:
    """Report a message of a group's talk. A table's chat has a dialog for that."""
    group = group_access.as_member(user, group_id).group
    message = reports.reportable_message(user, message_id)
    send = partial(reports.report_message, user, message_id)
    return _report_text(request, "message", send, group=group, message=message)


@for_players
def report_group(request: HttpRequest, user: User, group_id: int) -> HttpResponse:
    group = groups.reportable(user, group_id)
    sees_it = not group.private or group_access.is_member(user, group_id)
    send = partial(groups.report, user, group_id)
    return _report_text(request, "group", send, name=group.name, group=group if sees_it else None)


def _report_text(
    request: HttpRequest, what: str, send: Callable[..., object], **shown: object
) -> HttpResponse:
    """Ask for the reason and a comment, and `send` them. The thanks lead back to a `game` or `group`."""
    form = TextReportForm(request.POST if request.method == "POST" else None, label_suffix="")
    if form.is_valid():
        try:
            send(**form.cleaned_data)
        except Problem as problem:
            add_refusal(form, problem)
        else:
            return render(request, "moderation/reported.html", shown)
    return render(request, f"moderation/report_{what}.html", {"form": form, **shown})


def legal(request: HttpRequest, kind: str) -> HttpResponse:
    page = get_object_or_404(LegalPage.filled(), kind=kind)
    language, text = page.in_language(request.LANGUAGE_CODE)
    # Splitting on a group alternates between the text and the headings.
    parts = re.split(r"^# +(.+)$", "\n".join(text.splitlines()), flags=re.MULTILINE)
    sections = zip(["", *parts[1::2]], (part.strip() for part in parts[::2]), strict=True)
    return render(
        request, "moderation/legal.html", {"page": page, "written_in": language, "sections": sections}
    )
