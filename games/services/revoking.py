"""Sockets learn at once that their token or account has ended, from a page or from the admin."""

from typing import Any

from django.db.models.signals import post_delete, post_save

from accounts.models import ApiToken, User
from games.services import announce


def watch() -> None:
    post_delete.connect(_token_deleted, ApiToken)
    post_delete.connect(_account_deleted, User)
    post_save.connect(_account_saved, User)


def _token_deleted(instance: ApiToken, **signal: Any) -> None:
    announce.review_sockets(instance.user_id)


def _account_deleted(instance: User, **signal: Any) -> None:
    announce.review_sockets(instance.pk)


def _account_saved(instance: User, **signal: Any) -> None:
    if not instance.is_active:
        announce.review_sockets(instance.pk)
