"""What the parts of the editor have in common."""

from collections.abc import Iterator, Sequence
from typing import Any, Protocol

from django import forms
from django.forms import BaseForm
from django.forms.utils import ErrorList
from django.http import QueryDict
from django.utils.formats import localize
from django.utils.text import slugify
from django.utils.translation import gettext

from games.engine.checks import MOST_COPIES
from games.engine.flaw import LANGUAGES
from games.workshop.edition import Edition

Description = Iterator[tuple[str, tuple[str, str]]]
"""For each setting, a key that stays the same between editions, and its label and value in words."""


class LineField(forms.CharField):
    """One line of text. A long one gets a box to write it in, where Enter and pasting can add breaks."""

    def __init__(self, *, language: str, rows: int = 1, **options: Any) -> None:
        attributes = {"lang": language, "autocomplete": "off"}
        widget = forms.Textarea(attributes | {"rows": rows}) if rows > 1 else forms.TextInput(attributes)
        super().__init__(widget=widget, **options)

    def to_python(self, value: Any) -> str:
        return " ".join(str(value or "").split())


class CopiesField(forms.IntegerField):
    """A number of copies. Left empty, it is 0."""

    def __init__(self, **options: Any) -> None:
        widget = forms.NumberInput({"data-copies": True})
        super().__init__(min_value=0, max_value=MOST_COPIES, required=False, widget=widget, **options)

    def to_python(self, value: Any) -> int:
        return super().to_python(value) or 0


def entered_lines(data: dict[str, Any], key: str) -> dict[str, str]:
    """Return a text in the languages in which it was given."""
    return {language: line for language in LANGUAGES if (line := data.get(f"{key}_{language}"))}


def suggested_name(title: str) -> str:
    return slugify(title.replace("_", " "))


def value_text(field: forms.BoundField) -> str:
    """Return the field's initial value in words."""
    value, choices = field.initial, dict(getattr(field.field, "choices", ()))
    if isinstance(field.field, forms.BooleanField):
        return gettext("yes") if value else gettext("no")
    if choices:
        return ", ".join(
            str(choices.get(each, each)) for each in (value if isinstance(value, list) else [value])
        )
    return "" if value is None else str(localize(value))


class Part(Protocol):
    """A section of the editor, be it a form or a formset. It holds its share of an edition."""

    @property
    def forms(self) -> Sequence[BaseForm]: ...

    def is_valid(self) -> bool: ...

    def non_form_errors(self) -> ErrorList:
        """Return the errors of no single field."""

    def write(self, edition: Edition) -> Edition:
        """Return `edition` with what was entered, once that is valid."""

    def locate(self, place: str) -> tuple[BaseForm, str] | None:
        """Return the form and the field that stand for a flaw's place, if it is in this part."""

    def describe(self) -> Description: ...


class PartForm(forms.Form):
    """A `Part` that is one form."""

    def __init__(self, edition: Edition, data: QueryDict | None = None) -> None:
        super().__init__(data, label_suffix="")
        self.forms = [self]
        self.load(edition)

    def load(self, edition: Edition) -> None:
        """Set up the fields and their initial values."""
        raise NotImplementedError

    def field_name(self, place: str) -> str:
        """Return the name that the field for a flaw's place would have in this form."""
        return place.removeprefix(f"{self.prefix}.")

    def locate(self, place: str) -> tuple[BaseForm, str] | None:
        name = self.field_name(place)
        return (self, name) if name in self.fields else None

    def non_form_errors(self) -> ErrorList:
        return self.non_field_errors()

    def describe(self) -> Description:
        for field in self:
            yield field.html_name, (str(field.label), value_text(field))
