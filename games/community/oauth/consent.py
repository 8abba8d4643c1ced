"""The page on which a player lets an app in. Both grants show it."""

from collections.abc import Collection

from allauth.account.internal.flows.reauthentication import STATE_SESSION_KEY
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from accounts import alerts, reauthentication
from accounts.models import User
from games.community.oauth import grants, scopes
from games.community.oauth.models import App
from games.services.lobby import guest_rules
from games.text.isolation import isolated


def refuse_guest(user: User) -> None:
    """A guest has no password, by which to prove a consent or to end a stolen one."""
    guest_rules.require_account(user, _("Guests can't log in to apps. Complete your account first."))


def ask(request: HttpRequest, user: User, app: App, names: Collection[str], **more: object) -> HttpResponse:
    earlier = next((each for each in grants.consents(user) if each.client_id == app.pk), None)
    context = {
        "app": app,
        "scopes": scopes.in_words(names),
        "earlier": earlier and scopes.in_words(earlier.scopes),
    }
    return render(request, "oauth/consent.html", context | more)


def is_given(request: HttpRequest, names: Collection[str]) -> bool:
    """Read the player's answer. A yes that opens the API asks for the password, as making a token does."""
    if "allow" not in request.POST:
        # An earlier yes may still be waiting for the password.
        request.session.pop(STATE_SESSION_KEY, None)
        return False
    if scopes.for_the_api(names):
        reauthentication.require(request)
    return True


def alert(user: User, app: App, names: Collection[str]) -> None:
    if scopes.for_the_api(names):
        alerts.tell(user, "app", new=isolated(str(app)))
