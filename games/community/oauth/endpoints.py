"""What an app calls. Each is django-allauth's view, held to the site's limits and kept in step with `grants`.

A refresh token is the grant's id, a dot, and django-allauth's token. So one that has been used up still
names its grant, and ends it unless `refreshes` finds that harmless: a thief may have sent it (RFC 9700).
"""

import json
from collections.abc import Callable
from functools import partial, wraps
from urllib.parse import urlencode

from allauth.core.internal.httpkit import extract_basic_auth
from allauth.idp.oidc import views as provider
from allauth.idp.oidc.internal.oauthlib.utils import get_validator_context, respond_json_error
from allauth.idp.oidc.models import Token
from django.conf import settings
from django.db import transaction
from django.http import HttpRequest, HttpResponse, JsonResponse, QueryDict
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from oauthlib.oauth2.rfc6749 import errors
from oauthlib.oauth2.rfc8628.errors import ExpiredTokenError

from accounts.models import ApiToken
from games.community.oauth import grants, refreshes, scopes, signing
from games.community.oauth.models import App
from games.problems import Problem
from games.services import limits
from madsite.runtime.database import locks

GRANT_TYPES = [App.GrantType.AUTHORIZATION_CODE, App.GrantType.DEVICE_CODE, App.GrantType.REFRESH_TOKEN]
DEVICE_CODES_PER_MINUTE = 30
"""From one address. They wait in the cache, from which a flood would push the counts of failed logins."""
LONGEST_PARAMETER = 1000

Fields = dict[str, str]
Endpoint = Callable[[HttpRequest, Fields], HttpResponse]


def known_fields(sent: QueryDict, *names: str) -> Fields:
    """Return those of the parameters that have a value. oauthlib would take any other for its own state."""
    for name in names:
        values = sent.getlist(name)
        if len(values) > 1 or any(len(each) > LONGEST_PARAMETER or "\0" in each for each in values):
            raise errors.InvalidRequestError(f"{name} is repeated, too long or malformed.")
    return {name: value for name in names if (value := sent.get(name))}


def _endpoint(
    *names: str, methods: tuple[str, ...] = ("POST",)
) -> Callable[[Endpoint], Callable[[HttpRequest], HttpResponse]]:
    """Make a view that takes these fields and the app's credentials, and refuses in OAuth's own format."""

    def decorate(endpoint: Endpoint) -> Callable[[HttpRequest], HttpResponse]:
        @csrf_exempt
        @never_cache
        @wraps(endpoint)
        def view(request: HttpRequest) -> HttpResponse:
            try:
                limits.spend_by_address(request, endpoint.__name__)
                if request.method not in methods:
                    text = "Send a POST, to the address with the slash at its end."
                    raise errors.InvalidRequestError(text)
                if request.META.get("QUERY_STRING") or request.content_type == "application/json":
                    raise errors.InvalidRequestError("Send the parameters as a form in the body.")
                if "\0" in (extract_basic_auth(request.headers)[0] or ""):
                    raise errors.InvalidClientError
                return endpoint(request, known_fields(request.POST, "client_id", "client_secret", *names))
            except errors.OAuth2Error as error:
                refusal: HttpResponse = respond_json_error(request, error)
                return refusal
            except Problem as problem:
                body = {"error": "slow_down", "error_description": "Too many requests from your network."}
                return JsonResponse(body, status=429, headers={"Retry-After": str(problem.retry_after)})

        return view

    return decorate


def _pass_on(
    view: Callable[[HttpRequest], HttpResponse], request: HttpRequest, fields: Fields
) -> HttpResponse:
    request.POST = QueryDict(urlencode(fields))
    return view(request)


@_endpoint("scope")
def device_code(request: HttpRequest, fields: Fields) -> HttpResponse:
    limits.spend_by_address(request, "new_devices", DEVICE_CODES_PER_MINUTE)
    app = App.usable(fields.get("client_id") or extract_basic_auth(request.headers)[0] or "")
    if not app:
        raise errors.InvalidClientError("No app has this client_id.")
    if not app.device_code:
        raise errors.UnauthorizedClientError("This app isn't registered for the device code.")
    response = _pass_on(
        provider.device_code, request, fields | {"scope": scopes.asked_for(fields.get("scope", ""))}
    )
    if response.status_code != 200:
        return response
    # django-allauth goes by the request's host, which a proxy may have replaced.
    answer, page = json.loads(response.content), settings.SITE_URL + reverse("idp:oidc:device_authorization")
    with_code = f"{page}?code={answer['user_code']}"
    return JsonResponse(answer | {"verification_uri": page, "verification_uri_complete": with_code})


@_endpoint("grant_type", "code", "code_verifier", "redirect_uri", "device_code", "refresh_token")
def token(request: HttpRequest, fields: Fields) -> HttpResponse:
    """Give tokens for a code or a refresh token. A grant's scope never changes, so `scope` is ignored."""
    if fields.get("grant_type") not in GRANT_TYPES:
        raise errors.UnsupportedGrantTypeError(f"grant_type must be one of: {', '.join(GRANT_TYPES)}.")
    signing.private_key()
    with transaction.atomic():
        match fields["grant_type"]:
            case App.GrantType.AUTHORIZATION_CODE:
                return _finish(_redeem_code(request, fields))
            case App.GrantType.DEVICE_CODE:
                return _finish(_poll(request, fields))
            case _:
                return _refresh(request, fields)


def _finish(response: HttpResponse) -> HttpResponse:
    """If django-allauth has given tokens, make them the grant's."""
    if response.status_code == 200:
        context, answer = get_validator_context(), json.loads(response.content)
        if not (grant := grants.locked(context.grant_id)):
            raise errors.InvalidGrantError("The player's consent has ended.")
        grants.renew(grant, context.issued_access_token)
        response.content = json.dumps(
            answer | {"refresh_token": f"{grant.grant_id}.{answer['refresh_token']}"}
        )
    return response


def _redeem_code(request: HttpRequest, fields: Fields) -> HttpResponse:
    codes = Token.objects.by_value(fields.get("code", "")).filter(type=Token.Type.AUTHORIZATION_CODE)
    code = codes.first()
    grant = code and grants.locked(code.get_grant_id())
    response = _pass_on(provider.token, request, fields)
    if grant and codes.filter(data__reused=True).exists():
        grant.delete()
    return response


def _poll(request: HttpRequest, fields: Fields) -> HttpResponse:
    lock_device_code(fields.get("device_code", ""))
    response = _pass_on(provider.token, request, fields)
    if _is_invalid_grant(response):
        raise ExpiredTokenError("The code has expired, or has been used. Ask for a new one.")
    return response


def lock_device_code(code: str) -> None:
    """A poll writes the code's state back to the cache, and could undo the player's answer."""
    locks.until_commit(f"device code {code}")


def _refresh(request: HttpRequest, fields: Fields) -> HttpResponse:
    grant_id, _dot, secret = fields.get("refresh_token", "").rpartition(".")
    grant = grants.locked(grant_id)
    attempt = partial(_pass_on, provider.token, request, fields | {"refresh_token": secret})
    response = attempt()
    if not grant:
        return response
    if _is_invalid_grant(response) and _is_the_callers(grant):
        if answer := refreshes.just_given(grant, secret):
            return HttpResponse(answer, content_type="application/json")
        if not refreshes.take_back(grant, secret):
            grant.delete()
            return response
        response = attempt()
    if _finish(response).status_code == 200:
        refreshes.note(grant, secret, response.content.decode())
    return response


def _is_invalid_grant(response: HttpResponse) -> bool:
    return bool(json.loads(response.content).get("error") == "invalid_grant")


def _is_the_callers(grant: ApiToken) -> bool:
    """Whether it belongs to the app whose credentials django-allauth has just accepted."""
    named = get_validator_context().clients.values()
    return {client.pk for client in named if client} == {grant.app_id}


@_endpoint("token")
@transaction.atomic
def revoke(request: HttpRequest, fields: Fields) -> HttpResponse:
    """End the grant of an access token or a refresh token, even of one that has expired."""
    grant_id, _dot, secret = fields.get("token", "").rpartition(".")
    by_access_token = ApiToken.find(secret)
    grant = grants.locked(by_access_token.grant_id if by_access_token else grant_id)
    response = _pass_on(provider.revoke, request, fields | {"token": secret})
    if grant and response.status_code == 200 and _is_the_callers(grant):
        grant.delete()
    return response


@_endpoint("access_token", methods=("GET", "POST"))
def userinfo(request: HttpRequest, fields: Fields) -> HttpResponse:
    return _pass_on(provider.user_info, request, fields)
