"""What the parts of the editor have in common."""

from collections.abc import Iterator
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.formats import localize
from django.utils.text import slugify
from django.utils.translation import gettext

from games.engine.checks import MOST_COPIES
from games.engine.wording import LANGUAGES
from games.workshop.edition import Edition

Told = Iterator[tuple[str, tuple[str, str]]]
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
    """Left empty, it is 0."""

    def __init__(self, **options: Any) -> None:
        widget = forms.NumberInput({"data-copies": True})
        super().__init__(min_value=0, max_value=MOST_COPIES, required=False, widget=widget, **options)

    def to_python(self, value: Any) -> int:
        return super().to_python(value) or 0


def by_language(data: dict[str, Any], key: str) -> dict[str, str]:
    return {language: data[f"{key}_{language}"] for language in LANGUAGES}


def suggested_name(title: str) -> str:
    return slugify(title.replace("_", " "))


def in_words(field: forms.BoundField) -> str:
    value, choices = field.initial, dict(getattr(field.field, "choices", ()))
    if isinstance(field.field, forms.BooleanField):
        return gettext("yes") if value else gettext("no")
    if choices:
        return ", ".join(
            str(choices.get(each, each)) for each in (value if isinstance(value, list) else [value])
        )
    return "" if value is None else str(localize(value))


class Part(forms.Form):
    """A section of the editor. It shows its share of an edition, and writes that share back."""

    def __init__(self, edition: Edition, data: QueryDict | None = None) -> None:
        super().__init__(data, label_suffix="")
        self.show(edition)

    def show(self, edition: Edition) -> None:
        """Sets up the fields and their initial values."""
        raise NotImplementedError

    def write(self, edition: Edition) -> Edition:
        """`edition` with what this valid form says."""
        raise NotImplementedError

    def field_at(self, place: str) -> str | None:
        """The field that stands for a flaw's place, if it is in this part."""
        raise NotImplementedError

    def told(self) -> Told:
        for field in self:
            yield field.html_name, (str(field.label), in_words(field))
