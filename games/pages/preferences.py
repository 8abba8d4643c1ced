"""A player's language, time zone, time off and API tokens."""

from collections.abc import Callable

from django.conf import settings
from django.contrib import messages
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts import alerts, reauthentication
from accounts.models import ApiToken, User
from accounts.preferences import language_of
from games.models import Game
from games.pages.dead_ends import message_page
from games.pages.forms import PreferencesForm, QuietHoursForm, TokenForm, VacationForm
from games.pages.visitors import for_players, posted_by_player
from games.problems import Problem
from games.services.correspondence import preferences as account
from games.services.correspondence import time_off
from games.services.lobby import guest_rules
from games.text.words import listed

TOKEN_FORMS = "token_forms"
"""In the session, the forms that have had their token. Reloading the answer sends one again."""


def _page(request: HttpRequest, user: User, **changed: object) -> HttpResponse:
    context = {
        "form": PreferencesForm(instance=user),
        "quiet_form": QuietHoursForm(initial={"start": user.quiet_from, "end": user.quiet_until}),
        "most_quiet_hours": time_off.MOST_QUIET_HOURS,
        "vacation_form": VacationForm(),
        "time_off": time_off.describe(user),
        "token_form": TokenForm(),
        "has_mail": settings.HAS_MAIL_SERVER,
        "tokens": user.api_tokens.filter(app=None).order_by("created"),
    }
    return render(request, "preferences/preferences.html", context | changed)


@for_players
def preferences(request: HttpRequest, user: User) -> HttpResponse:
    if request.method != "POST":
        return _page(request, user)
    form = PreferencesForm(request.POST, instance=user)
    if form.is_valid():
        try:
            account.change(user, **{name: form.cleaned_data[name] for name in form.changed_data})
        except Problem as problem:
            form.add_error(None, problem.text)
    if form.errors:
        return _page(request, user, form=form)
    with translation.override(language_of(user, request)):
        messages.success(request, _with_exceptions(_("Your preferences are saved."), user))
    return redirect("preferences")


def _with_exceptions(saved: str, user: User) -> str:
    """Add to a message which running clocks don't follow the player's quiet hours."""
    if not (games := time_off.on_earlier_hours(user)):
        return saved
    text = _(
        "But a running clock follows only three changes. In %(games)s it keeps your earlier quiet hours"
        " until you have moved."
    )
    return f"{saved} {text % {'games': listed(str(Game(pk=game)) for game in games)}}"


def _done(request: HttpRequest, message: str) -> HttpResponse:
    """Redirect to the message at the top. Without a fragment the browser would keep that of the form."""
    messages.success(request, message)
    return redirect(reverse("preferences", fragment="top"))


def _accepted(form: Form, user: User, service: Callable[..., None]) -> bool:
    """Hand the form's fields to the service. Its refusal becomes an error of the form."""
    if form.is_valid():
        try:
            service(user, **form.cleaned_data)
        except Problem as problem:
            form.add_error(None, problem.text)
    return not form.errors


@posted_by_player
def quiet_hours(request: HttpRequest, user: User) -> HttpResponse:
    form = QuietHoursForm({} if "off" in request.POST else request.POST)
    if not _accepted(form, user, time_off.set_quiet_hours):
        return _page(request, user, quiet_form=form)
    saved = _("Your quiet hours are saved.") if user.quiet_from else _("You have no quiet hours now.")
    return _done(request, _with_exceptions(saved, user))


@posted_by_player
def start_vacation(request: HttpRequest, user: User) -> HttpResponse:
    form = VacationForm(request.POST)
    if not _accepted(form, user, time_off.start_vacation):
        return _page(request, user, vacation_form=form)
    return _done(request, _("Enjoy your vacation! Your clocks stand still."))


@posted_by_player
def end_vacation(request: HttpRequest, user: User) -> HttpResponse:
    time_off.end_vacation(user)
    return _done(request, _("Welcome back! Your clocks are running again."))


@never_cache
@for_players
def issue_token(request: HttpRequest, user: User) -> HttpResponse:
    """Make a token, and show it in this answer only: a redirect would have to store it on the way."""
    if request.method != "POST":
        return redirect(reverse("preferences", fragment="tokens"))
    guest_rules.require_account(user)
    form = TokenForm(request.POST)
    answered = request.session.get(TOKEN_FORMS, [])
    if form.is_valid() and form.identity() in answered:
        text = _("That token was made already, and can't be shown again. If it is lost, revoke it.")
        messages.warning(request, text)
        return redirect(reverse("preferences", fragment="top"))
    if user.api_tokens.filter(app=None).exclude(expires__lte=timezone.now()).count() >= settings.MAX_TOKENS:
        form.add_error(None, _("You can have %s tokens. Revoke one first.") % settings.MAX_TOKENS)
    if not form.is_valid():
        return _page(request, user, token_form=form)
    reauthentication.require(request)
    token = ApiToken.issue(user, form.cleaned_data["name"], form.cleaned_data["scope"], form.expires())
    if form.cleaned_data["key"]:
        request.session[TOKEN_FORMS] = [*answered, form.identity()][-settings.MAX_TOKENS :]
    alerts.tell(user, "token")
    return _page(request, user, new_token=token)


@posted_by_player
def revoke_token(request: HttpRequest, user: User, token_id: int) -> HttpResponse:
    if not user.api_tokens.filter(pk=token_id).delete()[0]:
        advice = _("You have no such token. If it was yours, it is revoked already and no longer works.")
        back = reverse("preferences", fragment="tokens"), _("Back to your preferences")
        return message_page(request, 404, _("That token is gone"), advice, back)
    messages.success(request, _("The token no longer works."))
    return redirect("preferences")
