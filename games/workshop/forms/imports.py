"""The form that takes a variant's file."""

from django import forms
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from games.engine import GAMES
from games.formats import variant_files
from games.problems import Problem
from games.services.timing.clocks import choose_clock
from games.workshop.edition import Edition
from games.workshop.forms.by_game import BY_GAME


class ImportForm(forms.Form):
    file = forms.FileField(
        label=_("Variant file"),
        help_text=format_lazy(
            _("A TOML file of up to {size} kB, as “Export” writes it."), size=variant_files.MOST_BYTES // 1000
        ),
        allow_empty_file=True,
        widget=forms.FileInput({"accept": ".toml,.txt"}),
    )

    def clean_file(self) -> str:
        """Reads the file into `edition`, and returns the file's name."""
        upload = self.cleaned_data["file"]
        try:
            rules, clocks = variant_files.read(upload.read(variant_files.MOST_BYTES + 1))
        except variant_files.BadFile as error:
            raise forms.ValidationError(str(error)) from error
        for pace, clock in clocks.items():
            try:
                choose_clock(pace, clock)
            except Problem as problem:
                raise forms.ValidationError(f"clocks.{pace}: {problem.text}") from problem
        # It is put as the editor would save it, or the first edit would seem to change more than it does.
        usual = GAMES[rules.game].options_type()
        options = {name: value for name, value in rules.options.items() if value != getattr(usual, name)}
        self.edition = BY_GAME[rules.game].as_saved(Edition(rules, clocks).with_rules(options=options))
        return str(upload.name)
