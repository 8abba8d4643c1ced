"""The lab's two pages. Every step is a GET, since the address is all the state there is."""

from collections.abc import Callable
from functools import wraps

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_noop as _
from django.views.decorators.http import require_safe

from games.engine import Json, Move, Seat
from games.engine.mad.cards import BA
from games.formats.cases.format import Case, write_line
from games.learn.lab.bench import Bench
from games.learn.lab.link import check_card, check_size, hidden_fields, read_link, refuse
from games.learn.lab.page import LATEST, lab_page, trays
from games.learn.lab.reasons import why_no_answer
from games.learn.lab.ways import Way, ways_of
from games.learn.rulebook.deck import Deck
from games.learn.rulebook.links import lab_url
from games.learn.rulebook.stories import why_refused
from games.problems import Problem
from games.services import limits
from games.text.words import say


def at_the_bench(page: Callable[[HttpRequest, Bench], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    @require_safe
    @wraps(page)
    def view(request: HttpRequest) -> HttpResponse:
        bench = None
        try:
            limits.spend_by_address(request, "lab")
            bench = Bench(*read_link(request.GET))
            return page(request, bench)
        except Problem as problem:
            limited = problem.code == "rate_limited"
            back = request.get_full_path() if limited else bench and lab_url(bench.case) + LATEST
            response = render(
                request, "lab/refused.html", {"problem": problem, "back": back}, status=problem.status
            )
            if limited:
                response["Retry-After"] = limits.MINUTE
            return response

    return view


@at_the_bench
def lab(request: HttpRequest, bench: Bench) -> HttpResponse:
    return render(request, "lab/lab.html", lab_page(bench))


@at_the_bench
def lay(request: HttpRequest, bench: Bench) -> HttpResponse:
    """Asks for what the next move still lacks, and then leads to the link that has it."""
    query, deck, seat = request.GET, Deck(bench.variant), request.GET.get("who", "")
    if seat not in bench.table.state.seats:
        raise refuse(_("Choose who lays the card."))
    card, face, last = query.get("card", ""), query.get("as", ""), query.get("last") == "yes"
    if not card:
        offers = [
            offer for asked, offer in bench.other_moves() if asked == seat and offer.move["type"] == "choose"
        ]
        if not offers:
            raise refuse(_("Choose a card."))
        return _ask(request, bench, seat, ways_of(offers, seat, deck, query), {}, [])
    for each in filter(None, (card, face)):
        check_card(each, bench.variant)
    offers = bench.offers(seat, card, last=last)
    if card == BA and not face and BA not in bench.view["spoiled"]:
        goes = {seat: {offer.move.get("as", BA) for offer in offers}}
        return render(request, "lab/lay.html", _context(request, bench, seat) | {"trays": trays(deck, goes)})
    stands_for = {"as": face} if face not in ("", card) else {}
    offers = [offer for offer in offers if offer.move.get("as") == stands_for.get("as")]
    extra = {"last": "yes"} if last else {}
    bare = {"cards": [card]} | stands_for | extra
    if not offers:
        return _go_on(bench.then(bench.vain_attempt(seat, bare)))
    ways = ways_of(offers, seat, deck, query)
    if bench.pending and all(way.fixed["type"] == "play" for way in ways):
        return _ask(request, bench, seat, ways, extra, why_no_answer(bench, deck, seat, bare))
    if len(ways) == 1 and not ways[0].form.fields:
        return _go_on(bench.then(write_line(seat, ways[0].fixed | extra)))
    return _ask(request, bench, seat, ways, extra, [])


def _ask(
    request: HttpRequest, bench: Bench, seat: Seat, ways: list[Way], extra: Move, refusals: list[Json]
) -> HttpResponse:
    for way in (way for way in ways if way.form.is_valid()):
        case = bench.then(write_line(seat, way.move() | extra))
        refusal = Bench(case, bench.variant).verdict.entries[-1].refusal
        if not refusal:
            return _go_on(case)
        clash = _("Those choices don't go together, or one is missing. Please choose again.")
        way.form.add_error(
            None, say(clash) if "key" in refusal.details else why_refused(refusal, Deck(bench.variant))
        )
    return render(
        request, "lab/lay.html", _context(request, bench, seat) | {"ways": ways, "refusals": refusals}
    )


def _context(request: HttpRequest, bench: Bench, seat: Seat) -> Json:
    deck, query = Deck(bench.variant), request.GET
    picked = [(key, query[key]) for key in ("who", "card", "as", "last") if query.get(key)]
    card = query.get("card", "")
    return {
        "player": deck.names[seat],
        "art": deck.art,
        "card": card and deck.cards[query.get("as") or card] | {"id": card},
        "chain_is_open": bool(bench.view.get("forecast")),
        "kept": [*hidden_fields(bench.case), *picked],
        "back": lab_url(bench.case) + LATEST,
    }


def _go_on(case: Case) -> HttpResponse:
    check_size(case)
    return redirect(lab_url(case) + LATEST)
