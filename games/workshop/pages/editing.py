"""Making a variant, and changing one."""

from typing import Any
from uuid import UUID, uuid4

from django.contrib import messages
from django.contrib.admin.models import ADDITION
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.http import urlencode
from django.utils.translation import gettext as _

from accounts.models import User
from games.models import Variant
from games.services import variants
from games.workshop import history, revisions
from games.workshop.edition import Edition, merged
from games.workshop.forms.editor import Editor
from games.workshop.pages import trials
from games.workshop.pages.base import (
    allowed,
    can_delete,
    log_recent_action,
    redirect_to,
    render_page,
    require,
    title_of,
)


def add(request: HttpRequest) -> HttpResponse:
    """Show what there is to start from, and then the form. Nothing is stored before that is saved.

    Back to a form that has been saved leads to its variant, and sending it again edits that.
    """
    user, posted, form_key = require(request, "add"), request.method == "POST", _form_key(request)
    made = revisions.made_by(form_key)
    if not posted and (variant := made.last()):
        return redirect_to("change", variant)
    source = _source(request)
    if not source:
        sources = [(each, variants.describe(each.rules)) for each in Variant.objects.all()]
        return render_page(request, "start", _("New variant"), sources=sources)
    editor = Editor(revisions.copy_of(source), request.POST if posted else None)
    if posted and (edition := editor.read()):
        try:
            variant = revisions.create(user, edition, source, form_key)
        except revisions.NameTaken as taken:
            if allowed(request, "change") and (same := made.filter(name=edition.rules.name).first()):
                return _save(request, user, same, edition, revision=0)
            editor.basics.add_error("name", str(taken))
        else:
            log_recent_action(user, variant, ADDITION)
            return _after_save(request, user, variant)
    return _new_variant_page(request, editor, source, form_key)


def change(request: HttpRequest, variant: Variant | None) -> HttpResponse:
    posted = request.method == "POST"
    user = require(request, "change" if posted else "view")
    if not variant:
        return _deleted_meanwhile(request)
    editor = _editor(request, variant, Edition.of(variant), bound=posted)
    revision = _revision_seen(request) if posted else variant.revision
    if posted and (edition := editor.read()):
        try:
            return _save(request, user, variant, edition, revision)
        except revisions.NameTaken as taken:
            editor.basics.add_error("name", str(taken))
    return _variant_page(request, variant, editor, revision)


def set_published(request: HttpRequest, user: User, variant: Variant, published: bool) -> None:
    names = {"title": title_of(variant)}
    if not revisions.set_published(user, variant, published):
        unchanged = _("“%(title)s” is published already.") if published else _("“%(title)s” isn't published.")
        messages.info(request, unchanged % names)
    elif published:
        messages.success(request, _("“%(title)s” is published. Players can choose it now.") % names)
    else:
        messages.success(request, _("“%(title)s” is retired. Its tables and games go on.") % names)
        if not variants.default():
            messages.warning(request, _("No variant is published now, so nobody can open a table."))


def _source(request: HttpRequest) -> Variant | None:
    """Return the variant to copy, or its preset if it was deleted while the copy was being written."""
    by_name = {variant.name: variant for variant in Variant.objects.all()}
    return by_name.get(request.GET.get("from", "")) or by_name.get(request.POST.get("based_on", ""))


def _form_key(request: HttpRequest) -> UUID:
    try:
        return UUID(request.GET.get("form", ""))
    except ValueError:
        return uuid4()


def _revision_seen(request: HttpRequest) -> int:
    text = request.POST.get("revision", "")
    return int(text) if text.isdecimal() and len(text) < 10 else -1


def _editor(request: HttpRequest, variant: Variant, edition: Edition, *, bound: bool = False) -> Editor:
    may_change = allowed(request, "change")
    editor = Editor(edition, request.POST if bound else None, fixed=variant.is_preset or not may_change)
    editor.basics.fields["position"].disabled = not may_change
    editor.basics.fields["name"].disabled |= not variant.draft
    return editor


def _save(
    request: HttpRequest, user: User, variant: Variant, edition: Edition, revision: int
) -> HttpResponse:
    try:
        revisions.revise(user, variant, edition, revision)
    except revisions.EditConflict:
        return _conflict_page(request, variant, edition, revision)
    log_recent_action(user, variant)
    return _after_save(request, user, variant)


def _after_save(request: HttpRequest, user: User, variant: Variant) -> HttpResponse:
    """Does what else the button said: publish, retire or try."""
    step = request.POST.get("step") if allowed(request, "change") else None
    if step in ("publish", "retire"):
        set_published(request, user, variant, step == "publish")
    else:
        messages.success(request, _("“%(title)s” is saved.") % {"title": title_of(variant)})
    return trials.start_as_usual(request, variant) if step == "try" else redirect_to("change", variant)


def _conflict_page(request: HttpRequest, variant: Variant, mine: Edition, revision: int) -> HttpResponse:
    """Show the form again with the others' changes merged into the admin's own, and save nothing."""
    missed = list(variant.changes.filter(revision__gt=revision, before__isnull=False).reverse())
    theirs = Edition.of(variant)
    base = Edition.load(missed[0].before) if missed else theirs
    editor = _editor(request, variant, merged(base, mine, theirs))
    entries = [history.entry(each) for each in missed]
    return _variant_page(request, variant, editor, variant.revision, conflict=True, missed=entries)


def _deleted_meanwhile(request: HttpRequest) -> HttpResponse:
    """Offers what was typed for a deleted variant as a new one."""
    if not (request.method == "POST" and allowed(request, "add") and (source := _source(request))):
        raise Http404
    messages.warning(request, _("Somebody has deleted this variant meanwhile. Save again to make it anew."))
    return _new_variant_page(request, Editor(revisions.copy_of(source), request.POST), source, uuid4())


def _new_variant_page(request: HttpRequest, editor: Editor, source: Variant, form_key: UUID) -> HttpResponse:
    title = _("New variant from “%(title)s”") % {"title": title_of(source)}
    action = f"{reverse('admin:games_variant_add')}?{urlencode({'from': source.name, 'form': str(form_key)})}"
    return render_page(request, "edit", title, editor=editor, action=action)


def _variant_page(
    request: HttpRequest, variant: Variant, editor: Editor, revision: int, **more: Any
) -> HttpResponse:
    more |= {
        "editor": editor,
        "revision": revision,
        "can_delete": can_delete(variant),
        "action": request.path,
    }
    return render_page(request, "edit", title_of(variant), variant, trial=variant.trials.last(), **more)
