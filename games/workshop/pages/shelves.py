"""The workshop's front page, and the choice of what to start from."""

from collections.abc import Iterable

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from accounts.models import User
from games.engine import Json
from games.models import Home, Stage, Variant
from games.services import descriptions, variants
from games.workshop import allowance, removal
from games.workshop.pages.base import Keeper, always_fresh, render_page
from games.workshop.rights import Visitor, on_site


@always_fresh
@require_safe
def index(request: HttpRequest) -> HttpResponse:
    shelves = _shelves(request.user)
    if isinstance(request.user, User):
        shelves["removed"] = list(removal.made_by(request.user).filter(gone=Stage.REMOVED))
    return render_page(request, "index", _("Workshop"), most=allowance.MOST_VARIANTS, **shelves)


def start(request: HttpRequest, keeper: Keeper) -> HttpResponse:
    of_group = _rows(variants.of_group(keeper.group)) if keeper.group else []
    return render_page(
        request, "start", _("New variant"), keeper=keeper, of_group=of_group, **_shelves(request.user)
    )


def _shelves(user: Visitor) -> Json:
    of_site = Variant.objects.filter(home=Home.SITE) if on_site(user, "view") else variants.listed()
    own = variants.own(user) if isinstance(user, User) else []
    return {"own": _rows(own), "examples": _rows(variants.examples()), "of_site": _rows(of_site)}


def _rows(shelf: Iterable[Variant]) -> list[tuple[Variant, descriptions.VariantDescription]]:
    return [(each, descriptions.describe(each.rules)) for each in shelf]
