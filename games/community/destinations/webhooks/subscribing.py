"""Adding, changing and removing a player's webhooks."""

import secrets
from base64 import b64encode
from collections.abc import Collection
from functools import partial
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.models import ApiToken, Scope, User
from games.api.authentication import require_scope, scope_of
from games.community.destinations import keeping
from games.community.destinations.calling.addresses import Address, checked_url
from games.community.destinations.keeping import Actor
from games.community.destinations.webhooks import events
from games.community.notices.models import Destination, Service
from games.problems import Problem
from games.services.lobby import guest_rules

MOST = 10
"""Of one account."""
MOST_OF_AN_APP = 3


def visible(actor: Actor) -> QuerySet[Destination]:
    """A token that can't play has only those that it has added."""
    own = Destination.objects.webhooks().filter(user=actor.user)
    return own if scope_of(actor.token) == Scope.PLAY else own.filter(token=actor.token)


def find(actor: Actor, webhook_id: int) -> Destination:
    if not (webhook := visible(actor).filter(pk=webhook_id).first()):
        raise Problem("not_found", _("This webhook has been removed, or it isn't yours to see."))
    return webhook


@transaction.atomic
def add(actor: Actor, url: str, names: Collection[str] | None = None, **name: str) -> tuple[Destination, str]:
    """Return a webhook and its secret. By default it takes every event that its token may have.

    One that this token has for the address already is kept, so a program can add its own at every start.
    One that an earlier login of the same app has added goes over to this one, with a new secret.
    """
    guest_rules.require_account(actor.user)
    url = checked_url(url).geturl()
    may_have = [event.name for event in events.EVENTS if scope_of(actor.token).includes(event.scope)]
    fields: dict[str, Any] = {"topics": _topics(may_have if names is None else names, actor.token), **name}
    keeping.lock_own(actor.user.pk)
    present = list(actor.user.destinations.webhooks().select_related("token"))
    app = actor.token and actor.token.app_id
    of_app = [each for each in present if app and each.token and each.token.app_id == app]
    for same in of_app if app else [each for each in present if each.token == actor.token]:
        if (address := Address.of(same)) and address.url == url:
            if same.token != actor.token:
                address = Address(url, _new_secret())
                fields |= {"token": actor.token, "sealed": address.seal()}
            keeping.store(same, fields | keeping.switch(actor, same, on=True))
            return same, address.token
    if len(of_app) >= MOST_OF_AN_APP:
        raise Problem("too_many_destinations", _("An app can have %d of your webhooks.") % MOST_OF_AN_APP)
    if len(present) >= MOST:
        raise Problem("too_many_destinations", _("You can have %d webhooks. Remove one first.") % MOST)
    secret = _new_secret()
    webhook = keeping.add(actor, Service.WEBHOOK, Address(url, secret), user=actor.user, **fields)
    _note_whether_any(actor.user.pk)
    return webhook, secret


@transaction.atomic
def change(
    actor: Actor,
    webhook_id: int,
    *,
    on: bool | None = None,
    names: Collection[str] | None = None,
    **name: str,
) -> None:
    webhook = find(actor, webhook_id)
    topics = {} if names is None else {"topics": _topics(names, webhook.token)}
    keeping.store(webhook, topics | name | keeping.switch(actor, webhook, on=on))


def after_removal(instance: Destination, **signal: Any) -> None:
    if instance.is_webhook and instance.user_id:
        transaction.on_commit(partial(_note_whether_any, instance.user_id), robust=True)


def _new_secret() -> str:
    return f"whsec_{b64encode(secrets.token_bytes(32)).decode()}"


def _topics(names: Collection[str], token: ApiToken | None) -> list[str]:
    chosen = [event for event in events.EVENTS if event.name in names]
    for event in chosen:
        require_scope(scope_of(token), event.scope)
    return [event.topic.value for event in chosen]


@transaction.atomic
def _note_whether_any(user_id: int) -> None:
    keeping.lock_own(user_id)
    has_any = Destination.objects.webhooks().filter(user=user_id).exists()
    User.objects.filter(pk=user_id).update(has_webhooks=has_any)
