"""Making, changing, publishing and retiring variants. Each step goes into the history."""

from itertools import count
from uuid import UUID

import msgspec
from django.db import transaction
from django.db.models import Max, QuerySet
from django.utils.translation import gettext as _

from accounts.models import User
from games import engine
from games.engine.checks import LONGEST_TITLE
from games.models import Variant
from games.workshop.edition import LAST_POSITION, LONGEST_NAME, Edition, in_each_language
from games.workshop.models import Change, Deed
from madsite.runtime.database import locks


class EditConflict(Exception):
    """Somebody else has saved the variant since this edit began."""


class NameTaken(Exception):
    pass


def copy_of(source: Variant) -> Edition:
    """Return what a new variant starts as. It gets no preset's description, which wouldn't stay true."""
    rules = source.rules
    suffixes = {"en": " (copy)", "de": " (Kopie)"}
    title = {
        language: text[: LONGEST_TITLE - len(suffixes[language])] + suffixes[language]
        for language, text in in_each_language(rules, "title").items()
    }
    edition = Edition(rules, source.clocks, _next_position())
    return edition.with_rules(name="", title=title, based_on=_origin(rules))


@transaction.atomic
def create(user: User, edition: Edition, source: Variant, form_key: UUID) -> Variant:
    variant = _new_draft(edition)
    before, after = Edition(source.rules, source.clocks, edition.position).dump(), edition.dump()
    _add_to_history(
        user, variant, Deed.COPIED, source=source.name, form_key=form_key, before=before, after=after
    )
    return variant


def made_by(form_key: UUID) -> QuerySet[Variant]:
    return Variant.objects.filter(changes__form_key=form_key).order_by("pk")


@transaction.atomic
def import_variant(user: User, imported: Edition, file_name: str) -> Variant:
    """Stores it as a new draft, under a name that is free."""
    rules = imported.rules
    edition = msgspec.structs.replace(imported, position=_next_position()).with_rules(
        name=_free_name(rules.name),
        title={language: text[:LONGEST_TITLE] for language, text in in_each_language(rules, "title").items()},
        based_on=_origin(rules),
    )
    variant = _new_draft(edition)
    _add_to_history(user, variant, Deed.IMPORTED, source=file_name)
    return variant


@transaction.atomic
def revise(user: User, variant: Variant, edition: Edition, revision: int) -> None:
    """Saves an edit that began from `revision`. Raises `EditConflict` or `NameTaken`."""
    variant.refresh_from_db(from_queryset=Variant.objects.select_for_update(no_key=True))
    if variant.revision != revision:
        raise EditConflict
    before = Edition.of(variant)
    if edition != before:
        variant.revision += 1
        _store(variant, edition)
        _add_to_history(user, variant, Deed.EDITED, before=before.dump(), after=edition.dump())


@transaction.atomic
def set_published(user: User, variant: Variant, published: bool) -> bool:
    """Publishes or retires it, and returns whether that changed anything. A draft can't be retired."""
    changed = Variant.objects.filter(pk=variant.pk, published=not published).update(
        published=published, draft=False
    )
    if changed:
        variant.refresh_from_db()
        _add_to_history(user, variant, Deed.PUBLISHED if published else Deed.RETIRED)
    return bool(changed)


def _named(name: str) -> QuerySet[Variant]:
    """Return the variants of that name. Nobody else can take a name until the transaction ends."""
    locks.until_commit("names of variants")
    return Variant.objects.filter(name__iexact=name)


def _new_draft(edition: Edition) -> Variant:
    variant = Variant(published=False, draft=True)
    _store(variant, edition)
    return variant


def _store(variant: Variant, edition: Edition) -> None:
    if variant.name != edition.rules.name and any(other != variant for other in _named(edition.rules.name)):
        raise NameTaken(_("Another variant has the name “%(name)s”.") % {"name": edition.rules.name})
    variant.name, variant.definition = edition.rules.name, msgspec.to_builtins(edition.rules)
    variant.clocks, variant.position = edition.clocks, edition.position
    variant.save()


def _add_to_history(user: User, variant: Variant, deed: Deed, **details: object) -> None:
    Change.objects.create(variant=variant, user=user, deed=deed, revision=variant.revision, **details)


def _origin(rules: engine.Variant) -> str:
    """Return the name of the preset that it derives from. Each game has a preset of its own name."""
    preset = engine.PRESETS.get(rules.name)
    return rules.based_on or (preset.name if preset and preset.game == rules.game else rules.game)


def _next_position() -> int:
    return min((Variant.objects.aggregate(last=Max("position"))["last"] or 0) + 1, LAST_POSITION)


def _free_name(name: str) -> str:
    endings = ("" if number == 1 else f"-{number}" for number in count(1))
    names = (name[: LONGEST_NAME - len(ending)] + ending for ending in endings)
    return next(each for each in names if not _named(each))
