"""The two harmless ways in which a refresh token comes twice: threads race, or the answer was lost."""

from allauth.idp.oidc.adapter import get_adapter
from allauth.idp.oidc.models import Token
from django.core.cache import cache

from accounts.models import ApiToken
from games.community.oauth import grants
from madsite.runtime import sealing

RACE_SECONDS = 10


def note(grant: ApiToken, used: str, answer: str) -> None:
    """Note that the `used` token has just been answered."""
    newest = grants.secrets_of(grant).get(type=Token.Type.REFRESH_TOKEN)
    newest.data = newest.data | {"replaces": get_adapter().hash_token(used)}
    newest.save(update_fields=["data"])
    cache.set(_key(grant, used), sealing.encrypt(answer), RACE_SECONDS)


def just_given(grant: ApiToken, used: str) -> str | None:
    """Return the answer of a moment ago, so that all of an app's threads end up with the same tokens."""
    sealed = cache.get(_key(grant, used))
    return sealing.decrypt(sealed) if sealed else None


def take_back(grant: ApiToken, used: str) -> bool:
    """Let the last token but one count in place of the last, and return whether `used` is that.

    If the answer wasn't lost after all, whoever has it ends the grant with their next refresh.
    """
    newest = grants.secrets_of(grant).filter(type=Token.Type.REFRESH_TOKEN).first()
    if not newest or newest.data.get("replaces") != get_adapter().hash_token(used):
        return False
    newest.hash = newest.data["replaces"]
    newest.save(update_fields=["hash"])
    return True


def _key(grant: ApiToken, used: str) -> str:
    return f"refreshed:{grant.pk}:{get_adapter().hash_token(used)}"
