"""Exporting and importing a variant."""

from django.contrib import messages
from django.contrib.admin.models import ADDITION
from django.http import HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _

from games.formats import variant_files
from games.models import Variant
from games.workshop import revisions
from games.workshop.forms.imports import ImportForm
from games.workshop.pages.frame import go_to, list_as_recent, page, require


def export(request: HttpRequest, variant: Variant) -> HttpResponse:
    require(request, "view")
    return HttpResponse(
        variant_files.write(variant.rules, variant.clocks),
        content_type="application/toml; charset=utf-8",
        headers={"Content-Disposition": content_disposition_header(True, f"{variant.name}.toml")},
    )


def take_in(request: HttpRequest) -> HttpResponse:
    user = require(request, "add")
    form = ImportForm(request.POST, request.FILES) if request.method == "POST" else ImportForm()
    if not form.is_valid():
        return page(request, "import", _("Import a variant"), form=form)
    variant = revisions.take_in(user, form.rules, form.clocks, form.cleaned_data["file"])
    list_as_recent(user, variant, ADDITION)
    messages.success(request, _("The file has become the draft “%(name)s”.") % {"name": variant.name})
    return go_to("change", variant)
