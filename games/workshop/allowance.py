"""How much of the workshop a player may use. The site's own variants aren't counted."""

from django.utils.translation import gettext as _

from accounts.models import User
from games.models import Group
from games.problems import Problem
from games.services import limits, variants
from games.services.lobby import guest_rules

MOST_VARIANTS = 20
SAVES_AN_HOUR = 120
TRIALS_AN_HOUR = 12
CHANGES_KEPT = 50


def check_account(user: User) -> None:
    guest_rules.require_account(user, _("To make variants of your own, complete your account."))


def check_room(user: User, group: Group | None = None) -> None:
    """Raise a `Problem` unless the player, or their group, may have one more variant."""
    check_account(user)
    if group and variants.of_group(group).count() >= MOST_VARIANTS:
        text = _("The group has %(most)d variants, which is the most. Delete one first.")
        raise Problem("too_many_variants", text % {"most": MOST_VARIANTS})
    if not group and variants.own(user).count() >= MOST_VARIANTS:
        text = _("You have %(most)d variants, which is the most. Delete one first. You can export it before.")
        raise Problem("too_many_variants", text % {"most": MOST_VARIANTS})


def spend_save(user: User) -> None:
    """Count a save, a copy or an import."""
    text = _("You can save or import variants %(most)d times an hour. Try again in %(minutes)d min.")
    limits.spend_hourly(user, "variants", SAVES_AN_HOUR, text)


def spend_trial(user: User) -> None:
    text = _("You can start %(most)d trials an hour. Try again in %(minutes)d min.")
    limits.spend_hourly(user, "trials", TRIALS_AN_HOUR, text)
