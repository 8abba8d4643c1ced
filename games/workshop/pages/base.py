"""What the workshop's pages share."""

from collections.abc import Callable
from functools import wraps
from typing import Any, NamedTuple

from django.contrib.admin.models import CHANGE, LogEntry
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.views.decorators.cache import cache_control

from accounts.models import User
from games.models import Group, Home, Stage, Variant
from games.pages.visitors import Page, for_players
from games.services import group_access, variants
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
    """Return the variant if it is the site's, the user's own or their group's. Any other counts as none."""
    found = Variant.objects.filter(pk=pk).exclude(gone=Stage.DELETED).first()
    if found and found.home == Home.GROUP:
        return found if group_access.is_member(user, found.group_id) else None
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


class Keeper(NamedTuple):
    """Whose a new variant is to be."""

    home: Home
    group: Group | None = None

    @property
    def query(self) -> str:
        """What `?for=` says of it. Empty for a player's own."""
        return str(self.group.pk) if self.group else Home.SITE if self.home == Home.SITE else ""


def wanted_keeper(request: HttpRequest, user: User) -> Keeper:
    """Return the player, or what `?for=` names: `site` for a draft, or the id of a group."""
    wanted = request.GET.get("for", "")
    if wanted == Home.SITE:
        require(on_site(user, "add"))
        return Keeper(Home.SITE)
    if wanted.isdecimal():
        return Keeper(Home.GROUP, group_access.as_organiser(user, group_access.id_in(wanted)).group)
    allowance.check_account(user)
    return Keeper(Home.PLAYER)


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
    if variant and variant.group_id and isinstance(request.user, User):
        own = request.user.memberships.filter(group=variant.group_id).select_related("group").first()
        context["group"] = own and own.group
    elif keeper := context.get("keeper"):
        context["group"] = keeper.group
    return render(request, f"workshop/{name}.html", context)


def redirect_to(name: str, variant: Variant) -> HttpResponseRedirect:
    return redirect(f"workshop-{name}", variant.pk, permanent=False)


def log_recent_action(user: User, variant: Variant, flag: int = CHANGE) -> None:
    """Add one of the site's variants to "Recent actions" on the admin's front page."""
    if variant.home == Home.SITE:
        LogEntry.objects.log_actions(user.pk, Variant.objects.filter(pk=variant.pk), flag)
