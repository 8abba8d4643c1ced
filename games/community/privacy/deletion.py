"""What has to happen as an account is deleted, so that other people's games stay whole.

It hangs on the signal, so the page, the admin and a shell all take this way, in one transaction.
"""

from functools import partial
from typing import Any

from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db import transaction
from django.db.models import CharField
from django.db.models.functions import Cast

from accounts import addresses, alerts
from accounts.models import User
from games.community.chat import writing
from games.community.club import ratings
from games.community.groups import membership
from games.community.privacy import sessions
from games.community.privacy.relations import RELATIONS
from games.models import Game
from games.services import announce
from games.services.lobby import interventions
from games.workshop import removal
from madsite.runtime.database import locks


@transaction.atomic
def delete(user: User) -> None:
    """Delete an account under its lock.

    Django lists the account's rows before the signal, so a token made just then would make it fail. Groups
    come first, since they and their seasons and cups are always locked before games.
    """
    membership.leave_all(user)
    _lock_games(user)
    if locked := User.objects.select_for_update().filter(pk=user.pk).first():
        locked.delete()


def prepare(instance: User, **signal: Any) -> None:
    """Take an account out of its games, groups, chats, variants and logins, just before its row goes."""
    user = instance
    membership.leave_all(user)
    _lock_games(user)
    announce.close_sockets(user.pk, "account_deleted")
    writing.forget(user)
    ratings.keep_strength(user)
    interventions.withdraw(user)
    removal.forget(user)
    for game_id in user.seats.values_list("game", flat=True):
        announce.changed(game_id)
    user.seats.update(
        orders=None, ahead=None, plan=None, seen=None, online_until=None, deadline=None, wait_reason=""
    )
    _strike_from_admin_log(user)
    transaction.on_commit(partial(sessions.end_all, user.pk), robust=True)
    transaction.on_commit(partial(alerts.tell, user, "deleted", at=addresses.confirmed(user)), robust=True)


def _lock_games(user: User) -> None:
    """Lock the account's games, so that no seat taken or message written just now outlasts it.

    A player is seated under the first lock. The order keeps two deletions from a deadlock.
    """
    locks.until_commit(f"games of {user.pk}")
    with_its_rules = Game.objects.filter(variant__in=removal.made_by(user)).values("pk")
    ids = user.seats.order_by().values("game").union(user.chat_messages.values("game"), with_its_rules)
    list(Game.objects.filter(pk__in=ids).order_by("pk").select_for_update().values_list("pk"))


def _strike_from_admin_log(user: User) -> None:
    """Blank the log's entries about what is deleted, whose titles can be a name or an address."""
    going = [relation.rows(user) for relation in RELATIONS if not relation.stays]
    for rows in (User.objects.filter(pk=user.pk), *going):
        if not rows.model._meta.auto_created:
            LogEntry.objects.filter(
                content_type=ContentType.objects.get_for_model(rows.model),
                object_id__in=rows.values(logged_as=Cast("pk", CharField())),
            ).update(object_repr="-", change_message="")
