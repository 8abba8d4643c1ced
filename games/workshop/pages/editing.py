"""Making a variant, and changing one."""

from typing import Any
from uuid import UUID, uuid4

from django.contrib import messages
from django.contrib.admin.models import ADDITION
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.http import urlencode
from django.utils.translation import gettext as _

from accounts.models import User
from games.engine import PRESETS
from games.models import Home, Variant
from games.pages.visitors import for_players
from games.problems import Problem
from games.services import variants
from games.workshop import allowance, history, revisions
from games.workshop.edition import Edition, merged
from games.workshop.forms.editor import Editor
from games.workshop.pages import shelves, trials
from games.workshop.pages.base import (
    Keeper,
    always_fresh,
    at_hand,
    log_recent_action,
    redirect_to,
    render_page,
    require,
    shown_to,
    title_of,
    wanted_keeper,
)
from games.workshop.rights import on_site, rights_to


@always_fresh
@for_players
def add(request: HttpRequest, user: User) -> HttpResponse:
    """Show what there is to start from, and then the form. Nothing is stored before that is saved.

    Back to a form that has been saved leads to its variant, and sending it again edits that.
    """
    keeper, posted, form_key = wanted_keeper(request, user), request.method == "POST", _form_key(request)
    home, group = keeper
    made = revisions.made_by(user, form_key)
    if not posted and (variant := made.last()):
        return redirect_to("change", variant)
    if not posted and home != Home.SITE:
        allowance.check_room(user, group)
    if not (source := _source(request, user)):
        if "from" in request.GET:
            raise variants.missing()
        return shelves.start(request, keeper)
    editor = _new_editor(request, source, home)
    if posted and (edition := editor.read()):
        same = (made.filter(name=edition.rules.name) if home == Home.SITE else made).first()
        try:
            if same and rights_to(same, user).change:
                return _save(request, user, same, edition, revision=0)
            _count_save(user, home)
            variant = revisions.create(user, home, edition, source, form_key, group)
        except Problem as problem:
            editor.refuse(problem)
        else:
            log_recent_action(user, variant, ADDITION)
            return _after_save(request, user, variant)
    return _new_variant_page(request, editor, source, keeper, form_key)


@always_fresh
@for_players
def change(request: HttpRequest, user: User, pk: int) -> HttpResponse:
    posted = request.method == "POST"
    if not (variant := at_hand(user, pk)):
        return _deleted_meanwhile(request, user)
    if variant.gone:
        raise variants.missing()
    may = rights_to(variant, user)
    require(may.change if posted else may.look)
    editor = _editor(request, variant, Edition.of(variant), bound=posted)
    revision = _revision_seen(request) if posted else variant.revision
    if posted and (edition := editor.read()):
        try:
            return _save(request, user, variant, edition, revision)
        except Problem as problem:
            editor.refuse(problem)
    return _variant_page(request, variant, editor, revision)


def set_published(request: HttpRequest, user: User, variant: Variant, published: bool) -> None:
    names = {"title": title_of(variant)}
    if not rights_to(variant, user).publish:
        messages.error(request, _("Only an admin can publish or retire “%(title)s”.") % names)
    elif not revisions.set_published(user, variant, published):
        unchanged = _("“%(title)s” is published already.") if published else _("“%(title)s” isn't published.")
        messages.info(request, unchanged % names)
    elif published:
        messages.success(request, _("“%(title)s” is published. Players can choose it now.") % names)
    else:
        messages.success(request, _("“%(title)s” is retired. Its tables and games go on.") % names)
        if not variants.default():
            messages.warning(request, _("No variant is published now, so nobody can open a table."))


def _source(request: HttpRequest, user: User) -> Variant | None:
    """Return the variant to copy, or its preset if it was deleted while the copy was being written."""
    presets = Variant.objects.filter(name__in=PRESETS)
    wanted, based_on = request.GET.get("from", ""), request.POST.get("based_on", "")
    return shown_to(user, wanted) or variants.named(based_on, presets)


def _form_key(request: HttpRequest) -> UUID:
    try:
        return UUID(request.GET.get("form", ""))
    except ValueError:
        return uuid4()


def _revision_seen(request: HttpRequest) -> int:
    text = request.POST.get("revision", "")
    return int(text) if text.isdecimal() and len(text) < 10 else -1


def _new_editor(request: HttpRequest, source: Variant, home: Home) -> Editor:
    data = request.POST if request.method == "POST" else None
    return Editor(revisions.copy_of(source, home), data, listed=home == Home.SITE)


def _editor(request: HttpRequest, variant: Variant, edition: Edition, *, bound: bool = False) -> Editor:
    may_change, listed = rights_to(variant, request.user).change, variant.home == Home.SITE
    fixed = variant.is_preset or not may_change
    editor = Editor(edition, request.POST if bound else None, fixed=fixed, listed=listed)
    if listed:
        editor.basics.fields["position"].disabled = not may_change
        editor.basics.fields["name"].disabled |= not variant.draft
    return editor


def _count_save(user: User, home: str) -> None:
    if home != Home.SITE:
        allowance.spend_save(user)


def _save(
    request: HttpRequest, user: User, variant: Variant, edition: Edition, revision: int
) -> HttpResponse:
    _count_save(user, variant.home)
    try:
        revisions.revise(user, variant, edition, revision)
    except Problem as problem:
        if problem.code != "edit_conflict":
            raise
        return _conflict_page(request, variant, edition, revision)
    log_recent_action(user, variant)
    return _after_save(request, user, variant)


def _after_save(request: HttpRequest, user: User, variant: Variant) -> HttpResponse:
    """Do what else the button said: publish, retire or try. A player goes on to play and share."""
    step = request.POST.get("step") if rights_to(variant, user).change else None
    if step in ("publish", "retire"):
        set_published(request, user, variant, step == "publish")
    else:
        messages.success(request, _("“%(title)s” is saved.") % {"title": title_of(variant)})
    if step == "try":
        return trials.start_as_usual(request, variant)
    return redirect_to("change", variant) if variant.home == Home.SITE else redirect(variant)


def _conflict_page(request: HttpRequest, variant: Variant, mine: Edition, revision: int) -> HttpResponse:
    """Show the form again with the saved changes merged into those that were sent, and save nothing."""
    missed = list(variant.changes.filter(revision__gt=revision, before__isnull=False).reverse())
    theirs = Edition.of(variant)
    base = Edition.load(missed[0].before) if missed else theirs
    editor = _editor(request, variant, merged(base, mine, theirs))
    entries = [history.entry(each) for each in missed[-history.CHANGES_A_PAGE :]]
    return _variant_page(request, variant, editor, variant.revision, conflict=True, missed=entries)


def _deleted_meanwhile(request: HttpRequest, user: User) -> HttpResponse:
    """Offer what was typed for a deleted variant as a new one."""
    if not (request.method == "POST" and (source := _source(request, user))):
        raise variants.missing()
    keeper = wanted_keeper(request, user)
    messages.warning(request, _("Somebody has deleted this variant meanwhile. Save again to make it anew."))
    return _new_variant_page(request, _new_editor(request, source, keeper.home), source, keeper, uuid4())


def _new_variant_page(
    request: HttpRequest, editor: Editor, source: Variant, keeper: Keeper, form_key: UUID
) -> HttpResponse:
    title = _("New variant from “%(title)s”") % {"title": title_of(source)}
    query = {"from": source.name, "form": str(form_key)} | ({"for": keeper.query} if keeper.query else {})
    action = f"{reverse('workshop-new')}?{urlencode(query)}"
    buttons = {"saves": True, "tries": keeper.home != Home.SITE or on_site(request.user, "change")}
    buttons["publishes"] = keeper.home == Home.SITE and buttons["tries"]
    return render_page(request, "edit", title, None, editor=editor, action=action, keeper=keeper, **buttons)


def _variant_page(
    request: HttpRequest, variant: Variant, editor: Editor, revision: int, **more: Any
) -> HttpResponse:
    may = rights_to(variant, request.user)
    # The form says whose the variant is, in case it has been deleted by the time that it is sent.
    whose = Keeper(Home(variant.home), variant.group).query
    action = reverse("workshop-change", args=[variant.pk]) + (f"?for={whose}" if whose else "")
    more |= {"editor": editor, "revision": revision, "action": action}
    more |= {"saves": may.change, "tries": may.change, "publishes": may.publish}
    return render_page(request, "edit", title_of(variant), variant, trial=variant.trials.last(), **more)
