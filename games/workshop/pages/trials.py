"""Asking for a trial, watching it, and reading its charts."""

from typing import cast

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse, QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_safe

from accounts.models import User
from games import engine
from games.models import Variant
from games.problems import Problem
from games.services.lobby.seating import USUAL_SEATS
from games.services.variants import nearest_seats
from games.text.clocks import duration
from games.workshop.models import Progress
from games.workshop.pages.base import of_variant, redirect_to, render_page, require, title_of
from games.workshop.rights import rights_to
from games.workshop.trials import queue
from games.workshop.trials.charts import charts
from games.workshop.trials.process import seconds_for


class TrialForm(forms.Form):
    games = forms.IntegerField(
        label=gettext_lazy("Games"), min_value=1, max_value=queue.MOST_GAMES, initial=queue.USUAL_GAMES
    )

    def __init__(self, rules: engine.Variant, data: QueryDict | None = None) -> None:
        super().__init__(data, label_suffix="")
        self.fields["seats"] = forms.IntegerField(
            label=_("Seats"),
            min_value=rules.min_seats,
            max_value=rules.max_seats,
            initial=nearest_seats(rules, USUAL_SEATS),
        )


@of_variant
def trial(request: HttpRequest, user: User, variant: Variant) -> HttpResponse:
    posted = request.method == "POST"
    require(not posted or rights_to(variant, user).change)
    if "cancel" in request.POST:
        queue.cancel(variant)
        return redirect_to("trial", variant)
    form = TrialForm(variant.rules, request.POST if posted else None)
    if form.is_valid():
        return _start(request, variant, **form.cleaned_data)
    newest, done = variant.trials.last(), variant.trials.filter(progress=Progress.DONE).last()
    return render_page(
        request,
        "trial",
        title_of(variant),
        variant,
        form=form,
        time_allowed=duration(seconds_for(variant)),
        status=queue.status(newest),
        failed=newest if newest and newest.progress == Progress.FAILED else None,
        done=done,
        charts=charts(done) if done and done.played else [],
    )


@require_safe
@of_variant
def progress(request: HttpRequest, user: User, variant: Variant) -> HttpResponse:
    return JsonResponse({"status": queue.status(variant.trials.last())})


def start_as_usual(request: HttpRequest, variant: Variant) -> HttpResponse:
    return _start(request, variant, **{field.name: field.initial for field in TrialForm(variant.rules)})


def _start(request: HttpRequest, variant: Variant, seats: int, games: int) -> HttpResponse:
    try:
        queue.enqueue(cast(User, request.user), variant, seats, games)
    except Problem as problem:
        messages.error(request, problem.text)
    return redirect_to("trial", variant)
