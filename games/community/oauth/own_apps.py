"""Registering an app, changing it and deleting it."""

import secrets
from collections.abc import Sequence
from typing import Annotated

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from msgspec import Struct

from accounts import alerts
from accounts.models import ApiToken, User
from games.community.groups.founding import checked_name
from games.community.oauth import redirects, scopes
from games.community.oauth.hashers import AppSecretHasher
from games.community.oauth.models import App
from games.engine.shapes import doc
from games.problems import Problem, bad_request
from games.services import limits
from games.services.lobby import guest_rules
from games.services.shapes import Time
from madsite.runtime.database import locks

MOST_APPS = 20
MOST_REDIRECTS = 10
LONGEST_NAME = 60
CHANGES_PER_HOUR = 60


class OwnApp(Struct):
    """An app that you have registered."""

    client_id: str
    name: str
    confidential: Annotated[bool, doc("Whether it has a secret.")]
    redirect_uris: list[str]
    device_code: Annotated[bool, doc("Whether it may log in by device code.")]
    created: Time


def describe(app: App) -> OwnApp:
    return OwnApp(
        app.pk, app.name, app.confidential, app.get_redirect_uris(), app.device_code, app.created_at
    )


def listed(user: User) -> QuerySet[App]:
    apps: QuerySet[App] = App.objects.filter(owner=user).order_by("created_at", "pk")
    return apps


def find(user: User, client_id: str) -> App:
    if app := listed(user).filter(pk=client_id).first():
        return app
    raise Problem("not_found", _("You have no such app. It may have been deleted."))


def register(
    user: User,
    name: str,
    redirect_uris: Sequence[str] = (),
    *,
    confidential: bool = False,
    device_code: bool = False,
) -> tuple[App, str | None]:
    """Return the new app, and its secret if it is confidential. Only the secret's hash is kept.

    It is in hex, since libraries disagree on how to escape other characters for HTTP Basic.
    """
    guest_rules.require_account(user)
    secret, kind = secrets.token_hex(), App.Type.CONFIDENTIAL if confidential else App.Type.PUBLIC
    app = App(owner=user, type=kind, secret=AppSecretHasher().encode(secret), created_at=timezone.now())
    app.set_scopes(scopes.ALL)
    with transaction.atomic():
        _lock(user)
        if listed(user).count() >= MOST_APPS:
            raise Problem("too_many_apps", _("You can register %d apps. Delete one first.") % MOST_APPS)
        _save(app, name, redirect_uris, device_code)
    alerts.tell(user, "own app")
    return app, secret if confidential else None


def change(
    user: User,
    client_id: str,
    name: str | None = None,
    redirect_uris: list[str] | None = None,
    device_code: bool | None = None,
) -> App:
    """What is None stays as it is. So do the logins that the app has."""
    with transaction.atomic():
        _lock(user)
        app = find(user, client_id)
        before = describe(app)
        _save(
            app,
            before.name if name is None else name,
            before.redirect_uris if redirect_uris is None else redirect_uris,
            before.device_code if device_code is None else device_code,
        )
        ApiToken.objects.filter(app=app).exclude(name=app.name).update(name=app.name)
    if describe(app) != before:
        alerts.tell(user, "own app")
    return app


def renew_secret(app: App) -> str:
    """Return a new secret. The old one stops working, and the app's logins stay."""
    _spend(app.owner)
    secret = secrets.token_hex()
    app.secret = AppSecretHasher().encode(secret)
    App.objects.filter(pk=app.pk).update(secret=app.secret)
    alerts.tell(app.owner, "own app")
    return secret


@transaction.atomic
def delete(user: User, client_id: str) -> None:
    _lock(user)
    app = find(user, client_id)
    # Grants before their tokens, in the order in which a refresh locks them.
    ApiToken.objects.filter(app=app).delete()
    app.delete()


def _lock(user: User) -> None:
    locks.until_commit(f"apps of {user.pk}")


def _spend(user: User) -> None:
    text = _("You can change your apps %(most)d times an hour. Try again in %(minutes)d min.")
    limits.spend_hourly(user, "apps", CHANGES_PER_HOUR, text)


def _save(app: App, name: str, addresses: Sequence[str], device_code: bool) -> None:
    app.name = checked_name(name, LONGEST_NAME)
    if listed(app.owner).exclude(pk=app.pk).filter(name=app.name).exists():
        raise bad_request("name", _("You have an app of that name already."))
    if device_code and app.confidential:
        raise bad_request("device_code", _("Only a public app can log in by device code."))
    addresses = list(dict.fromkeys(addresses))
    if not (addresses or device_code):
        raise bad_request("redirect_uris", _("Give an address. Only the device code needs none."))
    if len(addresses) > MOST_REDIRECTS:
        raise bad_request("redirect_uris", _("An app can have %d addresses.") % MOST_REDIRECTS)
    for address in addresses:
        if flaw := redirects.flaw(address):
            raise bad_request("redirect_uris", f"{address[:80]}: {flaw}")
    _spend(app.owner)
    app.set_redirect_uris(addresses)
    grants = [App.GrantType.AUTHORIZATION_CODE, App.GrantType.REFRESH_TOKEN]
    app.set_grant_types([*grants, App.GrantType.DEVICE_CODE] if device_code else grants)
    app.save(update_fields=None if app._state.adding else ["name", "redirect_uris", "grant_types"])
