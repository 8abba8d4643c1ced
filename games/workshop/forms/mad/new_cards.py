"""The cards that a variant adds to MAD."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games import engine
from games.engine import Json, NewCard
from games.engine.checks import MOST_COPIES
from games.engine.flaw import LANGUAGES
from games.engine.mad.blanks import DESIGNS, EMBLEMS, SECOND_EFFECTS
from games.engine.mad.checks import LONGEST_NAME, LONGEST_TEXT, MOST_NEW_CARDS
from games.engine.shapes import SUITS
from games.text.mad.cards import new_card_rule
from games.text.words import in_active_language, word
from games.workshop.edition import Edition
from games.workshop.forms.mad.card_ids import free_id
from games.workshop.forms.mad.effects import EMBLEM_NAMES, HITS, EffectSelect, effect_choices, fill_amount
from games.workshop.forms.part import Description, LineField, value_text

_AS_THEY_ARE = ("emblem", "colours", "effect", "amount", "hits", "then", "then_amount", "blitz", "defend")


class NewCardForm(forms.Form):
    name_en = LineField(
        label=_("Name in English"),
        help_text=_("One language is enough."),
        language="en",
        max_length=LONGEST_NAME,
        required=False,
    )
    name_de = LineField(label=_("Name in German"), language="de", max_length=LONGEST_NAME, required=False)
    text_en = LineField(
        label=_("Text in English"),
        help_text=_("Optional: a saying or a joke. The site itself tells players what the card does."),
        language="en",
        rows=2,
        max_length=LONGEST_TEXT,
        required=False,
    )
    text_de = LineField(
        label=_("Text in German"), language="de", rows=2, max_length=LONGEST_TEXT, required=False
    )
    emblem = forms.ChoiceField(
        label=_("Emblem"),
        choices=[(emblem, EMBLEM_NAMES[emblem]) for emblem in EMBLEMS],
        initial=EMBLEMS[0],
        widget=forms.RadioSelect,
    )
    effect = forms.ChoiceField(
        label=_("Effect"),
        choices=lambda: effect_choices(DESIGNS),
        initial="draw",
        widget=EffectSelect,
    )
    amount = forms.IntegerField(
        label=_("Amount"), initial=1, required=False, widget=forms.NumberInput({"min": 1})
    )
    hits = forms.ChoiceField(label=_("It hits"), choices=list(HITS.items()), initial="target", required=False)
    then = forms.ChoiceField(
        label=_("Second effect"),
        help_text=_("It follows the victim, whoever that is after all answers."),
        choices=lambda: [("", _("No second effect")), *effect_choices(SECOND_EFFECTS)],
        required=False,
        widget=EffectSelect,
    )
    then_amount = forms.IntegerField(
        label=_("Amount of the second effect"),
        required=False,
        widget=forms.NumberInput({"min": 1, "placeholder": 1}),
    )
    colours = forms.MultipleChoiceField(
        label=_("Colours"),
        help_text=_("With no colour it is a wild: it goes on any card, and its player wishes a colour."),
        choices=lambda: [(colour, word(colour)) for colour in SUITS],
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )
    blitz = forms.BooleanField(
        label=_("Can be blitzed"), help_text=_("It can be thrown in out of turn."), required=False
    )
    defend = forms.BooleanField(
        label=_("Can be defended"),
        help_text=_("Its victims may lay a defence, where the effect takes one."),
        initial=True,
        required=False,
    )
    copies = forms.IntegerField(
        label=_("Copies"),
        help_text=_("If it has colours, so many of each."),
        initial=2,
        min_value=1,
        max_value=MOST_COPIES,
    )
    kind = forms.CharField(
        label=_("Id"),
        help_text=_("For files and the API. Left empty, it is made from the name."),
        max_length=LONGEST_NAME,
        required=False,
        widget=forms.TextInput({"autocomplete": "off"}),
    )

    def clean(self) -> None:
        """Ask for a name, and fill in the amount and aim that the page hides for an effect that has none."""
        data = self.cleaned_data
        self.card_id: str = data.get("kind", "")
        if all(data.get(f"name_{language}") == "" for language in LANGUAGES):
            own_field = in_active_language({language: f"name_{language}" for language in LANGUAGES})
            self.add_error(own_field, gettext("Give the card a name. One language is enough."))
        if design := DESIGNS.get(data.get("effect", "")):
            fill_amount(self, "amount", design)
            if not design.hits or not data.get("hits"):
                data["hits"] = "target"
        fill_amount(self, "then_amount", DESIGNS.get(data.get("then", "")))

    def lines(self, key: str) -> dict[str, str]:
        """Return the `name` or the `text` in the languages in which it was given."""
        return {each: line for each in LANGUAGES if (line := self.cleaned_data.get(f"{key}_{each}"))}

    def card(self) -> NewCard:
        data = self.cleaned_data
        return NewCard(
            name=self.lines("name"),
            text=self.lines("text"),
            **{key: data[key] for key in _AS_THEY_ARE},
        )

    def rule(self) -> str:
        """Say what the card would do, or nothing while a field that this depends on is at fault."""
        if self.errors.keys() & set(_AS_THEY_ARE):
            return ""
        return new_card_rule(self.card(), in_a_match=bool(self.data.get("options-target_score")))


def _initial(rules: engine.Variant, kind: str, card: NewCard) -> Json:
    plain = {key: getattr(card, key) for key in _AS_THEY_ARE}
    lines = {f"{key}_{each}": line for key in ("name", "text") for each, line in getattr(card, key).items()}
    return plain | lines | {"kind": kind, "copies": max(rules.deck.get(each, 1) for each in card.ids(kind))}


class NewCardsForm(forms.BaseFormSet[NewCardForm]):
    """A `Part` of the editor. It must write after the deck, to which it adds its copies."""

    def __init__(self, edition: Edition, data: QueryDict | None = None) -> None:
        initial = [_initial(edition.rules, *each) for each in edition.rules.new_cards.items()]
        self._deck = edition.rules.deck
        too_many = gettext("A variant has at most %(most)d new cards.") % {"most": MOST_NEW_CARDS}
        super().__init__(
            data,
            prefix="cards",
            initial=initial,
            form_kwargs={"label_suffix": ""},
            error_messages={"too_many_forms": too_many},
        )

    def add_fields(self, form: NewCardForm, index: int | None) -> None:
        super().add_fields(form, index)
        form.fields["DELETE"].label = _("Remove this card")

    def kept(self) -> list[NewCardForm]:
        """Return the forms but those to be removed, and those that were added and never touched."""
        return [form for form in self.forms if form.cleaned_data and not form.cleaned_data.get("DELETE")]

    def clean(self) -> None:
        """Refuse an id that was typed twice, and find a free one for each card that has none."""
        seen = set()
        for form in self.kept():
            if form.card_id and form.card_id in seen:
                form.add_error(
                    "kind", gettext("Another new card has the id “%(id)s”.") % {"id": form.card_id}
                )
            seen.add(form.card_id)
        for form in self.kept():
            form.card_id = form.card_id or free_id(form.lines("name").values(), seen)
            seen.add(form.card_id)

    def write(self, edition: Edition) -> Edition:
        cards: dict[str, NewCard] = {}
        copies: dict[str, int] = {}
        # By id, since the places of the cards may have changed since the form was drawn.
        initial_copies = {each["kind"]: each["copies"] for each in self.initial or ()}
        for form in self.kept():
            cards[form.card_id] = card = form.card()
            # A file can give each colour its own number of copies. Those stay until the field is changed.
            old = self._deck if initial_copies.get(form.card_id) == form.cleaned_data["copies"] else {}
            copies |= {each: old.get(each, form.cleaned_data["copies"]) for each in card.ids(form.card_id)}
        return edition.with_rules(new_cards=cards, deck=edition.rules.deck | copies)

    def locate(self, place: str) -> tuple[NewCardForm, str] | None:
        """Return the card's form and field for a flaw's place. A bad id can have dots of its own."""
        for form in self.kept():
            own = f"new_cards.{form.card_id}"
            name = place.removeprefix(f"{own}.").replace(".", "_")
            if place == own or (place.startswith(f"{own}.") and name in form.fields):
                return form, "kind" if place == own else name
        return None

    def describe(self) -> Description:
        for form in self.forms:
            kind, design = form.initial["kind"], DESIGNS[form.initial["effect"]]
            hidden = {"kind": True, "DELETE": True, "amount": design.most == 1, "hits": not design.hits}
            second = DESIGNS.get(form.initial["then"])
            hidden |= {"then": not second, "then_amount": not second or second.most == 1}
            for field in form:
                if not hidden.get(field.name):
                    label = gettext("New card “%(card)s”: %(what)s") % {"card": kind, "what": field.label}
                    wild = field.name == "colours" and not field.initial
                    value = gettext("a wild that wishes") if wild else value_text(field)
                    yield f"cards-{kind}-{field.name}", (label, value)


NewCards: Any = forms.formset_factory(
    NewCardForm,
    NewCardsForm,
    extra=0,
    can_delete=True,
    max_num=MOST_NEW_CARDS,
    absolute_max=2 * MOST_NEW_CARDS,
    validate_max=True,
)
