"""The page that a variant's link leads to, its history, and deleting it."""

from django.conf import settings
from django.contrib import messages
from django.contrib.admin.models import DELETION
from django.core.paginator import Paginator
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from accounts.models import User
from games.models import Group, Home, Variant
from games.pages.by_game import BY_GAME
from games.pages.dead_ends import message_page
from games.pages.visitors import for_players, refusal_page
from games.problems import Problem
from games.services import descriptions, limits, variants
from games.text.clocks import clock_text
from games.text.differences import comparisons
from games.text.words import listed
from games.workshop import files, history, removal
from games.workshop.pages.base import (
    always_fresh,
    at_hand,
    log_recent_action,
    of_variant,
    render_page,
    require,
    shown_to,
    title_of,
)
from games.workshop.rights import Visitor, rights_to


def _linked(request: HttpRequest, name: str) -> Variant:
    limits.spend_by_address(request, "rulebook")
    if not (variant := shown_to(request.user, name)):
        raise variants.missing()
    return variant


@always_fresh
@require_safe
def about(request: HttpRequest, name: str) -> HttpResponse:
    try:
        variant = _linked(request, name)
    except Problem as problem:
        if problem.status == 404 and variants.named(name, variants.retired()):
            return redirect("variant-rules", name)
        return refusal_page(request, problem)
    user, rules = request.user, variant.rules
    author = variant.owner if variant.home == Home.PLAYER else None
    blocked = author and isinstance(user, User) and user.blocks.filter(blocked=author).exists()
    if blocked and "anyway" not in request.GET:
        advice = _("A player whom you have blocked has made this variant.")
        return message_page(
            request, 200, _("Hidden"), advice, (f"{request.path}?anyway", _("Show it anyway"))
        )
    return render_page(
        request,
        "about",
        title_of(variant),
        variant,
        words=descriptions.describe(rules),
        game_title=BY_GAME[rules.game].title,
        size=len(rules.cards()),
        author=author,
        reportable=removal.answerable_for(variant) not in (None, user),
        organised=_organised(user, variant),
        playable=variant.published or variant.home != Home.SITE,
        link=settings.SITE_URL + variant.get_absolute_url(),
        clocks=listed(
            clock_text(pace, *each) for pace, own in variant.clocks.items() for each in own.items()
        ),
        comparisons=comparisons(rules),
    )


def _organised(user: Visitor, variant: Variant) -> list[Group]:
    """Return the groups for which the visitor can copy the variant."""
    groups = Group.objects.filter(members__user=user.pk, members__organiser=True) if user.pk else []
    return [group for group in groups if group.pk != variant.group_id]


@require_safe
def export(request: HttpRequest, name: str) -> HttpResponse:
    try:
        return files.download(_linked(request, name))
    except Problem as problem:
        return refusal_page(request, problem)


@require_safe
@of_variant
def changes(request: HttpRequest, user: User, variant: Variant) -> HttpResponse:
    pages = Paginator(variant.changes.select_related("user"), history.CHANGES_A_PAGE)
    page = pages.get_page(request.GET.get("p"))
    entries = [history.entry(change) for change in page]
    return render_page(request, "history", title_of(variant), variant, entries=entries, changes=page)


@always_fresh
@for_players
def delete(request: HttpRequest, user: User, pk: int) -> HttpResponse:
    if not (variant := at_hand(user, pk)):
        raise variants.missing()
    require(rights_to(variant, user).delete)
    if request.method != "POST":
        return render_page(request, "delete", title_of(variant), variant, played=variant.games.exists())
    with transaction.atomic():
        log_recent_action(user, variant, DELETION)
        removal.delete(variant)
    messages.success(request, _("“%(title)s” is deleted.") % {"title": title_of(variant)})
    return redirect(variant.group or "workshop")
