"""Suspending an account, and lifting that."""

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from games.community.moderation import rights
from games.community.moderation.models import Suspension
from games.problems import Problem, bad_request
from games.services import announce
from games.services.lobby import interventions


def check(admin: User, user: User) -> None:
    """Raise a `Problem` if `admin` can't suspend `user`."""
    if user == admin:
        raise Problem("bad_request", _("You can't suspend yourself."))
    if user.is_superuser:
        raise Problem("bad_request", _("A superuser can't be suspended."))
    if not user.is_active:
        raise Problem("bad_request", _("This account is already suspended or inactive."))


def suspend(admin: User, user: User, reason: str) -> None:
    """Make an account inactive, so that it can't sign in, be invited or get notices."""
    rights.require(admin, "moderation.suspend_account")
    if not reason.strip():
        raise bad_request("reason", _("Give a reason. The player will read it."))
    with transaction.atomic():
        user = User.objects.select_for_update(no_key=True).get(pk=user.pk)
        check(admin, user)
        Suspension.objects.update_or_create(user=user, defaults={"reason": reason, "by": admin})
        announce.close_sockets(user.pk, "suspended")
        user.is_active = False
        user.save(update_fields=["is_active"])
        rights.log(admin, user, _("Suspended the account: %(reason)s") % {"reason": reason})
    interventions.withdraw(user)


@transaction.atomic
def lift(admin: User, suspension: Suspension) -> None:
    """Let an account's logins and tokens work again. Stand-ins keep its seats until it takes them back."""
    rights.require(admin, "moderation.lift_suspension")
    user = suspension.user
    if not Suspension.objects.filter(pk=suspension.pk).delete()[0]:
        raise Problem("not_found")
    user.is_active = True
    user.save(update_fields=["is_active"])
    rights.log(admin, user, _("Lifted the suspension."))
