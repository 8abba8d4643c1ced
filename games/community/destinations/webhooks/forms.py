from django import forms
from django.utils.translation import gettext_lazy as _

from games.community.destinations.forms import name_field, pasted_field

EVENTS = {
    "game.turn": _("A game waits for you"),
    "game.attacked": _("You are attacked"),
    "game.over": _("The game is over"),
    "game.invited": _("You are invited"),
    "chat.message": _("Somebody writes at your table or in your group"),
    "group.round": _("A season or cup deals a round"),
    "group.result": _("A group has a new result"),
    "group.champion": _("A season or cup is decided"),
}


class SettingsForm(forms.Form):
    name = name_field()
    names = forms.MultipleChoiceField(
        label=_("Call it when"),
        choices=EVENTS,
        initial=[name for name in EVENTS if name.startswith("game.")],
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": _("Choose at least one.")},
    )


class AddForm(SettingsForm):
    url = pasted_field(_("Address"), _("It begins with https://, and can be reached from the internet."))
