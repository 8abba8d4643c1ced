"""What a player has allowed an app. Each consent is one `ApiToken`, from the click until it is revoked.

That row decides. django-allauth's codes and tokens count only while it is there, so whatever deletes it ends
them all: the player, the app, an admin, a new password or a suspension.
"""

import secrets
from collections import defaultdict
from collections.abc import Collection
from datetime import timedelta
from typing import Annotated, Any

from allauth.idp.oidc.models import Token
from django.conf import settings
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from msgspec import Struct

from accounts.models import ApiToken, User
from games.community.oauth import scopes
from games.community.oauth.models import App
from games.engine.shapes import doc
from games.problems import Problem
from games.services import limits
from games.services.shapes import Time, one_of

MOST_APPS = 50
MOST_LOGINS = 10
"""Of one player in one app. A further one ends the one that has gone unused the longest."""
CONSENTS_PER_HOUR = 60


def _of(user: User) -> QuerySet[ApiToken]:
    return user.api_tokens.filter(app__isnull=False, expires__gt=timezone.now())


def begin(user: User, app: App, names: Collection[str], grant_id: str) -> ApiToken:
    """Store a consent, inside the transaction that makes its code. It runs out unless the app redeems it."""
    # A new password or a suspension may have come since the request's login was checked.
    if not User.objects.select_for_update(no_key=True).filter(
        pk=user.pk, password=user.password, is_active=True
    ):
        raise Problem("not_authenticated")
    if _of(user).exclude(app=app).values("app").distinct().count() >= MOST_APPS:
        raise Problem("too_many_apps", _("You have let in %d apps. Revoke one first.") % MOST_APPS)
    text = _("You can let apps in %(most)d times an hour. Try again in %(minutes)d min.")
    limits.spend_hourly(user, "consents", CONSENTS_PER_HOUR, text)
    return user.api_tokens.create(
        app=app,
        name=app.name,
        grant_id=grant_id,
        app_scopes=" ".join(names),
        scope=scopes.for_the_api(names),
        digest=secrets.token_hex(),
        expires=timezone.now() + timedelta(seconds=settings.IDP_OIDC_DEVICE_CODE_EXPIRES_IN),
    )


def locked(grant_id: str | None) -> ApiToken | None:
    """Lock a grant that still counts. Do so before touching its tokens, as a deletion does."""
    live = ApiToken.objects.filter(app__isnull=False, expires__gt=timezone.now(), user__is_active=True)
    return live.select_for_update(of=["self"]).filter(grant_id=grant_id).first()


def renew(grant: ApiToken, access: Token) -> None:
    """Let the API take a new access token in place of the grant's last."""
    grant.digest, grant.secret_expires, grant.last_used = access.hash, access.expires_at, timezone.now()
    grant.expires = timezone.now() + timedelta(seconds=settings.IDP_OIDC_REFRESH_TOKEN_EXPIRES_IN)
    grant.save(update_fields=["digest", "secret_expires", "last_used", "expires"])
    secrets_of(grant).filter(type=Token.Type.ACCESS_TOKEN).exclude(hash=access.hash).delete()
    others = _of(grant.user).filter(app=grant.app_id, last_used__isnull=False).exclude(pk=grant.pk)
    for unused in others.order_by("-last_used", "-pk")[MOST_LOGINS - 1 :]:
        unused.delete()


def secrets_of(grant: ApiToken) -> QuerySet[Any]:
    found: QuerySet[Any] = Token.objects.filter(
        user=grant.user_id, client=grant.app_id, data__grant_id=grant.grant_id
    )
    return found


def forget_secrets(instance: ApiToken, **signal: Any) -> None:
    if instance.app_id:
        secrets_of(instance).delete()


def end_if_suspended(instance: User, **signal: Any) -> None:
    """End a suspended player's logins in apps, and everybody's in the apps that this player owns."""
    if not instance.is_active:
        ApiToken.objects.filter(Q(user=instance, app__isnull=False) | Q(app__owner=instance)).delete()


@transaction.atomic
def revoke(user: User, client_id: str) -> None:
    if not user.api_tokens.filter(app=client_id).delete()[0]:
        raise Problem("not_found", _("That app has no access to your account, or has lost it already."))


class Consent(Struct):
    """An app that you have let in."""

    client_id: str
    name: Annotated[str, doc("As its owner has typed it.")]
    owner: Annotated[str | None, doc("Who has registered it. Null for the site's own `terminal`.")]
    scopes: Annotated[list[Annotated[str, one_of(scopes.ALL)]], doc("Of all its logins together.")]
    logins: Annotated[int, doc("How many it has, such as one on each of your devices.")]
    since: Time
    last_used: Time | None


def consents(user: User) -> list[Consent]:
    by_app = defaultdict(list)
    for grant in _of(user).order_by("pk"):
        by_app[grant.app_id].append(grant)
    apps = App.objects.select_related("owner").in_bulk(by_app)
    return [_consent(apps[client_id], found) for client_id, found in by_app.items() if client_id in apps]


def _consent(app: App, found: list[ApiToken]) -> Consent:
    names = {name for grant in found for name in grant.app_scopes.split()}
    return Consent(
        client_id=app.pk,
        name=str(app),
        owner=app.owner and app.owner.username,
        scopes=[name for name in scopes.ALL if name in names],
        logins=len(found),
        since=found[0].created,
        last_used=max((grant.last_used for grant in found if grant.last_used), default=None),
    )
