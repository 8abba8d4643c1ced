"""Where the site departs from the defaults of django-allauth's provider."""

from collections.abc import Collection
from typing import Any

from allauth.idp.oidc.adapter import DefaultOIDCAdapter
from allauth.idp.oidc.internal.oauthlib.utils import get_validator_context
from allauth.idp.oidc.models import Client, PrivateKey
from django.conf import settings

from accounts.models import User
from games.community.oauth import scopes as our_scopes
from games.community.oauth import signing


class Adapter(DefaultOIDCAdapter):  # type: ignore[misc]
    def get_issuer(self) -> str:
        return settings.SITE_URL

    def get_scope_choices(self) -> list[tuple[str, str]]:
        return [(name, name) for name in our_scopes.ALL]

    def list_private_keys(self, **filters: Any) -> list[PrivateKey]:
        return [PrivateKey(pem=signing.private_key())]

    def populate_id_token(self, id_token: dict[str, Any], *args: Any, **more: Any) -> None:
        for code in get_validator_context().code_tokens.values():
            if code and "auth_time" in code.data:
                id_token["auth_time"] = code.data["auth_time"]

    def get_claims(
        self, purpose: str, user: User, client: Client, scopes: Collection[str], **more: Any
    ) -> dict[str, str]:
        names = {"name": user.username, "preferred_username": user.username} if "profile" in scopes else {}
        return {"sub": self.get_user_sub(client, user), **names}
