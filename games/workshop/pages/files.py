"""Exporting and importing a variant."""

from django import forms
from django.contrib import messages
from django.contrib.admin.models import ADDITION
from django.http import HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import format_lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.engine import GAMES
from games.formats import variant_files
from games.formats.toml import BadFile
from games.models import Variant
from games.problems import Problem
from games.services.timing.clocks import choose_clock
from games.workshop import revisions
from games.workshop.edition import Edition
from games.workshop.forms.by_game import BY_GAME
from games.workshop.import_report import import_report
from games.workshop.pages.base import log_recent_action, redirect_to, render_page, require


class ImportForm(forms.Form):
    file = forms.FileField(
        label=gettext_lazy("Variant file"),
        help_text=format_lazy(
            gettext_lazy("A TOML file of up to {size} kB, as “Export” writes it."),
            size=variant_files.MOST_BYTES // 1000,
        ),
        allow_empty_file=True,
        widget=forms.FileInput({"accept": ".toml,.txt"}),
    )

    def clean_file(self) -> str:
        """Reads the file into `edition`, and returns the file's name."""
        upload = self.cleaned_data["file"]
        try:
            rules, clocks = variant_files.read(upload.read(variant_files.MOST_BYTES + 1))
        except BadFile as error:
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
        self.doubts = variant_files.doubts(rules)
        return str(upload.name)


def export(request: HttpRequest, variant: Variant) -> HttpResponse:
    require(request, "view")
    return HttpResponse(
        variant_files.write(variant.rules, variant.clocks),
        content_type="application/toml; charset=utf-8",
        headers={"Content-Disposition": content_disposition_header(True, f"{variant.name}.toml")},
    )


def import_variant(request: HttpRequest) -> HttpResponse:
    user = require(request, "add")
    form = ImportForm(request.POST, request.FILES) if request.method == "POST" else ImportForm()
    if not form.is_valid():
        return render_page(request, "import", _("Import a variant"), form=form)
    variant = revisions.import_variant(user, form.edition, form.cleaned_data["file"])
    log_recent_action(user, variant, ADDITION)
    done = _("The file has become the draft “%(name)s”.") % {"name": variant.name}
    messages.success(request, import_report(done, variant.rules, variant.clocks))
    for doubt in form.doubts:
        messages.warning(request, doubt)
    return redirect_to("change", variant)
