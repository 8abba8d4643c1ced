"""Asking for a trial, watching it, and reading its charts."""

import math

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse, QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from games import engine
from games.engine import Json
from games.models import Variant
from games.services.lobby.seating import USUAL_SEATS
from games.services.variants import nearest_seats
from games.text.clocks import duration
from games.workshop.models import UNDER_WAY, Progress, Trial
from games.workshop.pages.base import redirect_to, render_page, require, title_of
from games.workshop.trials import queue
from games.workshop.trials.charts import charts

USUAL_GAMES = 300
MOST_GAMES = 1000


class TrialForm(forms.Form):
    games = forms.IntegerField(
        label=gettext_lazy("Games"), min_value=1, max_value=MOST_GAMES, initial=USUAL_GAMES
    )

    def __init__(self, rules: engine.Variant, data: QueryDict | None = None) -> None:
        super().__init__(data, label_suffix="")
        self.fields["seats"] = forms.IntegerField(
            label=_("Seats"),
            min_value=rules.min_seats,
            max_value=rules.max_seats,
            initial=nearest_seats(rules, USUAL_SEATS),
        )


def trial(request: HttpRequest, variant: Variant) -> HttpResponse:
    posted = request.method == "POST"
    require(request, "change" if posted else "view")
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
        status=_status(newest),
        failed=newest if newest and newest.progress == Progress.FAILED else None,
        done=done,
        charts=charts(done) if done and done.played else [],
    )


def progress(request: HttpRequest, variant: Variant) -> HttpResponse:
    require(request, "view")
    return JsonResponse({"status": _status(variant.trials.last())})


def start_as_usual(request: HttpRequest, variant: Variant) -> HttpResponse:
    return _start(request, variant, **{field.name: field.initial for field in TrialForm(variant.rules)})


def _start(request: HttpRequest, variant: Variant, seats: int, games: int) -> HttpResponse:
    try:
        queue.enqueue(variant, seats, games)
    except queue.QueueFull as full:
        messages.error(request, str(full))
    return redirect_to("trial", variant)


def _status(trial: Trial | None) -> Json | None:
    """Return what the progress bar shows, or None unless the trial is under way."""
    if not trial or trial.progress not in UNDER_WAY:
        return None
    numbers = {"played": trial.played, "games": trial.games}
    if ahead := Trial.objects.filter(progress__in=UNDER_WAY, pk__lt=trial.pk).count():
        text = ngettext("Waiting for %d other trial.", "Waiting for %d other trials.", ahead) % ahead
    else:
        text = _("%(played)d of %(games)d games played.") % numbers
        if seconds := queue.seconds_left(trial):
            step = 60 if seconds > 90 else 10
            text += " " + _("About %(time)s to go.") % {"time": duration(math.ceil(seconds / step) * step)}
    return numbers | {"text": text}
