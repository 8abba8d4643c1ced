"""The people with no account who play at a group's real table."""

import re
import unicodedata

from django.db import transaction
from django.db.models import Count, QuerySet
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from msgspec import Struct

from accounts.capitals import caseless
from accounts.models import User
from accounts.names import BLANK_LETTERS
from games.community.results import players
from games.community.results.models import LONGEST_NAME, Player, Result
from games.models import Group
from games.problems import Problem, bad_request
from games.services import group_access
from games.text.isolation import isolated, without_controls

MOST_PEOPLE = 100
_INVISIBLE = f"\u00ad\u200b\u200e\u200f\u2060\ufeff{BLANK_LETTERS}"
_VARIATION_SELECTORS = re.compile("[\ufe00-\ufe0f\U000e0100-\U000e01ef]")


class PersonWithoutAccount(Struct):
    id: int
    name: str
    games: int


def of(group: Group) -> QuerySet[Player]:
    return group.players.exclude(given_name="")


def listed(group: Group) -> list[PersonWithoutAccount]:
    rows = of(group).annotate(games=Count("places")).values_list("pk", "given_name", "games")
    return sorted((PersonWithoutAccount(*row) for row in rows), key=lambda each: caseless(each.name))


def shown(person: Player) -> PersonWithoutAccount:
    return PersonWithoutAccount(person.pk, person.name, person.places.count())


def find(group: Group, player_id: int) -> Player:
    if not (person := of(group).filter(pk=player_id).first()):
        raise Problem("not_found", _("This person has been removed, or tied to an account."))
    return person


@transaction.atomic
def add(user: User, group_id: int, name: str) -> Player:
    """Add a person, or return the one of just this name."""
    group = group_access.as_member(user, group_id, lock=True).group
    name = _tidied(name)
    if known := of(group).filter(given_name=name).first():
        return known
    _require_free(group, name)
    if of(group).count() >= MOST_PEOPLE:
        raise bad_request("name", _("A group can have %d people with no account.") % MOST_PEOPLE)
    return group.players.create(given_name=name)


@transaction.atomic
def rename(user: User, group_id: int, player_id: int, name: str) -> Player:
    group = group_access.as_member(user, group_id, lock=True).group
    person, name = find(group, player_id), _tidied(name)
    if name != person.given_name:
        _require_free(group, name, but=person.pk)
        person.given_name = name
        person.save(update_fields=["given_name"])
    return person


@transaction.atomic
def remove(user: User, group_id: int, player_id: int) -> None:
    """Remove a person. If they have played, only an organiser may, and they stay as a former player."""
    member = group_access.as_member(user, group_id, lock=True)
    person = find(member.group, player_id)
    if not person.places.exists():
        person.delete()
    elif member.organiser:
        person.given_name = ""
        person.save(update_fields=["given_name"])
    else:
        raise Problem("not_organiser")


@transaction.atomic
def tie(user: User, group_id: int, player_id: int, name: str) -> User:
    """Give a person's games to the member of this name, for good. Return that member's account."""
    group = group_access.as_organiser(user, group_id, lock=True).group
    person, account = find(group, player_id), User.named(name)
    if not account or not group_access.members(group).filter(pk=account.pk).exists():
        raise Problem("no_such_player", _("No member has that name."), field="name")
    heir = players.of_accounts(group, [account.pk])[account.pk]
    if shared := Result.objects.filter(places__player=person).filter(places__player=heir).first():
        text = _("%(person)s and %(member)s both played in a game on %(day)s. Correct that game first.")
        names = {"person": isolated(person.name), "member": isolated(account.username)}
        raise bad_request("name", text % (names | {"day": date_format(shared.day)}))
    person.places.update(player=heir)
    person.delete()
    return account


def _tidied(name: str) -> str:
    """Return the name with single spaces and no invisible characters, or raise `bad_request`."""
    visible = (char for char in without_controls(name) if char not in _INVISIBLE)
    name = " ".join(unicodedata.normalize("NFC", "".join(visible)).split())
    unprintable = any(unicodedata.category(char) in ("Cc", "Cs") for char in name)
    if unprintable or len(name) > LONGEST_NAME or not any(char.isalnum() for char in name):
        text = _("A name has up to %d characters, with at least one letter or digit.")
        raise bad_request("name", text % LONGEST_NAME)
    return name


def _require_free(group: Group, name: str, but: int = 0) -> None:
    others = of(group).exclude(pk=but).values_list("given_name", flat=True)
    for taken in (*group.members.values_list("user__username", flat=True), *others):
        if _as_seen(taken) == _as_seen(name):
            text = _("%(name)s is in this group already. For somebody else, add an initial to the name.")
            raise Problem("name_in_use", text % {"name": isolated(taken)}, field="name")


def _as_seen(name: str) -> list[str]:
    """Return a name's words without capitals, joiners and variation selectors, which some scripts need."""
    kept = (char for char in caseless(name) if unicodedata.category(char) != "Cf")
    return _VARIATION_SELECTORS.sub("", "".join(kept)).split()
