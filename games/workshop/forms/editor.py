"""The whole form for a variant."""

from collections.abc import Iterator

from django import forms
from django.http import QueryDict
from msgspec.structs import replace

from games import engine
from games.text import flaw_text
from games.workshop.edition import Edition
from games.workshop.forms.basics import BasicsForm
from games.workshop.forms.clocks import ClocksForm
from games.workshop.forms.deck import DeckForm
from games.workshop.forms.new_cards import NewCards, NewCardsForm
from games.workshop.forms.options import OptionsForm
from games.workshop.forms.part import Part
from games.workshop.forms.ranks import RanksForm


class Editor:
    """The parts check each field. The engine then checks the whole, and each flaw goes to its field."""

    def __init__(self, edition: Edition, data: QueryDict | None = None, *, fixed: bool = False) -> None:
        """With `fixed`, only the place in lists can be changed."""
        self.edition, self.fixed, mad = edition, fixed, edition.rules.game == "mad"
        self.basics = BasicsForm(edition, data)
        data = None if fixed else data
        self.deck: Part = (DeckForm if mad else RanksForm)(edition, data)
        self.new_cards: NewCardsForm | None = NewCards(edition, data) if mad else None
        self.options = OptionsForm(edition, data)
        self.clocks = ClocksForm(edition, data)
        self._plain: list[Part] = [self.basics, self.deck, self.options, self.clocks]
        self._parts: list[Part | NewCardsForm] = [*self._plain]
        if self.new_cards is not None:
            self._parts.insert(2, self.new_cards)
        for form in self._forms():
            for name, field in form.fields.items():
                field.disabled = fixed and name != "position"

    def _forms(self) -> Iterator[forms.BaseForm]:
        for part in self._parts:
            yield from [part] if isinstance(part, Part) else part.forms

    def read(self) -> Edition | None:
        """What was entered, if it can be played. Otherwise the forms have the errors."""
        if self.fixed:
            valid = "position" not in self.basics.errors
            return replace(self.edition, position=self.basics.cleaned_data["position"]) if valid else None
        if [part for part in self._parts if not part.is_valid()]:
            return None
        edition = self.edition
        for part in self._parts:
            edition = part.write(edition)
        blamed = [(*self._field_at(flaw.place), flaw_text(flaw)) for flaw in engine.flaws(edition.rules)]
        for form, name, text in blamed:
            form.add_error(name, text)
        return None if blamed else edition

    def _field_at(self, place: str) -> tuple[forms.BaseForm, str | None]:
        """A flaw of no single field is the deck's."""
        for part in self._plain:
            if name := part.field_at(place):
                return part, name
        return (self.new_cards is not None and self.new_cards.form_at(place)) or (self.deck, None)

    def errors(self) -> list[tuple[str, str, str]]:
        """Each error with the id of the element that shows it, and that field's label."""
        if not self.basics.is_bound:
            return []
        found = [("deck", "", str(text)) for text in self.deck.non_field_errors()]
        if self.new_cards is not None:
            found += [("new-cards", "", str(text)) for text in self.new_cards.non_form_errors()]
        for form in self._forms():
            if not getattr(form, "cleaned_data", {}).get("DELETE"):
                found += [
                    (field.auto_id, str(field.label), str(text)) for field in form for text in field.errors
                ]
        return found

    def told(self) -> dict[str, tuple[str, str]]:
        return {key: words for part in self._parts for key, words in part.told()}
