import math
import secrets
from collections import defaultdict
from copy import copy
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from django import forms
from django.http import QueryDict
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from msgspec.structs import asdict

from accounts.models import Scope, User, language_choices
from games.engine import SEATS, Json
from games.models import Group, Level, Pace
from games.pages.table_options import options_forms
from games.problems import PROBLEMS, Problem
from games.services import descriptions, variants
from games.services.lobby import rated_tables
from games.services.timing import clocks
from games.text.clocks import clock_text

AS_TYPED = {"autocomplete": "off", "autocapitalize": "none", "spellcheck": "false"}
"""For a field whose text a phone mustn't correct."""

RELAXED = "relaxed"
RELAXED_CLOCK = {"guard": 4, "answer": 30, "turn": 180}
"""A live game with time to read the cards."""

HOUR = 3600
CLOCK_FIELDS = {
    "live": {"turn_seconds": ("turn", 1), "answer_seconds": ("answer", 1), "guard_seconds": ("guard", 1)},
    "correspondence": {
        "turn_days": ("turn", clocks.DAY),
        "answer_hours": ("answer", HOUR),
        "guard_seconds": ("guard", 1),
    },
}
"""For each pace, the fields that count, each with its clock and the seconds in its unit."""


class Tile(NamedTuple):
    """An option as site/tiles.html shows it."""

    name: str
    title: Any
    text: Any


PACES = (
    Tile(Pace.LIVE, _("Live"), _("Everybody is at the table. Usually 40 seconds a turn.")),
    Tile(RELAXED, _("Live, relaxed"), _("Time to read the cards. 3 minutes a turn.")),
    Tile(Pace.CORRESPONDENCE, _("By correspondence"), _("Move when it suits you. 1 to 14 days a turn.")),
)
LEVELS = (
    Tile(Level.EASY, _("Easy"), _("They play what fits. Good for learning the game.")),
    Tile(Level.STRONG, _("Strong"), _("They count cards and wait for their moment. They never peek.")),
)
_MAY_PLAY = _("Open tables, move, chat, change preferences and download all your data.")
_MAY_READ = _("See your games, cards and chats, but not your email address. Change nothing of yours.")
_GETS_NOTICES = _(
    "See your games with their players and results, why they wait for you, and your invitations. "
    "No cards and no chat."
)
SCOPES = (
    Tile(Scope.PLAY, Scope.PLAY.label, _MAY_PLAY),
    Tile(Scope.READ, Scope.READ.label, _MAY_READ),
    Tile(Scope.NOTICES, Scope.NOTICES.label, _GETS_NOTICES),
)
TOKEN_DAYS = (
    ("", _("Until I revoke it")),
    (1, _("For a day")),
    (7, _("For a week")),
    (30, _("For 30 days")),
    (90, _("For 90 days")),
    (365, _("For a year")),
)


def add_refusal(form: forms.Form, problem: Problem) -> None:
    """Show a service's refusal as an error of the field that it names, or else of the whole form."""
    form.add_error(problem.field if problem.field in form.fields else None, problem.text)


def _count_field(label: Any, counts: range, initial: int) -> forms.TypedChoiceField:
    choices = [(count, str(count)) for count in counts]
    return forms.TypedChoiceField(
        label=label, choices=choices, coerce=int, initial=initial, widget=forms.RadioSelect
    )


def turn_days_field(help_text: Any) -> forms.TypedChoiceField:
    return forms.TypedChoiceField(
        label=_("Days for a turn"),
        choices=[("", _("Usual")), *((days, str(days)) for days in clocks.TURN_DAYS)],
        coerce=int,
        required=False,
        widget=forms.RadioSelect,
        help_text=help_text,
    )


def _clock_field(label: Any, clock: str, unit: int = 1, help_text: Any = "") -> forms.FloatField:
    least, most = clocks.RANGES[clock]
    return forms.FloatField(
        label=label,
        help_text=help_text,
        required=False,
        min_value=math.ceil(least / unit),
        max_value=int(most / unit),
    )


def _own_clocks(by_pace: dict[str, clocks.Clock], of_group: Json) -> str:
    """The clocks in which a variant differs from the site's usual ones, unless the group has its own."""
    own = [
        clock_text(pace, name, seconds)
        for pace, clock in by_pace.items()
        for name, seconds in asdict(clock).items()
        if seconds != getattr(clocks.DEFAULT_CLOCKS[pace], name) and name not in of_group.get(pace, {})
    ]
    return gettext("Its own clocks: %(clocks)s.") % {"clocks": "; ".join(own)} if own else ""


class NewGameForm(forms.Form):
    """The terms of a new game. Whether the numbers suit the variant is for `create_game` to say."""

    paces: tuple[Tile, ...] = PACES
    levels = LEVELS
    variant = forms.ChoiceField(
        label=_("Game"),
        error_messages={"invalid_choice": _("That game isn't on offer now. Choose another.")},
    )
    pace = forms.ChoiceField(label=_("Pace"), choices=[pace[:2] for pace in PACES], initial=Pace.LIVE)
    seats = _count_field(_("Seats, with yours"), range(2, len(SEATS) + 1), 4)
    bots = _count_field(_("Computer players among them"), range(len(SEATS)), 0)
    bot_level = forms.ChoiceField(
        label=_("How well the computer plays"),
        choices=[level[:2] for level in LEVELS],
        initial=Level.EASY,
        required=False,
    )
    private = forms.BooleanField(label=_("Only for those who have the link"), required=False, initial=True)
    rated = forms.BooleanField(label=_("Rated: it counts for the leaderboard. People only."), required=False)
    turn_days = turn_days_field(_("Usually 2, unless the game has its own clocks."))
    turn_seconds = _clock_field(_("Seconds for a turn"), "turn")
    answer_hours = _clock_field(_("Hours to answer a card"), "answer", HOUR, _("Usually 24."))
    answer_seconds = _clock_field(
        _("Seconds to answer a card"), "answer", help_text=_("Usually 10, or 30 when relaxed.")
    )
    guard_seconds = _clock_field(
        _("Seconds for which a card can always be answered"),
        "guard",
        help_text=_("Usually 1.5, 4 when relaxed, or 10 by correspondence."),
    )

    def __init__(
        self, data: QueryDict | None, user: User, linked: str | None = None, group: Group | None = None
    ) -> None:
        """`linked` names the variant to begin with, which may be another player's."""
        super().__init__(data, label_suffix="")
        offered = variants.choices(user, linked, group)
        summaries = map(descriptions.summary, offered)
        of_group = group.clocks if group else {}
        self.variants = [asdict(each) | {"note": _own_clocks(each.clocks, of_group)} for each in summaries]
        by_name = {each.name: each for each in offered}
        self.lost_link = linked is not None and linked not in by_name
        groups_own = next((each for each in offered if group and each.group_id == group.pk), None)
        if first := by_name.get(linked or "") or groups_own or variants.default():
            self.initial = {"variant": first.name, "seats": variants.nearest_seats(first.rules, 4)}
        self.fields["variant"].choices = [(name, name) for name in by_name]  # type: ignore[attr-defined]
        self.options = options_forms(offered, self["variant"].value(), data)
        if group:
            self.fields["private"].label = gettext("Only for the group, and those who have the link")
            self._show_clocks(of_group)

    def _show_clocks(self, of_group: Json) -> None:
        """Show the group's clocks as what an empty field means. Filled in, they would undo "relaxed"."""
        said = gettext("The group's clocks: %(clocks)s.")
        own = {
            pace: {name: clock_text(pace, name, seconds) for name, seconds in clock.items()}
            for pace, clock in of_group.items()
        }
        self.paces = tuple(
            tile._replace(text=said % {"clocks": "; ".join(own[tile.name].values())})
            if own.get(tile.name)
            else tile
            for tile in PACES
        )
        by_field = defaultdict(list)
        for pace, fields in CLOCK_FIELDS.items():
            for name, (clock, _unit) in fields.items():
                if clock in own.get(pace, {}):
                    by_field[name].append(own[pace][clock])
        for name, texts in by_field.items():
            self.fields[name].help_text = said % {"clocks": "; ".join(texts)}

    def refuse(self, problem: Problem) -> None:
        """Show a service's refusal at its field, be that an option."""
        options = self.options.get(self["variant"].value())
        clocks_at = {f"clock.{clock}": name for name, (clock, _unit) in CLOCK_FIELDS[self._pace()].items()}
        if problem.field in clocks_at:
            self.add_error(clocks_at[problem.field], problem.text)
        elif not (options and options.take_refusal(problem)):
            add_refusal(self, problem)

    def is_valid(self) -> bool:
        options = self.options.get(self["variant"].value())
        return super().is_valid() and (not options or not options.is_bound or options.is_valid())

    def terms(self) -> Json:
        """The arguments of `create_game`."""
        data, pace = self.cleaned_data, self._pace()
        chosen = {
            clock: data[name] * unit
            for name, (clock, unit) in CLOCK_FIELDS[pace].items()
            if data[name] not in (None, "")
        }
        usual = RELAXED_CLOCK if data["pace"] == RELAXED else {}
        terms = {name: data[name] for name in ("variant", "seats", "bots", "private", "rated")}
        terms["options"] = self.options[data["variant"]].changes()
        return terms | {"pace": pace, "clock": usual | chosen, "bot_level": data["bot_level"] or Level.EASY}

    def sets_clocks(self) -> bool:
        """Whether anything was typed under "More clocks"."""
        return any(
            self[name].data for name, field in self.fields.items() if isinstance(field, forms.FloatField)
        )

    def clean(self) -> None:
        """Drop the errors of the other pace's fields, which are out of sight."""
        options = self.options.get(self["variant"].value())
        if options and options.is_outdated:
            self.add_error(
                "variant", gettext("This variant has just been edited. Look at its options again.")
            )
        every = {name for fields in CLOCK_FIELDS.values() for name in fields}
        for name in every - CLOCK_FIELDS[self._pace()].keys():
            self.errors.pop(name, None)

    def _pace(self) -> str:
        return Pace.CORRESPONDENCE if self.cleaned_data.get("pace") == Pace.CORRESPONDENCE else Pace.LIVE


class PreferencesForm(forms.ModelForm):  # type: ignore[type-arg]
    language = forms.ChoiceField(
        label=_("Language"),
        required=False,
        choices=lambda: [("", _("Same as the browser")), *language_choices()],
    )

    class Meta:
        model = User
        fields = ("language", "time_zone", "shows_online", "is_bot")
        labels = {"time_zone": _("Time zone")}  # noqa: RUF012
        help_texts = {  # noqa: RUF012
            "time_zone": _("It also sets the weekday at tables that you open. Some MAD cards care.")
        }

    def __init__(self, data: QueryDict | None = None, *, instance: User) -> None:
        # A form writes to its instance as it is checked, and the service can still refuse.
        super().__init__(data, instance=copy(instance))
        if rated_tables.stays_bot(instance):
            self.fields["is_bot"].disabled = True
            self.fields["is_bot"].help_text = PROBLEMS["stays_bot"][1]


def _time_field(label: Any) -> forms.TimeField:
    return forms.TimeField(
        label=label,
        required=False,
        input_formats=["%H:%M"],
        widget=forms.TimeInput({"type": "time"}, "%H:%M"),
    )


class QuietHoursForm(forms.Form):
    start = _time_field(_("From"))
    end = _time_field(_("Until"))


class VacationForm(forms.Form):
    days = forms.IntegerField(label=_("Days, starting now"), min_value=1)


class TokenForm(forms.Form):
    name = forms.CharField(label=_("What is the token for?"), max_length=60)
    scope = forms.ChoiceField(label=_("What may it do?"), choices=Scope, initial=Scope.PLAY, required=False)
    days = forms.TypedChoiceField(
        label=_("How long should it work?"), choices=TOKEN_DAYS, coerce=int, empty_value=None, required=False
    )
    key = forms.CharField(widget=forms.HiddenInput, initial=secrets.token_hex, max_length=64, required=False)
    scopes = SCOPES

    def identity(self) -> list[object]:
        """Return what tells this valid form from one that was opened anew, or filled in otherwise."""
        return [self.cleaned_data[name] for name in self.fields]

    def expires(self) -> datetime | None:
        days = self.cleaned_data["days"]
        return timezone.now() + timedelta(days=days) if days else None

    def clean_scope(self) -> str:
        return str(self.cleaned_data["scope"] or Scope.PLAY)
