"""The lab's two pages. Every step is a GET, since the address is all the state there is."""

from collections.abc import Callable
from functools import wraps

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_noop as _
from django.views.decorators.http import require_safe

from games.engine import Json, Move, Seat
from games.formats.cases.format import Case, write_line
from games.learn.lab.by_game import lab_for
from games.learn.lab.forms import MoveForm, move_forms
from games.learn.lab.lab import Lab
from games.learn.lab.link import bad_link, check_card, check_size, playable_moves, read_link, read_source
from games.learn.lab.main_page import LATEST, lab_page, trays
from games.learn.rulebook.links import lab_query, lab_url
from games.learn.rulebook.sources import Source
from games.learn.rulebook.stories import why_refused
from games.learn.rulebook.texts import VERBS
from games.pages.visitors import Page
from games.problems import Problem
from games.services import limits
from games.text.words import say


def with_lab(page: Callable[[HttpRequest, Lab, Source], HttpResponse]) -> Page:
    """Give the page the lab that its address describes, and show any `Problem` as a page."""

    @require_safe
    @wraps(page)
    def view(request: HttpRequest) -> HttpResponse:
        lab = None
        try:
            limits.spend_by_address(request, "lab")
            source = read_source(request.GET, request.user)
            if "set-up" in request.GET:
                return _use_set_up(request, source)
            lab = lab_for(read_link(request.GET, source), source.rules)
            return page(request, lab, source)
        except Problem as problem:
            limited = problem.code == "rate_limited"
            back = request.get_full_path() if limited else lab and lab_url(lab.case) + LATEST
            response = render(
                request, "lab/refused.html", {"problem": problem, "back": back}, status=problem.status
            )
            if limited:
                response["Retry-After"] = limits.MINUTE
            return response

    return view


def _use_set_up(request: HttpRequest, source: Source) -> HttpResponse:
    """Lead to the link with the new set-up. It keeps the moves for which there are still the players."""
    query = request.GET.copy()
    query.setlist("move", playable_moves(request.GET))
    case = read_link(query, source)
    if dropped := len(request.GET.getlist("move")) - len(case.moves):
        text = ngettext(
            "The last move needed a player who has left, so it was taken back.",
            "The last %(count)d moves were taken back: the first of them needed a player who has left.",
            dropped,
        )
        messages.info(request, text % {"count": dropped})
    return redirect(lab_url(case))


@with_lab
def main_page(request: HttpRequest, lab: Lab, source: Source) -> HttpResponse:
    return render(request, "lab/lab.html", lab_page(lab, source))


@with_lab
def lay(request: HttpRequest, lab: Lab, _source: Source) -> HttpResponse:
    """Ask for what the next move still lacks, and then lead to the link that has it."""
    query, deck, seat = request.GET, lab.deck, request.GET.get("who", "")
    if seat not in lab.table.state.seats:
        raise bad_link(_("Choose who lays the card."))
    card, face, last = query.get("card", ""), query.get("as", ""), query.get("last") == "yes"
    if not card:
        offers = [
            offer for asked, offer in lab.other_offers() if asked == seat and offer.move["type"] == "choose"
        ]
        if not offers:
            raise bad_link(_("Choose a card."))
        return _complete_move(request, lab, seat, move_forms(lab, offers, seat, query), {}, [])
    for each in filter(None, (card, face)):
        check_card(each, lab.variant)
    offers = lab.offers(seat, card, last=last)
    if card == deck.contents.mimic and not face and card not in lab.view["spoiled"]:
        faces = {seat: {offer.move.get("as", card) for offer in offers}}
        return _lay_page(request, lab, seat, trays=trays(deck, faces))
    stands_for = {"as": face} if face not in ("", card) else {}
    offers = [offer for offer in offers if offer.move.get("as") == stands_for.get("as")]
    extra = {"last": "yes"} if last else {}
    bare = {"cards": [card]} | stands_for | extra
    if not offers:
        return _redirect_to(lab.then(write_line(seat, bare | {"type": lab.likely_verb(seat)})))
    forms = move_forms(lab, offers, seat, query)
    if lab.pending and all(form.fixed["type"] == "play" for form in forms):
        return _complete_move(request, lab, seat, forms, extra, _why_no_answer(lab, seat, bare))
    if len(forms) == 1 and not forms[0].fields:
        return _redirect_to(lab.then(write_line(seat, forms[0].fixed | extra)))
    return _complete_move(request, lab, seat, forms, extra, [])


def _complete_move(
    request: HttpRequest, lab: Lab, seat: Seat, forms: list[MoveForm], extra: Move, refusals: list[Json]
) -> HttpResponse:
    """Make the move if one of the forms is filled in and the engine takes it. Else show the forms."""
    for form in (form for form in forms if form.is_valid()):
        case = lab.then(write_line(seat, form.move() | extra))
        refusal = lab_for(case, lab.variant).verdict.entries[-1].refusal
        if not refusal:
            return _redirect_to(case)
        clash = _("Those choices don't go together, or one is missing. Please choose again.")
        form.add_error(None, say(clash) if "key" in refusal.details else why_refused(refusal, lab.deck))
    return _lay_page(request, lab, seat, forms=forms, refusals=refusals)


def _why_no_answer(lab: Lab, seat: Seat, move: Move) -> list[Json]:
    """Say for each verb why a card doesn't answer the pending attack, with a link that tries it."""
    return [
        {
            "verb": gettext(VERBS[verb]),
            "why": why_refused(refusal, lab.deck),
            "url": lab_url(lab.then(write_line(seat, move | {"type": verb}))),
        }
        for verb, refusal in lab.refusals(seat, move).items()
    ]


def _lay_page(request: HttpRequest, lab: Lab, seat: Seat, **context: object) -> HttpResponse:
    deck, query = lab.deck, request.GET
    picked = [(key, query[key]) for key in ("who", "card", "as", "last") if query.get(key)]
    card = query.get("card", "")
    context |= {
        "player": deck.names[seat],
        "art": deck.art,
        "card": card and deck.cards[query.get("as") or card] | {"id": card},
        "chain_is_open": bool(lab.view.get("forecast")),
        "hidden_fields": [*lab_query(lab.case), *picked],
        "back": lab_url(lab.case) + LATEST,
    }
    return render(request, "lab/lay.html", context)


def _redirect_to(case: Case) -> HttpResponse:
    check_size(case)
    return redirect(lab_url(case) + LATEST)
