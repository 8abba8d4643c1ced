"""Founding a group, changing its settings, and deleting it."""

import hashlib
import json
import unicodedata
from collections.abc import Mapping
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User, time_zone_choices
from accounts.names import BLANK_LETTERS
from games.community.groups import dissolving, joining
from games.models import Group, Member
from games.models.group import new_invite_code
from games.problems import Problem, bad_request
from games.services import group_access, idempotency, limits
from games.services.lobby import guest_rules
from games.services.timing.clocks import choose_clock
from games.text.isolation import without_controls
from madsite.runtime.database import locks

LONGEST_NAME = 60
LONGEST_ABOUT = 1000
MOST_FOUNDED = 20
"""By one player in an hour."""
_BLANKS = BLANK_LETTERS + "\N{BRAILLE PATTERN BLANK}"


@transaction.atomic
def found(user: User, *, key: str | None = None, **settings: Any) -> Group:
    """Make a group with the player as its organiser. A `key` that they have used gives that group again."""
    check_founder(user)
    locks.until_commit(f"groups of {user.pk}")
    digests = _digest(key) + _digest(settings) if idempotency.check_key(key or None) else ""
    if key and (earlier := user.memberships.filter(key__startswith=_digest(key)).first()):
        if earlier.key != digests:
            raise Problem("key_reused", _("You have already used this idempotency key for another group."))
        return earlier.group
    group = Group(time_zone=user.time_zone)
    _apply(group, **settings)
    joining.check_room_of(user)
    text = _("You can found %(most)d groups in an hour. Try again in %(minutes)d min.")
    limits.spend_hourly(user, "groups", MOST_FOUNDED, text)
    group.save()
    Member.objects.create(group=group, user=user, organiser=True, key=digests)
    return group


def check_founder(user: User) -> None:
    guest_rules.require_account(user, _("To found a group, complete your account."))


@transaction.atomic
def change(user: User, group_id: int, **settings: Any) -> None:
    """Change the settings that are given. Tables, seasons and cups that exist keep their clocks."""
    group = group_access.as_organiser(user, group_id, lock=True).group
    was_private = group.private
    _apply(group, **settings)
    if user.is_guest and was_private and not group.private:
        raise Problem("account_needed", _("To make a group public, complete your account."), field="private")
    group.save()


@transaction.atomic
def renew_link(user: User, group_id: int) -> None:
    """Give the group a new link. The old one leads nowhere from now on."""
    group = group_access.as_organiser(user, group_id, lock=True).group
    group.invite_code = new_invite_code()
    group.save(update_fields=["invite_code"])


@transaction.atomic
def delete(user: User, group_id: int) -> None:
    dissolving.dissolve(group_access.as_organiser(user, group_id, lock=True).group)


def checked_name(name: str, longest: int = LONGEST_NAME) -> str:
    """Return the name of a group, or of something in it, without the spaces around it.

    It loses the characters that could turn the text beside it round.
    """
    name = without_controls(name).strip()
    kinds = {unicodedata.category(char) for char in name if char not in _BLANKS}
    if len(name) > longest or kinds <= {"Cf", "Zs"} or kinds & {"Cc", "Cs", "Zl", "Zp"}:
        raise bad_request("name", _("A name is one line of 1 to %d characters.") % longest)
    return name


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()


def _apply(
    group: Group,
    *,
    name: str | None = None,
    about: str | None = None,
    private: bool | None = None,
    open: bool | None = None,
    time_zone: str | None = None,
    clocks: Mapping[str, Mapping[str, float] | None] | None = None,
) -> None:
    if name is not None:
        group.name = checked_name(name)
    if about is not None:
        group.about = _checked_about(about)
    if private is not None:
        group.private, group.open = private, group.open and not private
    if open is not None:
        group.open = open
    if group.open and group.private:
        raise bad_request("open", _("A private group can't be open to everybody."))
    if time_zone is not None:
        if time_zone not in dict(time_zone_choices()):
            raise bad_request("time_zone", _("There is no such time zone. Name one like “Europe/Berlin”."))
        group.time_zone = time_zone
    for pace, clock in (clocks or {}).items():
        _check_clock(pace, clock or {})
        group.clocks = {each: own for each, own in (group.clocks | {pace: dict(clock or {})}).items() if own}


def _checked_about(about: str) -> str:
    about = "\n".join(about.replace("\t", " ").strip().splitlines())
    kinds = {unicodedata.category(char) for char in about if char != "\n"}
    if len(about) > LONGEST_ABOUT or kinds & {"Cc", "Cs"}:
        raise bad_request("about", _("The description is plain text of up to %d characters.") % LONGEST_ABOUT)
    return about


def _check_clock(pace: str, clock: Mapping[str, float]) -> None:
    try:
        choose_clock(pace, clock)
    except Problem as problem:
        raise bad_request(str(problem.field).replace("clock", f"clocks.{pace}", 1), problem.text) from None
