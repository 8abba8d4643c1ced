"""The whole form for a variant."""

from django import forms
from django.http import QueryDict
from msgspec.structs import replace

from games import engine
from games.problems import Problem
from games.text.flaws import flaw_text
from games.workshop.edition import Edition
from games.workshop.forms.basics import BasicsForm, ListedBasicsForm
from games.workshop.forms.by_game import BY_GAME
from games.workshop.forms.clocks import ClocksForm
from games.workshop.forms.options import OptionsForm
from games.workshop.forms.part import Part


class Editor:
    """All the parts. They check each field, the engine checks the whole, and each flaw goes to its field."""

    def __init__(
        self, edition: Edition, data: QueryDict | None = None, *, fixed: bool = False, listed: bool = True
    ) -> None:
        """With `fixed`, only the place in lists can be changed. Only a `listed` one has that, and a name."""
        self.edition, self.fixed, self.listed = edition, fixed, listed
        self.refusal = ""
        self.basics = (ListedBasicsForm if listed else BasicsForm)(edition, data)
        data = None if fixed else data
        parts = BY_GAME[edition.rules.game].card_parts
        self.cards = {name: part(edition, data) for name, part in parts.items()}
        self.options = OptionsForm(edition, data)
        self.clocks = ClocksForm(edition, data)
        self._parts: list[Part] = [self.basics, *self.cards.values(), self.options, self.clocks]
        self._forms = [form for part in self._parts for form in part.forms]
        for form in self._forms:
            for name, field in form.fields.items():
                field.disabled = fixed and name != "position"

    def read(self) -> Edition | None:
        """Return what was entered, if it can be played. Otherwise the forms have the errors."""
        if self.fixed:
            valid = "position" not in self.basics.errors
            return replace(self.edition, position=self.basics.cleaned_data["position"]) if valid else None
        if [part for part in self._parts if not part.is_valid()]:
            return None
        edition = self.edition
        for part in self._parts:
            edition = part.write(edition)
        blamed = [(*self._locate(flaw.place), flaw_text(flaw)) for flaw in engine.flaws(edition.rules)]
        for form, name, text in blamed:
            form.add_error(name, text)
        return None if blamed else edition

    def refuse(self, problem: Problem) -> None:
        """Show why what was entered, though it can be played, wasn't saved."""
        if problem.field in self.basics.fields:
            self.basics.add_error(problem.field, problem.text)
        else:
            self.refusal = problem.text

    def _locate(self, place: str) -> tuple[forms.BaseForm, str | None]:
        """Return the form and field for a flaw's place. A flaw of no single field is the deck's."""
        found = (part.locate(place) for part in self._parts)
        return next(filter(None, found), (self.cards["deck"].forms[0], None))

    def errors(self) -> list[tuple[str, str, str]]:
        """Return each error with the id of the element that shows it, and that field's label."""
        if not self.basics.is_bound:
            return []
        found = [
            (name.replace("_", "-"), "", str(text))
            for name, part in self.cards.items()
            for text in part.non_form_errors()
        ]
        for form in self._forms:
            if not getattr(form, "cleaned_data", {}).get("DELETE"):
                found += [
                    (field.auto_id, str(field.label), str(text)) for field in form for text in field.errors
                ]
        return found

    def describe(self) -> dict[str, tuple[str, str]]:
        return dict(line for part in self._parts for line in part.describe())
