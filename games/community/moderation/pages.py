"""The pages for reporting a player or a variant, and the imprint and privacy pages."""

import re

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from accounts.models import User
from games.community.moderation import reports
from games.community.moderation.forms import ReportForm, VariantReportForm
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
    form = VariantReportForm(request.POST if request.method == "POST" else None, label_suffix="")
    if form.is_valid():
        try:
            reports.report_variant(user, name, game_id=game_id, **form.cleaned_data)
        except Problem as problem:
            add_refusal(form, problem)
        else:
            return render(request, "moderation/reported.html", {"game": game})
    title = variant_title((game or variant).rules)
    return render(request, "moderation/report_variant.html", {"form": form, "title": title})


@for_players
def report_message(request: HttpRequest, user: User, group_id: int, message_id: int) -> HttpResponse:
    """Report a message of a group's talk. A table's chat has a dialog for that."""
    group = group_access.as_member(user, group_id).group
    message = reports.reportable_message(user, message_id)
    form = VariantReportForm(request.POST if request.method == "POST" else None, label_suffix="")
    if form.is_valid():
        try:
            reports.report_message(user, message_id, **form.cleaned_data)
        except Problem as problem:
            add_refusal(form, problem)
        else:
            return render(request, "moderation/reported.html", {"group": group})
    return render(request, "moderation/report_message.html", {"form": form, "message": message})


def legal(request: HttpRequest, kind: str) -> HttpResponse:
    page = get_object_or_404(LegalPage.filled(), kind=kind)
    language, text = page.in_language(request.LANGUAGE_CODE)
    # Splitting on a group alternates between the text and the headings.
    parts = re.split(r"^# +(.+)$", "\n".join(text.splitlines()), flags=re.MULTILINE)
    sections = zip(["", *parts[1::2]], (part.strip() for part in parts[::2]), strict=True)
    return render(
        request, "moderation/legal.html", {"page": page, "written_in": language, "sections": sections}
    )
