"""The end of a variant: deleted by its maker, removed by a moderator, or gone with an account or group."""

from typing import Any

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils.translation import gettext as _

from accounts.models import User
from games import engine
from games.engine import Json
from games.models import Game, Group, Home, Stage, Status, Variant
from games.problems import Problem
from games.services import announce, signals

_TITLE = {"en": "Removed variant", "de": "Entfernte Variante"}
_CARD = {"en": "Card %d", "de": "Karte %d"}
_ERASED = "erased"
"""The `variant_version` of a game that has lost the words. What is kept by version goes with the old one."""


@transaction.atomic
def delete(variant: Variant) -> None:
    """Delete a variant. If it has games, they go on, and its row stays for them where no link finds it."""
    row = Variant.objects.filter(pk=variant.pk)
    if not (locked := row.select_for_update().first()):
        return
    if locked.home == Home.SITE and not is_spare(locked):
        raise Problem("bad_request", _("This variant has just been published, so it can't be deleted."))
    if not locked.games.exists():
        locked.delete()
    elif locked.gone == Stage.REMOVED:
        row.update(owner=None, group=None)
    else:
        _withdraw(locked, Stage.DELETED)


def is_spare(variant: Variant) -> bool:
    """Whether one of the site's variants can be deleted."""
    return not (variant.is_preset or variant.published or variant.games.exists())


def remove(variant: Variant) -> None:
    """Withdraw an unlisted variant, and erase its author's words, also in its games. Their rules stay.

    Each game takes a transaction of its own, since moves wait for them. A second call does those left.
    """
    with transaction.atomic():
        if not (locked := Variant.objects.select_for_update(no_key=True).filter(pk=variant.pk).first()):
            return
        _withdraw(locked, Stage.REMOVED, definition=_wordless(locked.definition))
        signals.variant_removed.send(locked)
    games = variant.games.exclude(variant_version=_ERASED).values_list("pk", flat=True)
    for game_id in [*games.exclude(status=Status.FINISHED), *games.filter(status=Status.FINISHED)]:
        _erase_in_game(game_id)


def authors_words(rules: engine.Variant) -> list[str]:
    """Return the lines that `remove` erases."""
    of_cards = (words for card in rules.new_cards.values() for words in (card.name, card.text))
    return [line for words in (rules.title, rules.text, *of_cards) for line in words.values() if line]


def made_by(user: User) -> QuerySet[Variant]:
    """Return a player's variants, with those that are only kept for their games."""
    return Variant.objects.filter(home=Home.PLAYER, owner=user)


def forget(user: User) -> None:
    """Delete the variants of an account that is going. Its words don't stay in others' games."""
    for variant in made_by(user):
        remove(variant)
        delete(variant)


def forget_group(instance: Group, **signal: Any) -> None:
    """Delete the variants of a group that is going, as its organisers would. Their games keep their rules."""
    for variant in instance.variants.all():
        delete(variant)


def answerable_for(variant: Variant) -> User | None:
    """Return whom a report of the variant is about, or None if it can't be reported.

    For a group's that is who saved it last. If their account has gone, it is the longest-serving organiser.
    """
    if variant.home != Home.GROUP:
        return variant.owner if variant.home == Home.PLAYER else None
    if variant.gone:
        return variant.owner if variant.gone == Stage.DELETED else None
    if (change := variant.changes.select_related("user").first()) and change.user:
        return change.user
    organisers = User.objects.filter(memberships__group=variant.group_id, memberships__organiser=True)
    return organisers.order_by("memberships__joined").first()


def _withdraw(variant: Variant, why: Stage, **fields: Json) -> None:
    Variant.objects.filter(pk=variant.pk).update(gone=why, revision=F("revision") + 1, **fields)
    variant.changes.all().delete()
    variant.trials.all().delete()


@transaction.atomic
def _erase_in_game(game_id: int) -> None:
    row = Game.objects.filter(pk=game_id)
    for opened_with, snapshot in row.select_for_update().values_list("opened_with", "snapshot"):
        fields: Json = {"opened_with": _wordless(opened_with)} if opened_with else {}
        if snapshot:
            fields["snapshot"] = snapshot | {"variant": _wordless(snapshot["variant"])}
        row.update(variant_version=_ERASED, **fields)
        announce.changed(game_id)


def _wordless(definition: Json) -> Json:
    cards = {
        kind: card | {"name": {language: name % number for language, name in _CARD.items()}, "text": {}}
        for number, (kind, card) in enumerate(definition.get("new_cards", {}).items(), 1)
    }
    return definition | {"title": _TITLE, "text": {}, "new_cards": cards}
