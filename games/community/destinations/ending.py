"""A destination ends with the access of whoever answers for it. Else it would go on telling them."""

from collections.abc import Iterable
from datetime import timedelta
from typing import Any

from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from accounts.models import ApiToken, User
from games.community.notices.models import Destination, Handle, Off
from games.models import Game, Group, Seat, Status

AFTER_THE_LAST_GAME = timedelta(days=30)


def after_revoking(sender: User, **signal: Any) -> None:
    """A thief may have added some, so the player looks at each before it is called again."""
    Destination.objects.on().filter(added_by=sender).update(off=Off.REVOKED)


def before_token_goes(instance: ApiToken, **signal: Any) -> None:
    end_with_tokens([instance])


def end_with_tokens(tokens: Iterable[ApiToken], **signal: Any) -> None:
    """A program's webhooks go with its token. A chat is people's, who may want to keep it."""
    added = Destination.objects.filter(token__in=tokens)
    if added.exists():
        added.webhooks().delete()
        added.on().update(off=Off.REVOKED)
        added.update(token=None)


def after_leaving(sender: Group, user: User, **signal: Any) -> None:
    sender.messengers.filter(added_by=user).update(off=Off.LEFT)
    Handle.objects.filter(destination__group=sender, user=user).delete()


def after_seating(sender: Game, **signal: Any) -> None:
    if sender.status == Status.OPEN:
        seated = Seat.objects.filter(game=sender, user__isnull=False).values("user")
        Destination.objects.filter(game=sender).exclude(added_by__in=seated).delete()


def after_suspension(instance: User, **signal: Any) -> None:
    if not instance.is_active:
        Destination.objects.filter(added_by=instance, user=None).update(off=Off.LEFT)


def before_account_goes(instance: User, **signal: Any) -> None:
    Destination.objects.filter(added_by=instance, game__isnull=False).delete()


def may_be_called(destination: Destination) -> bool:
    token, user = destination.token, destination.user
    return not (destination.off or (token and token.has_expired) or (user and not user.is_active))


def remove_those_of_old_tables() -> None:
    long_ago = timezone.now() - AFTER_THE_LAST_GAME
    rematches = Game.objects.filter(
        Q(finished=None) | Q(finished__gt=long_ago), series=OuterRef("game__series")
    )
    Destination.objects.filter(~Exists(rematches), game__finished__lt=long_ago).delete()
