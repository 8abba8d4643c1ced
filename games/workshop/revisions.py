"""Making, changing, publishing and retiring variants. Each step goes into the history."""

import secrets
from itertools import count
from uuid import UUID

import msgspec
from django.db import transaction
from django.db.models import Max, QuerySet
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from accounts.models import User
from games.engine.checks import LONGEST_TITLE
from games.models import Group, Home, Variant
from games.problems import Problem, bad_request
from games.services import group_access, variants
from games.text.variants import variant_title
from games.workshop import allowance
from games.workshop.edition import LAST_POSITION, LONGEST_NAME, Edition, in_each_language, origin
from games.workshop.models import Change, Deed
from madsite.runtime.database import locks


def copy_of(source: Variant, home: str) -> Edition:
    """Return what a new variant starts as.

    It gets no preset's description, which wouldn't stay true. A copy that is to be renamed has its title in
    the reader's language alone, or the other would keep the old one unnoticed.
    """
    rules = source.rules
    if home != Home.PLAYER and source.is_unlisted and source.home != home:
        title = rules.title
    else:
        suffix = " " + _("(copy)")
        stem = variant_title(rules).removesuffix(suffix)[: LONGEST_TITLE - len(suffix)]
        title = {get_language()[:2]: stem + suffix}
    edition = Edition(rules, source.clocks, _next_position() if home == Home.SITE else 0)
    return edition.with_rules(name="", title=title, based_on=origin(rules))


@transaction.atomic
def create(
    user: User,
    home: str,
    edition: Edition,
    source: Variant,
    form_key: UUID | None = None,
    group: Group | None = None,
) -> Variant:
    """Store a copy: a player's own, a group's, or a draft for the site. Raises a `Problem`.

    A player's form that is sent twice at once, as by a double tap, makes one variant.
    """
    if same := _made_before(user, home, form_key, group):
        return same
    variant = _new(user, home, edition, group)
    # The history compares the rules alone. A copy's title and description differ anyway.
    words = {key: getattr(edition.rules, key) for key in ("title", "text", "based_on")}
    before = Edition(source.rules, source.clocks, edition.position).with_rules(**words).dump()
    after = Edition.of(variant).dump()
    named = variant_title(source.rules) if source.is_unlisted else source.name
    _add_to_history(user, variant, Deed.COPIED, source=named, form_key=form_key, before=before, after=after)
    return variant


def made_by(user: User, form_key: UUID) -> QuerySet[Variant]:
    return Variant.objects.filter(owner=user, changes__form_key=form_key).order_by("pk")


def _made_before(user: User, home: str, form_key: UUID | None, group: Group | None) -> Variant | None:
    if not form_key or home == Home.SITE:
        return None
    _lock_keeper(user, group)
    return made_by(user, form_key).filter(group=group).first()


@transaction.atomic
def import_variant(
    user: User,
    home: str,
    imported: Edition,
    file_name: str = "",
    form_key: UUID | None = None,
    group: Group | None = None,
) -> Variant:
    """Store it as a new variant, under a name that is free. Raises a `Problem`."""
    if same := _made_before(user, home, form_key, group):
        return same
    edition = completed(imported)
    if home == Home.SITE:
        edition = msgspec.structs.replace(edition, position=_next_position())
        edition = edition.with_rules(name=_free_name(edition.rules.name))
    variant = _new(user, home, edition, group)
    deed = Deed.IMPORTED if file_name else Deed.MADE
    _add_to_history(user, variant, deed, source=file_name, form_key=form_key)
    return variant


def completed(imported: Edition) -> Edition:
    """Give a file's variant the title and the preset that it may leave out."""
    rules = imported.rules
    usual = {language: text[:LONGEST_TITLE] for language, text in in_each_language(rules, "title").items()}
    return imported.with_rules(title=rules.title or usual, based_on=origin(rules))


@transaction.atomic
def revise(user: User, variant: Variant, edition: Edition, revision: int) -> None:
    """Save an edit that began from `revision`. Raises a `Problem`, such as `edit_conflict`."""
    try:
        variant.refresh_from_db(from_queryset=Variant.objects.select_for_update(no_key=True).filter(gone=""))
    except Variant.DoesNotExist as error:
        raise Problem("not_found") from error
    if edition.rules.game != variant.game:
        raise bad_request("file", _("A variant can't become one of another game. Make a new one."))
    if variant.revision != revision:
        raise Problem("edit_conflict", field="revision")
    if not variant.draft:
        edition = edition.with_rules(name=variant.name)
    if edition != Edition.of(variant):
        # The rules as they were stored, perhaps by an earlier release, since links go by their version.
        before = Edition.of(variant).dump() | {"rules": variant.definition}
        variant.revision += 1
        _store(variant, edition)
        _add_to_history(user, variant, Deed.EDITED, before=before, after=Edition.of(variant).dump())


@transaction.atomic
def set_published(user: User, variant: Variant, published: bool) -> bool:
    """Publish or retire it, and return whether that changed anything. A draft can't be retired."""
    row = Variant.objects.filter(pk=variant.pk, home=Home.SITE, published=not published)
    if changed := row.update(published=published, draft=False):
        variant.refresh_from_db()
        _add_to_history(user, variant, Deed.PUBLISHED if published else Deed.RETIRED)
    return bool(changed)


def _named(name: str) -> QuerySet[Variant]:
    """Return the variants of that name. Nobody else can take a name until the transaction ends."""
    locks.until_commit("names of variants")
    return Variant.objects.filter(name__iexact=name)


def _lock_keeper(user: User, group: Group | None) -> None:
    """Take the lock that deleting the group or account takes too, so that no variant outlasts it."""
    if group:
        group_access.as_organiser(user, group.pk, lock=True)
    else:
        locks.until_commit(f"games of {user.pk}")


def _new(user: User, home: str, edition: Edition, group: Group | None) -> Variant:
    variant = Variant(home=home, owner=user, group=group, published=False, draft=home == Home.SITE)
    if variant.is_unlisted:
        _lock_keeper(user, group)
        allowance.check_room(user, group)
        # The name is all that guards it, and holds none of its author's words.
        variant.name = variants.PLAYERS_PREFIX + secrets.token_hex(10)
        edition = edition.with_rules(name=variant.name)
    _store(variant, edition)
    return variant


def _store(variant: Variant, edition: Edition) -> None:
    name = edition.rules.name
    if variant.name != name and any(other != variant for other in _named(name)):
        raise Problem(
            "name_taken", _("Another variant has the name “%(name)s”.") % {"name": name}, field="name"
        )
    # Once loaded, equal rules are written alike, which `Variant.version` rests on.
    variant.name, variant.definition = name, msgspec.to_builtins(Edition.load(edition.dump()).rules)
    variant.clocks, variant.position = edition.clocks, edition.position
    variant.save()


def _add_to_history(user: User, variant: Variant, deed: Deed, **details: object) -> None:
    Change.objects.create(variant=variant, user=user, deed=deed, revision=variant.revision, **details)
    if variant.is_unlisted:
        variant.changes.filter(revision__lte=variant.revision - allowance.CHANGES_KEPT).delete()


def _next_position() -> int:
    last = Variant.objects.filter(home=Home.SITE).aggregate(last=Max("position"))["last"]
    return min((last or 0) + 1, LAST_POSITION)


def _free_name(name: str) -> str:
    endings = ("" if number == 1 else f"-{number}" for number in count(1))
    names = (name[: LONGEST_NAME - len(ending)] + ending for ending in endings)
    return next(each for each in names if not _named(each))
