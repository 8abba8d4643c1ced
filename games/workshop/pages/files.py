"""Importing a variant."""

from django import forms
from django.contrib import messages
from django.contrib.admin.models import ADDITION
from django.http import HttpRequest, HttpResponse
from django.utils.text import format_lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.models import User
from games.formats import variant_files
from games.formats.toml import BadFile
from games.models import Home
from games.pages.forms import add_refusal
from games.pages.visitors import for_players
from games.problems import Problem
from games.workshop import allowance, files, revisions
from games.workshop.import_report import import_report
from games.workshop.pages.base import log_recent_action, redirect_to, render_page, title_of, wanted_keeper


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
        """Read the file into `edition`, and return the file's name."""
        upload = self.cleaned_data["file"]
        try:
            rules, clocks = variant_files.read(upload.read(variant_files.MOST_BYTES + 1))
            self.edition, self.doubts = files.edition_of(rules, clocks), variant_files.doubts(rules)
        except BadFile as error:
            raise forms.ValidationError(str(error)) from error
        return str(upload.name)


@for_players
def import_variant(request: HttpRequest, user: User) -> HttpResponse:
    keeper, posted = wanted_keeper(request, user), request.method == "POST"
    if posted and keeper.home != Home.SITE:
        allowance.spend_save(user)
    form = ImportForm(request.POST, request.FILES) if posted else ImportForm()
    if form.is_valid():
        try:
            name = form.cleaned_data["file"]
            variant = revisions.import_variant(user, keeper.home, form.edition, name, group=keeper.group)
        except Problem as problem:
            add_refusal(form, problem)
        else:
            log_recent_action(user, variant, ADDITION)
            if variant.draft:
                said = _("The file has become the draft “%(name)s”.") % {"name": variant.name}
            elif keeper.group:
                said = _("The file has become the group's variant “%(title)s”.") % {
                    "title": title_of(variant)
                }
            else:
                said = _("The file has become your variant “%(title)s”.") % {"title": title_of(variant)}
            for doubt in form.doubts:
                messages.warning(request, doubt)
            messages.success(request, import_report(said, variant.rules, variant.clocks))
            return redirect_to("change", variant)
    return render_page(request, "import", _("Import a variant"), form=form, keeper=keeper)
