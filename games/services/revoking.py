"""Ending the ways into an account. Sockets learn of it at once, from a page or from the admin."""

from datetime import timedelta
from functools import partial
from typing import Any

from allauth.account.models import EmailAddress
from django.db import transaction
from django.db.models import CASCADE, ForeignObjectRel
from django.db.models.signals import post_delete, post_save, pre_save
from django.dispatch import receiver
from django.utils import timezone

from accounts import alerts
from accounts.models import ApiToken, User
from games.services import announce, signals

EXPIRED_KEPT_FOR = timedelta(days=30)
"""So long its owner and its program are told why a token has stopped working."""


@transaction.atomic
def revoke_access(user: User) -> None:
    """Remove all that somebody who was signed in can have left behind. Logins are the caller's job."""
    user.api_tokens.all().delete()
    signals.access_revoked.send(user)
    EmailAddress.objects.filter(user=user, verified=False).exclude(email=user.email.lower()).delete()
    announce.review_sockets(user.pk)


def clear_expired_tokens() -> None:
    """Delete all that revoking them would, such as their push subscriptions, and later the tokens too."""
    now = timezone.now()
    expired = ApiToken.objects.filter(expires__lte=now)
    for relation in ApiToken._meta.get_fields(include_hidden=True):
        if isinstance(relation, ForeignObjectRel) and relation.on_delete is CASCADE:
            relation.field.model._base_manager.filter(**{f"{relation.field.name}__in": expired}).delete()
    signals.tokens_expired.send(ApiToken, tokens=expired)
    expired.filter(expires__lte=now - EXPIRED_KEPT_FOR).delete()


@receiver(post_delete, sender=ApiToken)
def _token_deleted(instance: ApiToken, **signal: Any) -> None:
    announce.review_sockets(instance.user_id)


@receiver(pre_save, sender=User)
def _account_saving(instance: User, update_fields: frozenset[str] | None, **signal: Any) -> None:
    """Revoke access when the password changes, be it by a page, the admin, a command or a shell.

    Django ends the other logins itself. `User.save` holds the transaction.
    """
    if (update_fields is None or "password" in update_fields) and instance.replaces_password():
        revoke_access(instance)
        transaction.on_commit(partial(alerts.tell, instance, "password"), robust=True)


@receiver(post_save, sender=User)
def _account_saved(instance: User, **signal: Any) -> None:
    if not instance.is_active:
        announce.review_sockets(instance.pk)
