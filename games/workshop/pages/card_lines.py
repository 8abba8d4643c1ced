"""What the editor shows of its new cards while they are being filled in."""

from django.http import HttpRequest, JsonResponse
from django.views.decorators.http import require_POST

from accounts.models import User
from games.engine import PRESETS
from games.pages.visitors import for_players
from games.services import limits
from games.workshop.edition import Edition
from games.workshop.forms.mad.new_cards import NewCards


@require_POST
@for_players
def card_lines(request: HttpRequest, user: User) -> JsonResponse:
    """Take the editor's entries, and give each card's `rule` and `id` as saving would make them."""
    limits.spend(user, "requests")
    cards = NewCards(Edition(PRESETS["mad"]), request.POST)
    for form in cards:
        form.empty_permitted = False
    cards.full_clean()
    return JsonResponse({"cards": [{"id": form.card_id, "rule": form.rule()} for form in cards]})
