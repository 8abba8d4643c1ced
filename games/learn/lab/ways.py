"""The engine's offers as forms: one for each way to move, with just the keys that it needs."""

from dataclasses import dataclass
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_noop as _

from games.engine import Move, Offer, Seat
from games.engine.moves import Field, OneOf, PickFrom, Text
from games.formats.cases.trying import first_choice
from games.learn.rulebook.deck import Deck
from games.learn.rulebook.texts.cards import CHOICES
from games.text.words import say, word

_VERBS = {
    "play": _("Play it on turn"),
    "blitz": _("Blitz it"),
    "defend": _("Defend with it"),
    "choose": _("Choose this"),
}
_ONLY_A_WISH = _("%(verb)s, only as a wish")
_SWAP = {"yes": _("swap"), "no": _("don't swap")}
_SEAT_KEYS = ("target", "instead", "lift")
_CARD_KEYS = ("cancel", "unspoil")


@dataclass
class Way:
    label: str
    fixed: Move
    form: forms.Form

    def move(self) -> Move:
        """Once the form is valid."""
        return self.fixed | {
            key: value for key, value in self.form.cleaned_data.items() if value not in ("", None)
        }


def ways_of(offers: list[Offer], seat: Seat, deck: Deck, query: QueryDict) -> list[Way]:
    """Offers that differ only in their fields make one way. The one that `query` names is bound to it."""
    groups: dict[str, list[Offer]] = {}
    for offer in offers:
        groups.setdefault(repr(offer.move), []).append(offer)
    ways = []
    for number, group in enumerate(groups.values()):
        form = forms.Form(query if query.get("way") == str(number) else None, auto_id=f"way-{number}-%s")
        for key in sorted({key for offer in group for key in offer.fields}, key=list(CHOICES).index):
            fields = [offer.fields[key] for offer in group if key in offer.fields]
            form.fields[key] = _field(key, fields, deck, required=len(fields) == len(group))
            if key in group[0].fields:
                form.initial[key] = first_choice(key, fields[0], seat)
        ways.append(Way(_label(group[0].move, deck), group[0].move, form))
    return ways


def _label(move: Move, deck: Deck) -> str:
    verb = gettext(_VERBS[move["type"]])
    if deck.variant.game == "shithead" and move["type"] == "play":
        return say(_("Lay %(count)d of them"), count=len(move["cards"]))
    if deck.variant.game == "shithead":
        return say(_("Blitz %(count)d of them"), count=len(move["cards"]))
    return say(_ONLY_A_WISH, verb=verb) if "plain" in move else verb


def _field(key: str, fields: list[Field], deck: Deck, *, required: bool) -> forms.Field:
    shared: dict[str, Any] = {"label": gettext(CHOICES[key]), "required": required}
    first = fields[0]
    if isinstance(first, Text):
        return forms.CharField(max_length=first.text, **shared)
    if isinstance(first, PickFrom):
        shared["label"] = say(_("Exactly %(count)d players"), count=first.max)
        choices = [(value, _name(key, value, deck)) for value in first.pick_from]
        return forms.MultipleChoiceField(choices=choices, widget=forms.CheckboxSelectMultiple, **shared)
    values = {str(value): value for field in fields if isinstance(field, OneOf) for value in field.one_of}
    choices = [("", say(_("leave open")))] * (not required)
    choices += [(text, _name(key, text, deck)) for text in values]
    # What is seldom chosen takes little room.
    widget = forms.RadioSelect if required or key == "colour" else forms.Select
    return forms.TypedChoiceField(choices=choices, coerce=values.__getitem__, widget=widget, **shared)


def _name(key: str, value: str, deck: Deck) -> str:
    if key in _SEAT_KEYS:
        return deck.names[value]
    if key in _CARD_KEYS:
        return deck.name(value)
    if key == "swap":
        return gettext(_SWAP[value])
    return value if value.isdigit() else word(value)
