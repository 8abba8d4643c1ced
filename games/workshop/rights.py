"""Who may do what with a variant.

A player's variant is theirs alone, and a group's is its organisers'. The site's are the rule editors', except
that a draft is its maker's, and that only an admin retires a preset. Examples are nobody's.
"""

from dataclasses import dataclass

from django.contrib.auth.models import AnonymousUser

from accounts.models import User
from games.models import Home, Member, Variant
from games.workshop.removal import is_spare

Visitor = User | AnonymousUser


@dataclass(frozen=True)
class Rights:
    look: bool = False
    """At its form, its history and its trials."""
    change: bool = False
    """Save its form, and run trials."""
    publish: bool = False
    """Or retire."""
    delete: bool = False


def on_site(user: Visitor, action: str) -> bool:
    """Tell whether the user has this permission for the site's variants. Whoever may change may view."""
    actions = (action, "change") if action == "view" else (action,)
    return any(user.has_perm(f"games.{each}_variant") for each in actions)


def rights_to(variant: Variant, user: Visitor) -> Rights:
    is_owner = variant.owner_id is not None and variant.owner_id == user.pk
    if variant.home == Home.GROUP:
        is_owner = Member.objects.filter(group=variant.group_id, user=user.pk, organiser=True).exists()
    if variant.home != Home.SITE:
        there = is_owner and not variant.gone
        return Rights(look=there, change=there, delete=is_owner)
    is_admin = user.has_perm("workshop.oversee_variants")
    anothers_draft = variant.draft and variant.owner_id is not None and not is_owner
    within_reach = is_admin or not anothers_draft
    change = within_reach and on_site(user, "change")
    return Rights(
        look=on_site(user, "view"),
        change=change,
        publish=change and (is_admin or not variant.is_preset),
        delete=within_reach and on_site(user, "delete") and is_spare(variant),
    )
