"""The authorization code grant's page. django-allauth checks the request and makes the code.

Any player can register an address. So the site never sends a browser there unasked: an error is shown, with
a link that takes it to the app (RFC 9700, 4.11.2).
"""

import re
from dataclasses import dataclass
from urllib.parse import urlencode

from allauth.idp.oidc.internal.oauthlib.server import get_server
from allauth.idp.oidc.internal.oauthlib.utils import get_validator_context
from django.contrib.auth.views import redirect_to_login
from django.db import transaction
from django.http import HttpRequest, HttpResponse, HttpResponseBase, QueryDict
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt, csrf_protect
from django.views.decorators.http import require_http_methods
from oauthlib.common import add_params_to_uri
from oauthlib.oauth2.rfc6749 import errors

from accounts import reauthentication
from accounts.models import User
from games.community.oauth import consent, grants, redirects, scopes
from games.community.oauth.endpoints import Fields, known_fields
from games.community.oauth.models import App
from games.pages.visitors import for_players
from madsite.runtime.web.middleware import POLICY

PARAMETERS = (
    *("client_id", "redirect_uri", "response_type", "scope", "state", "nonce", "prompt", "max_age"),
    *("code_challenge", "code_challenge_method"),
)
_CHALLENGE = re.compile(r"[\w-]{43}", re.ASCII)
CONSENT_POLICY = POLICY.replace("form-action 'self'; ", "")
"""Browsers hold each redirect after a form to `form-action`, even those that the app goes on to make."""


@dataclass(frozen=True)
class Asked:
    """A request whose app and address are known to belong together."""

    app: App
    fields: Fields

    @classmethod
    def read(cls, query: QueryDict) -> "Asked":
        fields = known_fields(query, *PARAMETERS)
        app = App.usable(fields.get("client_id", ""))
        if not app:
            raise errors.InvalidClientIdError("No app has this client_id. It may have been deleted.")
        if not redirects.is_among(fields.get("redirect_uri", ""), app.get_redirect_uris()):
            raise errors.InvalidRedirectURIError("redirect_uri is missing, or isn't registered for this app.")
        return cls(app, fields)

    @property
    def path(self) -> str:
        return f"{reverse('oauth-authorize')}?{urlencode(self.fields)}"

    @property
    def prompts(self) -> list[str]:
        return self.fields.get("prompt", "").split()

    def checked_scopes(self) -> list[str]:
        if self.fields.get("response_type") != "code":
            raise errors.UnsupportedResponseTypeError("response_type must be code.")
        if self.fields.get("code_challenge_method") != "S256" or not _CHALLENGE.fullmatch(
            self.fields.get("code_challenge", "")
        ):
            raise errors.InvalidRequestError("PKCE is required, with code_challenge_method S256.")
        if not self.fields.get("max_age", "0").isdecimal():
            raise errors.InvalidRequestError("max_age must be a whole number of seconds.")
        names: list[str] = get_server().validate_authorization_request(self._for_allauth())[0]
        return names

    @transaction.atomic
    def grant(self, user: User, names: list[str], auth_time: float) -> str:
        """Make a code, and return the app's address with it."""
        headers, _body, _status = get_server().create_authorization_response(
            self._for_allauth(), scopes=names, credentials={"user": user}
        )
        grant = grants.begin(user, self.app, names, get_validator_context().grant_id)
        if "max_age" in self.fields:
            # `Adapter` copies it into the ID token.
            code = grants.secrets_of(grant).get()
            code.data["auth_time"] = int(auth_time)
            code.save(update_fields=["data"])
        return str(headers["Location"])

    def refusal(self, error: errors.OAuth2Error) -> str:
        """Return the app's address with the error."""
        error.state = self.fields.get("state")
        return str(add_params_to_uri(self.fields["redirect_uri"], error.twotuples))

    def _for_allauth(self) -> str:
        fields = self.fields | {"scope": scopes.asked_for(self.fields.get("scope", ""))}
        fields.pop("prompt", None)
        return f"/?{urlencode(fields)}"


@csrf_exempt
@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def authorize(request: HttpRequest) -> HttpResponseBase:
    if request.method == "POST" and "asked" not in request.POST:
        # OpenID Connect lets an app post its request. Only a GET brings the player's cookies along.
        fields = {name: request.POST.getlist(name) for name in PARAMETERS}
        return _see_other(f"{request.path}?{urlencode(fields, doseq=True)}")
    return _authorize(request)


@csrf_protect
def _authorize(request: HttpRequest) -> HttpResponseBase:
    asked = None
    try:
        posted = request.POST.get("asked", "").partition("?")[2]
        asked = Asked.read(QueryDict(posted) if request.method == "POST" else request.GET)
        names = asked.checked_scopes()
    except errors.OAuth2Error as error:
        may_return = asked and not isinstance(error, errors.FatalClientError)
        return _error_page(request, error, asked if may_return else None)
    if "none" in asked.prompts:
        return _refuse_silence(request, asked)
    if not request.user.is_authenticated:
        return redirect_to_login(asked.path)
    return _ask(request, asked=asked, names=names)


@for_players
def _ask(request: HttpRequest, user: User, asked: Asked, names: list[str]) -> HttpResponse:
    consent.refuse_guest(user)
    if request.method != "POST":
        host = redirects.destination(asked.fields["redirect_uri"])
        page = consent.ask(request, user, asked.app, names, asked=asked.path, host=host)
        page["Content-Security-Policy"] = CONSENT_POLICY
        return page
    if not consent.is_given(request, names):
        return _see_other(asked.refusal(errors.AccessDeniedError("The player said no.")))
    if "login" in asked.prompts:
        reauthentication.require(request)
    if "max_age" in asked.fields:
        reauthentication.require_within(request, int(asked.fields["max_age"]))
    address = asked.grant(user, names, reauthentication.proved_at(request))
    consent.alert(user, asked.app, names)
    if request.resolver_match and request.resolver_match.url_name == "oauth-authorize":
        return _see_other(address)
    # This answers the form for the password, whose `form-action` would stop a redirect.
    return render(request, "oauth/onward.html", {"app": asked.app, "address": address})


def _refuse_silence(request: HttpRequest, asked: Asked) -> HttpResponse:
    """Answer `prompt=none`. Every login takes a click, but an app that is let in may hear so unseen."""
    if not isinstance(request.user, User):
        return _error_page(request, errors.LoginRequired("The player isn't signed in."), asked)
    error = errors.ConsentRequired("Every login needs the player's consent.")
    if any(each.client_id == asked.app.pk for each in grants.consents(request.user)):
        return _see_other(asked.refusal(error))
    return _error_page(request, error, asked)


def _error_page(request: HttpRequest, error: errors.OAuth2Error, asked: Asked | None) -> HttpResponse:
    context = {"error": error, "address": asked and asked.refusal(error)}
    return render(request, "oauth/error.html", context, status=400)


def _see_other(address: str) -> HttpResponse:
    """Django's own redirects refuse a native app's scheme."""
    return HttpResponse(status=303, headers={"Location": address})
