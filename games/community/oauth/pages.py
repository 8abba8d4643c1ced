"""The apps that a player has let in, and those that they have registered."""

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts import reauthentication
from accounts.models import User
from games.community.oauth import consent, grants, own_apps, scopes
from games.community.oauth.forms import AppForm
from games.community.oauth.models import App
from games.pages.forms import add_refusal
from games.pages.visitors import for_players, posted_by_player
from games.problems import Problem
from games.services.lobby import guest_rules


@never_cache
@for_players
def apps(request: HttpRequest, user: User) -> HttpResponse:
    consent.refuse_guest(user)
    consents = [(each, scopes.in_words(each.scopes)) for each in grants.consents(user)]
    return render(request, "oauth/apps.html", {"consents": consents, "own": own_apps.listed(user)})


@posted_by_player
def revoke(request: HttpRequest, user: User, client_id: str) -> HttpResponse:
    try:
        grants.revoke(user, client_id)
        messages.success(request, _("The app has lost its access to your account."))
    except Problem as problem:
        messages.info(request, problem.text)
    return redirect("apps")


@never_cache
@for_players
def register(request: HttpRequest, user: User) -> HttpResponse:
    guest_rules.require_account(user)
    form = AppForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        reauthentication.require(request)
        confidential = form.cleaned_data.pop("kind") == "confidential"
        try:
            app, secret = own_apps.register(user, confidential=confidential, **form.cleaned_data)
        except Problem as problem:
            add_refusal(form, problem)
        else:
            messages.success(request, _("Your app is registered."))
            return _app_page(request, app, secret=secret) if secret else redirect("own-app", app.pk)
    return render(request, "oauth/register.html", {"form": form})


@never_cache
@for_players
def own_app(request: HttpRequest, user: User, client_id: str) -> HttpResponse:
    app = own_apps.find(user, client_id)
    form = AppForm(request.POST if request.method == "POST" else None, app)
    if form.is_valid():
        reauthentication.require(request)
        try:
            own_apps.change(user, client_id, **form.cleaned_data)
        except Problem as problem:
            add_refusal(form, problem)
        else:
            messages.success(request, _("Your app is saved."))
            return redirect("own-app", client_id)
    return _app_page(request, app, form=form)


@never_cache
@posted_by_player
def renew_secret(request: HttpRequest, user: User, client_id: str) -> HttpResponse:
    """Replace the secret that the form names. Reloading the answer mustn't void the one just copied."""
    app = own_apps.find(user, client_id)
    if not app.confidential or request.POST.get("replaces") != _mark_of_secret(app):
        messages.warning(request, _("That secret was replaced already. The new one can't be shown again."))
        return redirect("own-app", client_id)
    reauthentication.require(request)
    return _app_page(request, app, secret=own_apps.renew_secret(app))


@posted_by_player
def delete(request: HttpRequest, user: User, client_id: str) -> HttpResponse:
    own_apps.find(user, client_id)
    reauthentication.require(request)
    own_apps.delete(user, client_id)
    messages.success(request, _("Your app is deleted, and its logins have ended."))
    return redirect("apps")


def _mark_of_secret(app: App) -> str:
    return salted_hmac(__name__, app.secret).hexdigest()


def _app_page(request: HttpRequest, app: App, **changed: object) -> HttpResponse:
    """A secret is shown in this answer only: a redirect would have to store it on the way."""
    context = {
        "app": app,
        "form": AppForm(None, app),
        "discovery": settings.SITE_URL + reverse("oauth-configuration"),
        "mark_of_secret": _mark_of_secret(app),
    }
    return render(request, "oauth/own_app.html", context | changed)
