"""Choosing an effect, for a new card or a number: the widget, and the choices in plain words."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from games.engine.mad import vocabulary
from games.engine.mad.blanks import DESIGNS, FIRST_EFFECTS
from games.engine.mad.effect import Design
from games.text.cards import card_name
from games.text.mad.effects import WORDS


class EffectSelect(forms.Select):
    """Marks each option with what its effect allows, so that the page can hide what doesn't apply."""

    def create_option(self, name: str, value: Any, *args: Any, **kwargs: Any) -> dict[str, Any]:
        option = super().create_option(name, value, *args, **kwargs)
        if not (design := DESIGNS.get(value)):
            return option
        option["attrs"] |= {
            "data-unit": gettext(unit) if (unit := WORDS[value].unit) else "",
            "data-most": str(design.most),
            "data-hits": " ".join(design.hits),
            "data-defences": defences(value),
            "data-leads": value in FIRST_EFFECTS,
            "data-wild-only": design.wild_only,
            "data-blitz-only": design.blitz_only,
        }
        return option


def fill_amount(form: forms.Form, name: str, design: Design | None) -> None:
    """Make an amount 1 if it was left empty, or if the page hides it since the effect has none."""
    is_hidden = not design or design.most == 1
    if is_hidden:
        form.errors.pop(name, None)
    if is_hidden or form.cleaned_data.get(name) is None:
        form.cleaned_data[name] = 1


def effect_choices(effects: Iterable[str]) -> list[tuple[str, str]]:
    return [(effect, gettext(WORDS[effect].label)) for effect in effects]


HITS = {
    "target": _("a player whom its player names"),
    "next": _("the next player"),
    "others": _("everybody but its player"),
}

EMBLEM_NAMES = {
    "anchor": _("Anchor"),
    "bomb": _("Bomb"),
    "cactus": _("Cactus"),
    "crown": _("Crown"),
    "ghost": _("Ghost"),
    "hammer": _("Hammer"),
    "heart": _("Heart"),
    "magnet": _("Magnet"),
    "moon": _("Moon"),
    "mushroom": _("Mushroom"),
    "pretzel": _("Pretzel"),
    "rocket": _("Rocket"),
    "skull": _("Skull"),
    "snail": _("Snail"),
    "sun": pgettext_lazy("not the weekday", "Sun"),
    "tornado": _("Tornado"),
}


def defences(effect: str) -> str:
    """Say what "Can be defended" means for a card with this effect, or nothing if it hits nobody."""
    takes = vocabulary.EFFECTS[effect]
    cards = [card_name(card) for card in takes.defences]
    if takes.verteidiger:
        cards.append(gettext("the same card"))
    return gettext("Its victims may answer with: %(cards)s.") % {"cards": ", ".join(cards)} if cards else ""
