"""What the workshop's pages share."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.admin.models import CHANGE, LogEntry
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.views.decorators.cache import cache_control

from accounts.models import User
from games.models import Home, Stage, Variant
from games.pages.visitors import Page, for_players
from games.services import variants
from games.text.isolation import isolated
from games.text.variants import variant_title
from games.workshop import allowance
from games.workshop.rights import Visitor, on_site, rights_to

always_fresh = cache_control(private=True, no_store=True)
"""Back must not show a form or a list from before a save."""


def shown_to(user: Visitor, name: str) -> Variant | None:
    """Return the variant of a link. Rule editors also get the site's drafts and retired variants."""
    if (found := variants.find(name)) or not on_site(user, "view"):
        return found
    return variants.named(name, Variant.objects.filter(home=Home.SITE))


def at_hand(user: User, pk: int) -> Variant | None:
    """Return the variant if it is the site's or the user's own. Another player's is as good as none."""
    found = Variant.objects.filter(pk=pk).exclude(gone=Stage.DELETED).first()
    return found if found and (found.home == Home.SITE or found.owner_id == user.pk) else None


def of_variant(page: Callable[[HttpRequest, User, Variant], HttpResponseBase]) -> Page:
    """Wrap a page of a variant's workings, which takes the player and the variant after the request."""

    @always_fresh
    @for_players
    @wraps(page)
    def view(request: HttpRequest, user: User, pk: int) -> HttpResponseBase:
        if not (variant := at_hand(user, pk)) or variant.gone:
            raise variants.missing()
        require(rights_to(variant, user).look)
        return page(request, user, variant)

    return view


def require(allowed: bool) -> None:
    if not allowed:
        raise PermissionDenied


def wanted_home(request: HttpRequest, user: User) -> Home:
    """Return whose the new variant is to be: the player's own, or with `?for=site` a draft for the site."""
    if request.GET.get("for") == Home.SITE:
        require(on_site(user, "add"))
        return Home.SITE
    allowance.check_account(user)
    return Home.PLAYER


def title_of(variant: Variant) -> str:
    return isolated(variant_title(variant.rules))


def render_page(
    request: HttpRequest, name: str, title: str, variant: Variant | None = None, **context: Any
) -> HttpResponse:
    context |= {
        "page": name,
        "title": title,
        "variant": variant,
        "may": variant and rights_to(variant, request.user),
        "edits_site": on_site(request.user, "add"),
    }
    return render(request, f"workshop/{name}.html", context)


def redirect_to(name: str, variant: Variant) -> HttpResponseRedirect:
    return redirect(f"workshop-{name}", variant.pk, permanent=False)


def log_recent_action(user: User, variant: Variant, flag: int = CHANGE) -> None:
    """Add one of the site's variants to "Recent actions" on the admin's front page."""
    if variant.home == Home.SITE:
        LogEntry.objects.log_actions(user.pk, Variant.objects.filter(pk=variant.pk), flag)
