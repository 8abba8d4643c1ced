"""The options of both games. The engine says which there are and what they take; this says it in words."""

from dataclasses import dataclass, field
from typing import Any

from django import forms
from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _
from msgspec import inspect

from games.engine import GAMES
from games.engine.checks import MOST_TURNS
from games.workshop.edition import Edition
from games.workshop.forms.part import Part

SHORTEST_TIME = 0.1


@dataclass(frozen=True)
class Words:
    label: Promise
    help_text: Promise
    choices: dict[str, Promise] = field(default_factory=dict)


WORDS: dict[str, Words] = {
    "blitzing": Words(_("Blitzing"), _("Cards can be thrown in out of turn. Without it, defences stay.")),
    "late_blitz": Words(
        _("Late blitzing"), _("After a card's window, blitzing stays open until the next player acts.")
    ),
    "joker_max_hand": Words(
        _("Largest hand for the Joker"),
        _("The Joker ends the game only from a hand of at most so many cards. Leave it empty for any hand."),
    ),
    "zieh_eine_hits": Words(
        _("Zieh eine hits"),
        _("Who draws a card."),
        {"next": _("the next player"), "all": _("everybody else")},
    ),
    "ends_at": Words(
        _("The game ends"),
        _("Play for a winner, or play on to find a loser."),
        {"first": _("when the first player is out"), "last": _("when only one player is left")},
    ),
    "spoiled_are_special": Words(
        _("Spoiled cards stay special"),
        _("Du Arsch also takes spoiled coloured specials and a spoiled zu toll."),
    ),
    "potz_blitz_wishes": Words(_("Potz Blitz wishes a colour"), _("Otherwise the colour stays as it is.")),
    "potz_blitz_same_victim": Words(
        _("Potz Blitz may name the same victim"),
        _("Otherwise it must name another player when it is laid on a Blitzableiter."),
    ),
    "bssss_replacements": Words(
        _("After Bssss the victim lays"),
        _("It matters when Bssss sends back several cards."),
        {"one": _("one green card"), "each": _("a green card for each one taken back")},
    ),
    "whys_opts_out": Words(_("Whys opts out"), _("Whys leaves its player out of X-Trem and Geht eine.")),
    "hmpf_on_schpock": Words(_("Hmpf answers Schpock"), _("Hmpf's player takes the Schpock.")),
    "hmpf_on_na_gut": Words(_("Hmpf answers Na gut"), _("Hmpf's player sees the hand of whoever picks.")),
    "defended_x_mal": Words(
        _("Verteidiger straight on X-Mal"),
        _("The written rules can be read both ways."),
        {"zero": _("makes it times 0"), "reflect": _("turns the action against X-Mal's player")},
    ),
    "peek_seconds": Words(
        _("Seconds for Na gut's look"), _("How long its player sees the cards to pick from.")
    ),
    "max_repeats": Words(
        _("Most repeats"), _("The most skips, rounds, repeats and throws that one action can cause.")
    ),
    "max_turns": Words(_("Most turns"), _("After so many, a game is ended and counted as it stands.")),
    "free_pickup": Words(
        _("Free pick-up"), _("A player may pick up the pile or gamble even with a card that fits.")
    ),
    "starts": Words(
        _("The first turn goes to"),
        _("The lot picks the dealer. In a rematch the last loser deals."),
        {"dealer": _("the dealer"), "lowest": _("whoever holds the lowest card")},
    ),
    "second_deck": Words(_("Second deck"), _("Doubles every copy, which makes room for up to 10 seats.")),
    "complete_four": Words(
        _("Complete four of a kind out of turn"),
        _("Anybody may throw in the cards that make four in a row, which burns the pile."),
    ),
    "strict_lower": Words(_("“Lower” is strict"), _("An equal card doesn't go on a “lower” card.")),
    "burn_beats_lower": Words(
        _("The burn card beats “lower”"), _("Otherwise it counts by its value on a “lower” card.")
    ),
    "invisible_breaks_row": Words(
        _("Invisible cards break a row"), _("Four of a kind don't burn with an invisible card between them.")
    ),
    "face_up_joins_pickup": Words(
        _("A face-up card joins a pick-up"),
        _("Whoever picks up the pile while playing face-up cards takes one of those along."),
    ),
    "no_special_finish": Words(
        _("No finishing on a special card"), _("A card with a power can't be a player's last.")
    ),
}


def _field(kind: inspect.Type, words: Words, **options: Any) -> forms.Field:
    options |= {"label": words.label, "help_text": words.help_text}
    match kind:
        case inspect.BoolType():
            return forms.BooleanField(required=False, **options)
        case inspect.LiteralType(values=values):
            return forms.ChoiceField(choices=[(each, words.choices[str(each)]) for each in values], **options)
        case inspect.IntType():
            return forms.IntegerField(min_value=kind.ge, max_value=kind.le or MOST_TURNS, **options)
        case inspect.FloatType():
            return forms.FloatField(min_value=SHORTEST_TIME, max_value=kind.le, **options)
        case inspect.UnionType(types=(inner, inspect.NoneType())):
            return _field(inner, words, required=False)
    raise TypeError(f"No field is known for an option of the type {kind}.")


class OptionsForm(Part):
    prefix = "options"

    def show(self, edition: Edition) -> None:
        shape = inspect.type_info(GAMES[edition.rules.game].options_type)
        assert isinstance(shape, inspect.StructType)
        self._defaults = {option.name: option.default for option in shape.fields}
        self.fields = {option.name: _field(option.type, WORDS[option.name]) for option in shape.fields}
        self.initial = {
            name: int(value) if isinstance(value, float) and value.is_integer() else value
            for name, value in (self._defaults | edition.rules.options).items()
        }

    def write(self, edition: Edition) -> Edition:
        chosen = self.cleaned_data.items()
        return edition.with_rules(
            options={name: value for name, value in chosen if value != self._defaults[name]}
        )

    def field_at(self, place: str) -> str | None:
        name = place.removeprefix("options.")
        return name if name in self.fields else None

    def switches(self) -> list[forms.BoundField]:
        return [each for each in self if each.widget_type == "checkbox"]

    def others(self) -> list[forms.BoundField]:
        return [each for each in self if each.widget_type != "checkbox"]
