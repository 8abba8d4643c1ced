"""The variants that players can choose."""

from typing import Any

import msgspec
from django.apps import apps as installed_apps
from django.apps.registry import Apps
from django.core.validators import slug_re
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from accounts.models import User
from games import engine
from games.models import Game, Group, Home, Pace, Stage, Variant
from games.problems import Problem, bad_request
from games.services.timing import rated_clocks
from games.services.timing.clocks import Clock, choose_clock
from games.text.variants import variant_texts

DEFAULT_VARIANT = "mad"
PLAYERS_PREFIX = "v-"
"""Of the name of a player's or a group's variant. The rest is drawn."""


def store_presets(*, using: str = "default", apps: Apps = installed_apps, **signal: Any) -> None:
    """Rewrite the presets' rows from the code, after each migration. Admins decide which are published."""
    try:
        variants = apps.get_model("games", "Variant").objects.using(using)
    except LookupError:
        return
    stored = variants.filter(name__in=engine.PRESETS).values_list("name", "definition")
    made_by_admins = {name for name, definition in stored if definition.get("based_on")}
    has_game = any(field.name == "game" for field in variants.model._meta.fields)
    for position, preset in enumerate(engine.PRESETS.values()):
        if preset.name in made_by_admins:
            continue
        fields = {"definition": msgspec.to_builtins(preset)} | ({"game": preset.game} if has_game else {})
        variants.update_or_create(
            name=preset.name, defaults=fields, create_defaults=fields | {"position": position}
        )


def listed() -> QuerySet[Variant]:
    """Return the published variants, which everybody is offered."""
    return Variant.objects.filter(home=Home.SITE, published=True)


def playable() -> QuerySet[Variant]:
    """Return all that a table can be opened with, for whoever knows the name. Never list these.

    A player's variants rest while their account is suspended.
    """
    unlisted = Q(home=Home.PLAYER, owner__is_active=True) | Q(home=Home.GROUP, group__isnull=False)
    return Variant.objects.filter(Q(published=True) | Q(home=Home.EXAMPLES) | unlisted, gone="")


def public() -> QuerySet[Variant]:
    """Return those whose names are no secret: the published ones and the examples."""
    return playable().filter(home__in=(Home.SITE, Home.EXAMPLES))


def own(user: User) -> QuerySet[Variant]:
    """Return a player's own variants, the newest first."""
    return Variant.objects.filter(home=Home.PLAYER, owner=user.pk, gone="").order_by("-pk")


def of_group(group: Group) -> QuerySet[Variant]:
    """Return a group's variants, the newest first. Their names are their links, so only members get them."""
    return Variant.objects.filter(group=group, gone="").order_by("-pk")


def examples() -> QuerySet[Variant]:
    return Variant.objects.filter(home=Home.EXAMPLES, gone="")


def choices(user: User, linked: str | None = None, group: Group | None = None) -> list[Variant]:
    """Return what a host is offered: a group's variants, the published ones, their own, and a link's."""
    offered = [*(of_group(group) if group else ()), *listed(), *own(user)]
    other = find(linked) if linked else None
    return [*offered, other] if other and other not in offered else offered


def named(name: str, among: QuerySet[Variant]) -> Variant | None:
    """Return the variant of that name. What can't be a name isn't looked up: PostgreSQL fails on a NUL."""
    return among.filter(name=name).first() if slug_re.fullmatch(name) else None


def find(name: str) -> Variant | None:
    """Return the variant of that name if tables can be opened with it, be it published or unlisted."""
    return named(name, playable())


def missing() -> Problem:
    text = _("This link is incomplete, or its variant has been deleted or removed. Ask whoever sent it.")
    return Problem("not_found", text)


def is_withheld(variant: Variant) -> bool:
    """Whether moderators keep it from play: they have removed it, or suspended its owner."""
    return variant.gone == Stage.REMOVED or bool(
        variant.home == Home.PLAYER and variant.owner and not variant.owner.is_active
    )


def retired() -> QuerySet[Variant]:
    return Variant.objects.filter(home=Home.SITE, published=False, draft=False)


def usual_of(game: str) -> Variant | None:
    """Return the game's first preset, or while that is retired the first of its published variants."""
    return named(game, listed()) or listed().filter(game=game).first()


def default() -> Variant | None:
    """The usual variant, or the first in the list while that is retired."""
    return named(DEFAULT_VARIANT, listed()) or listed().first()


def choose(name: str | None, group: Group | None = None) -> Variant:
    """The variant that `find` finds, or else a `Problem`. With no name, the default.

    The problem lists what there is to choose, with the variants of the member's `group`.
    """
    if chosen := default() if name is None else find(name):
        return chosen
    if name and (old := named(name, retired())):
        text = _("“%(title)s” has been retired, so no new table can be opened with it. Choose another game.")
        raise bad_request("variant", text % {"title": variant_texts(old.rules)["title"]})
    if name and name.startswith(PLAYERS_PREFIX):
        raise bad_request("variant", missing().text)
    if names := ", ".join(each.name for each in (*(of_group(group) if group else ()), *listed())):
        raise bad_request("variant", _("There is no such variant. Choose one of: %s.") % names)
    raise bad_request("variant", _("No variant is published at the moment. Ask an admin to publish one."))


def hold(variant: Variant) -> None:
    """Keep an unlisted variant from being removed until the commit. Refuse one that has just gone."""
    if variant.is_unlisted:
        row = Variant.objects.select_for_update(no_key=True).filter(pk=variant.pk)
        if not row.exclude(gone=Stage.REMOVED).values_list("pk").first():
            raise bad_request("variant", _("This variant has just been deleted or removed."))


def nearest_seats(rules: engine.Variant, wanted: int) -> int:
    return min(max(wanted, rules.min_seats), rules.max_seats)


def check_seats(rules: engine.Variant, seats: int) -> None:
    if not rules.min_seats <= seats <= rules.max_seats:
        limits = {"least": rules.min_seats, "most": rules.max_seats}
        raise bad_request("seats", _("This game takes %(least)s to %(most)s seats.") % limits)


def own_clocks(variant: Variant, pace: str, group: Group | None = None) -> dict[str, float]:
    """Return the seconds that differ from the site's usual clocks. A group's come before its variant's."""
    return {**variant.clocks.get(pace, {}), **(group.clocks.get(pace, {}) if group else {})}


def usual_clock(variant: Variant, pace: str, group: Group | None = None) -> Clock:
    return choose_clock(pace, own_clocks(variant, pace, group))


def live_clock(game: Game) -> Clock:
    """Return the clock that a game by correspondence gets when it goes live."""
    clock = usual_clock(game.variant, Pace.LIVE, game.group)
    return rated_clocks.nearest(Pace.LIVE, clock) if game.rated else clock
