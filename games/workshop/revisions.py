"""Making, changing, publishing and retiring variants. Each step goes into the history."""

from itertools import count
from uuid import UUID

import msgspec
from django.db import transaction
from django.db.models import Max, QuerySet
from django.utils.translation import gettext as _

from accounts.models import User
from games import engine
from games.engine import GAMES
from games.engine.checks import LONGEST_TITLE
from games.engine.shithead.cards import RANKS
from games.models import Variant
from games.workshop.edition import LAST_POSITION, Clocks, Edition, words
from games.workshop.models import Change, Deed
from madsite.runtime.database import locks

LONGEST_NAME = 50


class Overtaken(Exception):
    """Somebody else has saved the variant since this edit began."""


class NameTaken(Exception):
    pass


def copy_of(source: Variant) -> Edition:
    """What the form for a new variant starts with. A preset's description wouldn't stay true."""
    rules = source.rules
    marks = {"en": " (copy)", "de": " (Kopie)"}
    title = {
        language: text[: LONGEST_TITLE - len(marks[language])] + marks[language]
        for language, text in words(rules, "title").items()
    }
    edition = Edition(rules, source.clocks, _next_position())
    return edition.with_rules(name="", title=title, based_on=_origin(rules))


@transaction.atomic
def create(user: User, edition: Edition, source: Variant, form_key: UUID) -> Variant:
    variant = _new_draft(edition)
    before, after = Edition(source.rules, source.clocks, edition.position).dump(), edition.dump()
    _note(user, variant, Deed.COPIED, source=source.name, form_key=form_key, before=before, after=after)
    return variant


def made_by(form_key: UUID) -> QuerySet[Variant]:
    return Variant.objects.filter(changes__form_key=form_key).order_by("pk")


@transaction.atomic
def take_in(user: User, rules: engine.Variant, clocks: Clocks, file_name: str) -> Variant:
    """An import is always a new draft, under a name that is free."""
    usual = msgspec.structs.asdict(GAMES[rules.game].options_type())
    # Options and ranks are put as the form would save them, or the first edit would seem to change them.
    edition = Edition(rules, clocks, _next_position()).with_rules(
        name=_free_name(rules.name),
        title={language: text[:LONGEST_TITLE] for language, text in words(rules, "title").items()},
        based_on=_origin(rules),
        options={name: value for name, value in rules.options.items() if value != usual[name]},
        ranks={card: RANKS[card] for card in rules.deck if rules.game == "shithead"} | rules.ranks,
    )
    variant = _new_draft(edition)
    _note(user, variant, Deed.IMPORTED, source=file_name)
    return variant


@transaction.atomic
def revise(user: User, variant: Variant, edition: Edition, revision: int) -> None:
    """`revision` is the one from which the edit began."""
    variant.refresh_from_db(from_queryset=Variant.objects.select_for_update(no_key=True))
    if variant.revision != revision:
        raise Overtaken
    before = Edition.of(variant)
    if edition != before:
        variant.revision += 1
        _store(variant, edition)
        _note(user, variant, Deed.EDITED, before=before.dump(), after=edition.dump())


@transaction.atomic
def set_published(user: User, variant: Variant, published: bool) -> bool:
    """False if it was so already. A draft can't be retired."""
    changed = Variant.objects.filter(pk=variant.pk, published=not published).update(
        published=published, draft=False
    )
    if changed:
        variant.refresh_from_db()
        _note(user, variant, Deed.PUBLISHED if published else Deed.RETIRED)
    return bool(changed)


def _holders(name: str) -> QuerySet[Variant]:
    """The answer holds until the transaction ends."""
    locks.until_commit("names of variants")
    return Variant.objects.filter(name__iexact=name)


def _new_draft(edition: Edition) -> Variant:
    variant = Variant(published=False, draft=True)
    _store(variant, edition)
    return variant


def _store(variant: Variant, edition: Edition) -> None:
    if variant.name != edition.rules.name and any(other != variant for other in _holders(edition.rules.name)):
        raise NameTaken(_("Another variant has the name “%(name)s”.") % {"name": edition.rules.name})
    variant.name, variant.definition = edition.rules.name, msgspec.to_builtins(edition.rules)
    variant.clocks, variant.position = edition.clocks, edition.position
    variant.save()


def _note(user: User, variant: Variant, deed: Deed, **details: object) -> None:
    Change.objects.create(variant=variant, user=user, deed=deed, revision=variant.revision, **details)


def _origin(rules: engine.Variant) -> str:
    """Each game has a preset of its own name."""
    preset = engine.PRESETS.get(rules.name)
    return rules.based_on or (preset.name if preset and preset.game == rules.game else rules.game)


def _next_position() -> int:
    return min((Variant.objects.aggregate(last=Max("position"))["last"] or 0) + 1, LAST_POSITION)


def _free_name(name: str) -> str:
    endings = ("" if number == 1 else f"-{number}" for number in count(1))
    names = (name[: LONGEST_NAME - len(ending)] + ending for ending in endings)
    return next(each for each in names if not _holders(each))
