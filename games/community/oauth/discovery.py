"""The document from which a client library learns the rest. django-allauth's would offer every grant."""

from allauth.idp.oidc import app_settings
from django.conf import settings
from django.http import HttpRequest, JsonResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from games.community.oauth import scopes
from games.community.oauth.endpoints import GRANT_TYPES

_ADDRESSES = {
    "authorization_endpoint": "oauth-authorize",
    "device_authorization_endpoint": "oauth-device-code",
    "token_endpoint": "oauth-token",
    "revocation_endpoint": "oauth-revoke",
    "userinfo_endpoint": "oauth-userinfo",
    "jwks_uri": "oauth-keys",
}


@require_safe
def configuration(request: HttpRequest) -> JsonResponse:
    return JsonResponse(
        {
            "issuer": settings.SITE_URL,
            **{key: settings.SITE_URL + reverse(name) for key, name in _ADDRESSES.items()},
            "service_documentation": settings.SITE_URL + reverse("api-guide", args=["clients/login/"]),
            "scopes_supported": scopes.ALL,
            "grant_types_supported": GRANT_TYPES,
            "response_types_supported": ["code"],
            "response_modes_supported": ["query"],
            "code_challenge_methods_supported": ["S256"],
            "token_endpoint_auth_methods_supported": app_settings.AUTH_METHODS,
            "revocation_endpoint_auth_methods_supported": app_settings.AUTH_METHODS,
            "subject_types_supported": ["public"],
            "id_token_signing_alg_values_supported": ["RS256"],
            "claims_supported": ["sub", "name", "preferred_username", "auth_time"],
            "request_uri_parameter_supported": False,
        }
    )
