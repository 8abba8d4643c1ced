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
from games.workshop.pages.responses import log_recent_action, redirect_to, render_page
from games.workshop.pages.rights import require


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
    messages.success(request, _("The file has become the draft “%(name)s”.") % {"name": variant.name})
    return redirect_to("change", variant)
