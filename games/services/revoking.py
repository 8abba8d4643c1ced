"""Ending the ways into an account. Sockets learn of it at once, from a page or from the admin."""

from functools import partial
from typing import Any

from allauth.account.models import EmailAddress
from django.db import transaction
from django.db.models.signals import post_delete, post_save, pre_save
from django.dispatch import receiver

from accounts import alerts
from accounts.models import ApiToken, User
from games.services import announce, signals


@transaction.atomic
def revoke_access(user: User) -> None:
    """Remove all that somebody who was signed in can have left behind. Logins are the caller's job."""
    user.api_tokens.all().delete()
    signals.access_revoked.send(user)
    EmailAddress.objects.filter(user=user, verified=False).exclude(email=user.email.lower()).delete()
    announce.review_sockets(user.pk)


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
