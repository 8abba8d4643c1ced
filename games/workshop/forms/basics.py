"""A variant's names, its seats and the size of a hand."""

from django import forms
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _
from msgspec.structs import replace

from games.engine import SEATS
from games.engine.checks import LONGEST_TEXT, LONGEST_TITLE, MOST_IN_HAND
from games.engine.flaw import LANGUAGES
from games.text.words import in_active_language
from games.workshop.edition import LAST_POSITION, LONGEST_NAME, Edition, in_each_language
from games.workshop.forms.by_game import BY_GAME
from games.workshop.forms.part import LineField, PartForm, entered_lines, suggested_name

_SIZES = ("min_seats", "max_seats", "hand_size")
_UNNAMED = "unnamed"
"""Stands in until a player's new variant is stored, which draws its name."""


class BasicsForm(PartForm):
    title_en = LineField(
        label=_("Title in English"),
        help_text=_("One language is enough."),
        language="en",
        max_length=LONGEST_TITLE,
        required=False,
    )
    title_de = LineField(label=_("Title in German"), language="de", max_length=LONGEST_TITLE, required=False)
    text_en = LineField(
        label=_("Description in English"),
        help_text=_("A sentence or two that players read when they choose a game."),
        language="en",
        rows=2,
        max_length=LONGEST_TEXT,
        required=False,
    )
    text_de = LineField(
        label=_("Description in German"), language="de", rows=2, max_length=LONGEST_TEXT, required=False
    )
    min_seats = forms.IntegerField(label=_("Fewest seats"), min_value=2, max_value=len(SEATS))
    max_seats = forms.IntegerField(
        label=_("Most seats"),
        help_text=_("The deck must be large enough to deal to all of them."),
        min_value=2,
        max_value=len(SEATS),
    )
    hand_size = forms.IntegerField(label=_("Hand size"), min_value=1, max_value=MOST_IN_HAND)

    def load(self, edition: Edition) -> None:
        rules = edition.rules
        self.fields["hand_size"].help_text = BY_GAME[rules.game].hand_size_help
        self.initial = {key: getattr(rules, key) for key in ("name", *_SIZES)}
        self.initial["position"] = edition.position
        for key in ("title", "text"):
            lines = getattr(rules, key) if rules.based_on else in_each_language(rules, key)
            self.initial |= {f"{key}_{language}": line for language, line in lines.items()}

    def clean(self) -> None:
        if all(self.cleaned_data.get(f"title_{language}") == "" for language in LANGUAGES):
            own_field = in_active_language({language: f"title_{language}" for language in LANGUAGES})
            self.add_error(own_field, _("Give the variant a title. One language is enough."))

    def write(self, edition: Edition) -> Edition:
        data = self.cleaned_data
        return edition.with_rules(
            name=edition.rules.name or _UNNAMED,
            title=entered_lines(data, "title"),
            text=entered_lines(data, "text"),
            **{key: data[key] for key in _SIZES},
        )

    def words(self) -> list[forms.BoundField]:
        """Return the titles and the descriptions, each in the reader's language first."""
        own = get_language()[:2]
        languages = sorted(LANGUAGES, key=lambda language: language != own)
        return [self[f"{key}_{language}"] for key in ("title", "text") for language in languages]

    def field_name(self, place: str) -> str:
        return place.replace(".", "_")


class ListedBasicsForm(BasicsForm):
    """For one of the site's variants, which has a name that people read and a place in lists."""

    name = forms.CharField(
        label=_("Name in addresses"),
        help_text=_("Left empty, it is made from the title. It is fixed once you publish."),
        max_length=LONGEST_NAME,
        required=False,
        widget=forms.TextInput({"data-suggested-by": "title_en", "autocomplete": "off"}),
    )
    position = forms.IntegerField(
        label=_("Place in lists"),
        help_text=_("Low numbers come first."),
        min_value=0,
        max_value=LAST_POSITION,
    )

    def write(self, edition: Edition) -> Edition:
        edition, data = super().write(edition), self.cleaned_data
        name = data["name"] or suggested_name(data["title_en"] or data["title_de"])
        return replace(edition, position=data["position"]).with_rules(name=name)
