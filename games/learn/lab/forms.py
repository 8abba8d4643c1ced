"""The engine's offers as forms: one for each move, with just the keys that it still needs."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_noop as _

from games.engine import Move, Offer, Seat
from games.engine.moves import Field, FreeText, OneOf, PickFrom
from games.formats.cases.trying import first_choice
from games.learn.lab.lab import Lab
from games.learn.rulebook.deck import Deck
from games.learn.rulebook.texts import CHOICES
from games.text.words import say, word

_SWAP = {"yes": _("swap"), "no": _("don't swap")}
_SEAT_KEYS = ("target", "instead", "lift")
_CARD_KEYS = ("as", "cancel", "unspoil")


class MoveForm(forms.Form):
    """Completes `fixed`, the keys of a move that leave no choice."""

    fixed: Move
    label: str

    def move(self) -> Move:
        """Return the whole move, once the form is valid."""
        return self.fixed | {
            key: value for key, value in self.cleaned_data.items() if value not in ("", None)
        }


def move_forms(lab: Lab, offers: list[Offer], seat: Seat, query: QueryDict) -> list[MoveForm]:
    """Return one form for offers that differ only in their fields. `way` in `query` binds one form."""
    groups: dict[str, list[Offer]] = {}
    for offer in offers:
        groups.setdefault(repr(offer.move), []).append(offer)
    made = []
    for number, group in enumerate(groups.values()):
        form = MoveForm(query if query.get("way") == str(number) else None, auto_id=f"way-{number}-%s")
        form.fixed, form.label = group[0].move, lab.label(group[0].move)
        for key in sorted({key for offer in group for key in offer.fields}, key=list(CHOICES).index):
            fields = [offer.fields[key] for offer in group if key in offer.fields]
            form.fields[key] = _field(key, fields, lab.deck, required=len(fields) == len(group))
            if key in group[0].fields:
                form.initial[key] = first_choice(key, fields[0], seat)
        made.append(form)
    return made


def _field(key: str, fields: list[Field], deck: Deck, *, required: bool) -> forms.Field:
    shared: dict[str, Any] = {"label": gettext(CHOICES[key]), "required": required}
    first = fields[0]
    if isinstance(first, FreeText):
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
