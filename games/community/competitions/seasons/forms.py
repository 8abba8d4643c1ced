"""The forms that plan and change a season."""

from datetime import timedelta
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games.community.competitions.forms import TermsForm
from games.community.competitions.models import Competition
from games.community.competitions.seasons import planning, progress
from games.engine import Json
from games.models import Group
from games.services import group_access
from games.services.timing.clocks import DAY, TURN_DAYS
from games.text.clocks import duration


class _SeasonForm(TermsForm):
    planned_rounds = forms.IntegerField(
        label=_("Rounds"), min_value=1, max_value=planning.MOST_ROUNDS, initial=planning.USUAL_ROUNDS
    )
    days_between = forms.IntegerField(
        label=_("Days between rounds"),
        min_value=1,
        max_value=planning.MOST_DAYS,
        initial=planning.USUAL_DAYS,
    )


class NewSeasonForm(_SeasonForm):
    players = forms.TypedMultipleChoiceField(
        label=_("Who is in"),
        coerce=int,
        required=False,
        widget=forms.CheckboxSelectMultiple,
        help_text=_("They are told, and can withdraw. Other members can join by themselves, also later."),
        error_messages={"invalid_choice": _("Somebody has just left the group. Look at the list again.")},
    )

    def __init__(self, data: QueryDict | None, user: User, group: Group) -> None:
        self._names = dict(group_access.members(group).order_by("username").values_list("pk", "username"))
        tomorrow = timezone.localtime() + timedelta(days=1)
        initial = {
            "name": gettext("Season %d") % (group.competitions.filter(season__isnull=False).count() + 1),
            "starts": tomorrow.replace(hour=18, minute=0),
            "players": list(self._names),
        }
        super().__init__(data, user, group, initial)
        self.fields["players"].choices = list(self._names.items())  # type: ignore[attr-defined]

    def terms(self) -> Json:
        """Return the arguments of `planning.create`."""
        data = self.cleaned_data
        own = {name: data[name] for name in ("planned_rounds", "days_between")}
        return super().terms() | own | {"players": [self._names[pk] for pk in data["players"]]}


class ChangeSeasonForm(_SeasonForm):
    """It sends back what each field was, so that an old page undoes nothing that has happened since."""

    def __init__(self, data: QueryDict | None, user: User, competition: Competition) -> None:
        days = competition.clock["turn"] / DAY
        initial: dict[str, Any] = {
            "variant": competition.variant.name if competition.variant else "",
            "turn_days": int(days) if days in TURN_DAYS else "",
            "days_between": competition.season.days_between,
            "starts": competition.season.next_round.replace(second=0, microsecond=0),
            **{name: getattr(competition, name) for name in ("name", "table_size", "planned_rounds")},
        }
        super().__init__(data, user, competition.group, initial)
        self.fields["variant"].required = False
        self.fields["starts"].label = gettext("Next round")
        clock = self.fields["turn_days"]
        as_it_is = [] if days in TURN_DAYS else [("", duration(competition.clock["turn"]))]
        clock.choices, clock.help_text = as_it_is + clock.choices[1:], ""  # type: ignore[attr-defined]
        del self.fields["key"]
        if competition.is_over:
            self.fields = {"name": self.fields["name"]}
        elif progress.closes(competition):
            del self.fields["starts"]
        for field in self.fields.values():
            field.show_hidden_initial = True

    def variant_before(self) -> str:
        return self.data.get("initial-variant", self.initial["variant"])  # type: ignore[no-any-return]

    def changes(self) -> Json:
        """Return the arguments of `organising.change`."""
        changes = {name: self.cleaned_data[name] for name in self.changed_data}
        if "starts" in changes:
            changes["next_round"] = changes.pop("starts")
        if days := changes.pop("turn_days", None):
            changes["clock"] = {"turn": days * DAY}
        return {name: value for name, value in changes.items() if value != ""}
