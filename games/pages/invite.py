"""What an invite link shows: to a visitor, to a messenger that unfolds it, and as a QR code."""

import re

import qrcode
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.csrf import csrf_exempt, csrf_protect
from django.views.decorators.http import require_http_methods, require_safe
from qrcode.image.svg import SvgPathFillImage

from accounts.models import User
from accounts.preferences import usual_language
from games.engine import Json
from games.models import Game, Pace, Status
from games.pages.by_game import BY_GAME
from games.pages.guests import NameForm, why_unwelcome
from games.pages.visitors import refusal_page
from games.problems import Problem
from games.services import access, descriptions
from games.services.lobby import latecomers, seating
from games.services.views.own_rules import own_rules
from games.text.clocks import duration

_MESSENGER = re.compile(r"bot\b|bot/|externalhit|whatsapp|preview|synapse|crawler|spider", re.IGNORECASE)


@never_cache
@csrf_exempt
@require_http_methods(["GET", "HEAD", "POST"])
def invite(request: HttpRequest, code: str) -> HttpResponse:
    """Lead a player to the game, and ask a visitor for a name.

    Only a visitor's form takes a seat, which can start the clock. From a player that form is left over from
    before signing in, and its CSRF token with it, so it does no more than the link.
    """
    try:
        if isinstance(request.user, User):
            return redirect(access.accept_invite(request.user, code))
        return _greet(request, access.game_by_invite(code))
    except Problem as problem:
        return refusal_page(request, problem)


@csrf_protect
def _greet(request: HttpRequest, game: Game) -> HttpResponse:
    form = NameForm(request)

    def seat(guest: User) -> Game:
        # A form from before the start has promised a fresh hand, so it takes over nobody's.
        if "late" in request.POST and not game.seat_of(guest):
            return latecomers.take_seat(guest, game.pk, invite=game.invite_code)
        return seating.join(guest, game.pk, game.invite_code)

    if form.sit_down(seat, game):
        return redirect(game)
    if form.is_bound:
        game = access.game_by_invite(game.invite_code)
    # A messenger's server names no language, and the host's friends will share the host's.
    names_one = "Accept-Language" in request.headers or settings.LANGUAGE_COOKIE_NAME in request.COOKIES
    if game.host and not names_one:
        translation.activate(usual_language(game.host) or translation.get_language())
    terms = _terms(game)
    context = {
        "form": form,
        "refusal": why_unwelcome(game),
        "is_open": game.status == Status.OPEN,
        "is_late": bool(game.seats_to_take()),
        "is_over": game.status == Status.FINISHED,
        "seated": next((guest for guest in form.kept if guest.is_active and game.seat_of(guest)), None),
        "host": None if is_messenger(request) else game.host,
        "preview": _preview(game, terms),
    }
    return render(request, "lobby/invite.html", context | terms)


def is_messenger(request: HttpRequest) -> bool:
    return bool(_MESSENGER.search(request.headers.get("User-Agent", "")))


def _terms(game: Game) -> Json:
    """Say what waits at the table."""
    return {
        "variant": descriptions.describe(game.rules),
        "differences": own_rules(game).differences,
        "rules_url": reverse("invite-rules", args=[game.invite_code]),
        "is_live": game.pace == Pace.LIVE,
        "rated": game.rated,
        "turn": duration(game.clock["turn"]),
        "answer": duration(game.clock["answer"]),
        "seats": game.size,
        "free": game.size - len(game.seats.all()),
    }


def _preview(game: Game, terms: Json) -> dict[str, str]:
    """Return the Open Graph tags.

    Messengers store them, and show them wherever the link is passed on. So they hold nobody's name, no count
    of seats, and a variant's title only if it is published.
    """
    kind = game.rules.game
    title = terms["variant"].title if game.variant.published else BY_GAME[kind].title
    live = _("%(game)s, live in your browser: %(turn)s a turn, %(answer)s to answer. No app needed.")
    slow = _("%(game)s by correspondence: %(turn)s a turn, %(answer)s to answer. No app needed.")
    facts = terms | {"game": BY_GAME[kind].title}
    return {
        "type": "website",
        "site_name": "madsite",
        "url": game.invite_url,
        "title": _("Come and play %(game)s!") % {"game": title},
        "description": (live if terms["is_live"] else slow) % facts,
        "image": settings.SITE_URL + static(f"games/invite/{kind}.jpg"),
        "image:width": "1200",
        "image:height": "630",
        "image:alt": _("A fan of %(game)s cards on a tablecloth") % facts,
    }


@require_safe
@cache_control(private=True, max_age=3600)
def qr_code(request: HttpRequest, code: str) -> HttpResponse:
    try:
        return qr_picture(access.game_by_invite(code).invite_url)
    except Problem as problem:
        return refusal_page(request, problem)


def qr_picture(link: str) -> HttpResponse:
    """Draw a link. It has its own white ground and margin, which a camera needs in dark mode too."""
    picture = qrcode.make(link, image_factory=SvgPathFillImage)
    return HttpResponse(picture.to_string(), content_type="image/svg+xml")
