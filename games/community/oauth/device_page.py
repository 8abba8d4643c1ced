"""The device code grant's page. django-allauth keeps the codes in the cache."""

from dataclasses import dataclass

from allauth.core.internal import ratelimit
from allauth.core.internal.cryptokit import normalize_user_code
from allauth.idp.oidc.internal.oauthlib import device_codes
from django.core.cache import cache
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.models import User
from games.community.oauth import consent, grants
from games.community.oauth.endpoints import lock_device_code
from games.community.oauth.forms import CodeForm
from games.community.oauth.models import App
from games.pages.dead_ends import message_page
from games.pages.visitors import for_players


@dataclass(frozen=True)
class Waiting:
    """A device that waits for an answer."""

    app: App
    user_code: str
    device_code: str
    scopes: list[str]
    grant_id: str


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
@for_players
def device(request: HttpRequest, user: User) -> HttpResponse:
    consent.refuse_guest(user)
    form = CodeForm(request.POST if request.method == "POST" else request.GET or None)
    try:
        if form.is_valid():
            waiting = _find(request, form.cleaned_data["code"])
            if request.method == "POST":
                return _answer(request, user, waiting)
            return consent.ask(request, user, waiting.app, waiting.scopes, code=waiting.user_code)
    except ValidationError as error:
        form.add_error("code", error)
    return render(request, "oauth/device.html", {"form": form})


def _find(request: HttpRequest, typed: str) -> Waiting:
    if not ratelimit.consume(request, app="allauth.idp.oidc", action="device_user_code", limit_get=True):
        raise ValidationError(_("That was too many tries. Wait a minute."))
    letters = "".join(filter(str.isalnum, normalize_user_code(typed))).upper()
    code = f"{letters[:4]}-{letters[4:]}"
    try:
        device_code, client = device_codes.validate_user_code(code)
    except ValidationError:
        raise _unknown() from None
    state, app = cache.get(device_codes.cache_device_code_key(device_code)), App.usable(client.pk)
    if not (state and app and app.device_code):
        raise _unknown()
    return Waiting(app, code, device_code, state["scope"], state["grant_id"])


def _answer(request: HttpRequest, user: User, waiting: Waiting) -> HttpResponse:
    allowed = consent.is_given(request, waiting.scopes)
    with transaction.atomic():
        lock_device_code(waiting.device_code)
        if allowed:
            # A refusal can't take back what the cache has been told, so this comes first.
            _begin(user, waiting)
        if not device_codes.confirm_or_deny_device_code(user, waiting.device_code, allowed):
            raise _unknown()
    if not allowed:
        return message_page(request, 200, _("You have said no"), _("The app gets nothing."))
    consent.alert(user, waiting.app, waiting.scopes)
    advice = _("Go back to the app. It goes on by itself in a few seconds.")
    return message_page(request, 200, _("You have let it in"), advice)


def _begin(user: User, waiting: Waiting) -> None:
    if grants.locked(waiting.grant_id):
        raise _unknown()
    grants.begin(user, waiting.app, waiting.scopes, waiting.grant_id)


def _unknown() -> ValidationError:
    return ValidationError(
        _("That code is mistyped, has expired, or has been answered. Check it, or get a new one in the app.")
    )
