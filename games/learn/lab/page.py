"""What the lab's main page shows."""

from django.conf import settings
from django.http import QueryDict
from django.utils.translation import gettext_noop as _
from msgspec.structs import replace

from games.engine import WEEKDAYS, Json
from games.formats.cases.format import SETTLE, write_line
from games.formats.cases.supply import with_supplied_cards
from games.learn.lab.bench import Bench
from games.learn.lab.link import MAX_HAND, MAX_MOVES, hidden_fields
from games.learn.lab.reasons import explained
from games.learn.lab.ways import ways_of
from games.learn.rulebook.deck import Deck, title_of
from games.learn.rulebook.differences import tell_option
from games.learn.rulebook.links import Links, lab_url
from games.services import variants
from games.text import table_with_texts
from games.text.words import listed, say, word

LATEST = "#latest"
_OTHER_MOVES = {
    "draw": _("%(seat)s draws"),
    "pass": _("%(seat)s passes"),
    "pickup": _("%(seat)s takes the pile"),
}


def lab_page(bench: Bench) -> Json:
    case, variant, deck = bench.case, bench.variant, Deck(bench.variant)
    published = variants.published()
    links = Links(variant) if any(each["name"] == variant.name for each in published) else None
    pile = with_supplied_cards(case, variant).pile if case.moves else case.pile
    # One move is kept in hand, so that a full bench can still be closed.
    full = len(bench.kept.moves) >= MAX_MOVES - 1
    asking = bench.view["phase"] in ("question", "look")
    return {
        "title": title_of(variant),
        "art": deck.art,
        "is_mad": variant.game == "mad",
        "case": case,
        "links": links,
        "variants": published,
        "options": [tell_option(variant.game, name, value) for name, value in case.options.items()],
        "pile": pile and {"card": pile, "name": deck.name(pile)},
        "steps": explained(bench, deck, links),
        "state": _state(bench, deck),
        "actions": _actions(bench, deck, full=full),
        "share": settings.SITE_URL + lab_url(case),
        "full": full,
        "most_moves": MAX_MOVES,
        "kept": hidden_fields(case),
        "set_up": _set_up(bench, deck),
        **({} if full or bench.table.result else _question(bench, deck) if asking else _picker(bench, deck)),
    }


def _state(bench: Bench, deck: Deck) -> list[str]:
    view, told = bench.view, []
    if not bench.case.moves or view["phase"] == "over":
        return []
    if view["phase"] == "window" and view["asked"]:
        told.append(
            say(_("The chain waits for %(seats)s."), seats=listed(deck.names[seat] for seat in view["asked"]))
        )
    if view.get("colour"):
        told.append(say(_("The colour is %(colour)s."), colour=word(view["colour"])))
    return told


def _actions(bench: Bench, deck: Deck, *, full: bool) -> Json:
    case = bench.case
    others = [
        (say(_OTHER_MOVES[offer.move["type"]], seat=deck.names[seat]), write_line(seat, offer.move))
        for seat, offer in bench.other_moves()
        if offer.move["type"] in _OTHER_MOVES and not full
    ]
    return {
        "close": bench.view["phase"] == "window" and lab_url(bench.then(SETTLE)) + LATEST,
        "others": [(label, lab_url(bench.then(line)) + LATEST) for label, line in others],
        "undo": lab_url(replace(case, moves=case.moves[:-1])) + LATEST,
        "clear": lab_url(replace(case, moves=[])),
    }


def _set_up(bench: Bench, deck: Deck) -> Json:
    seats = len(bench.table.state.seats)
    return {
        "kept": hidden_fields(bench.case, only=("v", "variant", "option", "move")),
        "seats": seats,
        "seat_counts": sorted({*range(bench.variant.min_seats, bench.variant.max_seats + 1), seats}),
        "hand_sizes": range(1, MAX_HAND + 1),
        "days": [(day, word(day)) for day in WEEKDAYS],
        "day": word(bench.case.weekday),
        "cards": [(card, deck.name(card)) for cards in deck.kinds.values() for card in cards],
    }


def _question(bench: Bench, deck: Deck) -> Json:
    moves = bench.other_moves()
    seat = moves[0][0]
    asked = table_with_texts(bench.table.view(seat)["table"], deck.names)["question"]["text"]
    return {
        "question": f"{deck.names[seat]}: {asked}",
        "ways": ways_of([offer for _seat, offer in moves], seat, deck, QueryDict()),
        "kept": [*hidden_fields(bench.case), ("who", seat)],
    }


def _picker(bench: Bench, deck: Deck) -> Json:
    seats = bench.table.state.seats_in()
    goes = {seat: bench.goes(seat) for seat in seats}
    return {
        "seats": [
            {"letter": seat, "name": deck.names[seat], "cards": bench.view["seats"][seat]["cards"]}
            for seat in seats
        ],
        "likely": bench.likely_seat(),
        "trays": trays(deck, goes),
    }


def trays(deck: Deck, goes: dict[str, set[str]]) -> list[Json]:
    """The deck for choosing from: cards that are one of a kind, then those that come in colours."""
    single = [cards[0] for kind, cards in deck.kinds.items() if cards == [kind]]
    coloured = [card for kind, cards in deck.kinds.items() if cards != [kind] for card in cards]
    colours = list(dict.fromkeys(card.partition("-")[0] for card in coloured))
    coloured.sort(key=lambda card: colours.index(card.partition("-")[0]))
    return [
        {
            "columns": columns,
            "cards": [
                {"id": card, "name": deck.name(card), "goes": [seat for seat in goes if card in goes[seat]]}
                for card in cards
            ],
        }
        for cards, columns in ((coloured, min(10, len(coloured) // (len(colours) or 1))), (single, 6))
        if cards
    ]
