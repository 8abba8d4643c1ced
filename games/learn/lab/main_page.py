"""What the lab's main page shows."""

import math

from django.conf import settings
from django.http import QueryDict
from django.utils.translation import gettext_noop as _
from msgspec.structs import replace

from games.engine import WEEKDAYS, Json
from games.formats.cases.format import SETTLE, write_line
from games.formats.cases.supply import with_supplied_cards
from games.learn.lab.forms import move_forms
from games.learn.lab.lab import Lab
from games.learn.lab.link import MAX_HAND, MAX_MOVES
from games.learn.rulebook.by_game import CONTENTS
from games.learn.rulebook.deck import Deck
from games.learn.rulebook.links import ADDRESS_KEYS, Links, lab_query, lab_url
from games.learn.rulebook.sources import Source
from games.services import descriptions, variants
from games.text.table import table_with_texts
from games.text.variants import variant_title
from games.text.words import listed, say, word

LATEST = "#latest"
_FINGERS_ACROSS = 6
_OTHER_MOVES = {
    "draw": _("%(seat)s draws"),
    "pass": _("%(seat)s passes"),
    "pickup": _("%(seat)s takes the pile"),
}
_CALLS = {"call": _("%(seat)s calls “MAD!”"), "catch": _("%(seat)s catches %(other)s")}


def lab_page(lab: Lab, source: Source) -> Json:
    case, variant, deck = lab.case, lab.variant, lab.deck
    contents = CONTENTS[variant.game](lab.table.variant)
    links = Links(source)
    pile = with_supplied_cards(case, variant).pile if case.moves else case.pile
    # One move is held back, so that the last chain can still be closed.
    full = len(lab.accepted.moves) >= MAX_MOVES - 1
    is_over = lab.table.result or lab.table.is_between_deals
    asking = lab.view["phase"] in ("question", "look")
    return {
        "title": variant_title(variant),
        "art": deck.art,
        "case": case,
        "links": links,
        "source": source,
        "variants": [descriptions.describe(each.rules) for each in variants.listed()],
        "options": [contents.option_text(name) for name in case.options],
        "pile": pile and {"card": pile, "name": deck.name(pile)},
        "steps": lab.steps(links),
        "state": _state(lab),
        "actions": _actions(lab, full=full),
        "share": settings.SITE_URL + lab_url(case),
        "full": full,
        "most_moves": MAX_MOVES,
        "hidden_fields": lab_query(case),
        "set_up": _set_up(lab),
        **({} if full or is_over else _question(lab) if asking else _picker(lab)),
    }


def _state(lab: Lab) -> list[str]:
    view, names, sentences = lab.view, lab.deck.names, []
    if not lab.case.moves or view["phase"] == "over" or lab.table.is_between_deals:
        return []
    if view["phase"] == "window" and view["asked"]:
        sentences.append(
            say(_("The chain waits for %(seats)s."), seats=listed(names[seat] for seat in view["asked"]))
        )
    if view.get("colour"):
        sentences.append(say(_("The colour is %(colour)s."), colour=word(view["colour"])))
    return sentences


def _actions(lab: Lab, *, full: bool) -> Json:
    case, is_open = lab.case, lab.view["phase"] == "window" and not lab.table.is_between_deals
    others = [
        (say(_OTHER_MOVES[offer.move["type"]], seat=lab.deck.names[seat]), write_line(seat, offer.move))
        for seat, offer in lab.other_offers()
        if offer.move["type"] in _OTHER_MOVES and not full
    ]
    names = lab.deck.names
    others += [
        (
            say(_CALLS[move["type"]], seat=names[seat], other=names.get(move.get("target", ""))),
            write_line(seat, move),
        )
        for seat, move in lab.calls()
        if not full
    ]
    return {
        "close": is_open and lab_url(lab.then(SETTLE)) + LATEST,
        "others": [(label, lab_url(lab.then(line)) + LATEST) for label, line in others],
        "undo": lab_url(replace(case, moves=case.moves[:-1])) + LATEST,
        "clear": lab_url(replace(case, moves=[])),
    }


def _set_up(lab: Lab) -> Json:
    seats, deck = len(lab.table.state.seats), lab.deck
    kept = ("v", *ADDRESS_KEYS, "option", "move")
    return {
        "hidden_fields": [(key, value) for key, value in lab_query(lab.case) if key in kept],
        "seats": seats,
        "seat_counts": sorted({*range(lab.variant.min_seats, lab.variant.max_seats + 1), seats}),
        "hand_sizes": range(1, MAX_HAND + 1),
        "days": [(day, word(day)) for day in WEEKDAYS if lab.has_weekday],
        "day": word(lab.case.weekday),
        "cards": [(card, deck.name(card)) for cards in deck.contents.kinds.values() for card in cards],
    }


def _question(lab: Lab) -> Json:
    moves = lab.other_offers()
    seat = moves[0][0]
    asked = table_with_texts(lab.table.view(seat)["table"], lab.deck.names)["question"]["text"]
    return {
        "question": f"{lab.deck.names[seat]}: {asked}",
        "forms": move_forms(lab, [offer for _seat, offer in moves], seat, QueryDict()),
        "hidden_fields": [*lab_query(lab.case), ("who", seat)],
    }


def _picker(lab: Lab) -> Json:
    seats = lab.table.state.seats_in()
    layable = {seat: lab.layable(seat) for seat in seats}
    return {
        "seats": [
            {"letter": seat, "name": lab.deck.names[seat], "cards": lab.view["seats"][seat]["cards"]}
            for seat in seats
        ],
        "likely": lab.likely_seat(),
        "trays": trays(lab.deck, layable),
    }


def trays(deck: Deck, layable: dict[str, set[str]]) -> list[Json]:
    """Return the deck in trays: the cards that are one of a kind, which most answers are, then the rest."""
    kinds = deck.contents.kinds
    single = [cards[0] for kind, cards in kinds.items() if cards == [kind]]
    coloured = [card for kind, cards in kinds.items() if cards != [kind] for card in cards]
    colours = list(dict.fromkeys(card.partition("-")[0] for card in coloured))
    coloured.sort(key=lambda card: colours.index(card.partition("-")[0]))
    return [
        {
            "columns": columns,
            "columns_on_a_phone": columns if columns <= _FINGERS_ACROSS else math.ceil(columns / 2),
            "cards": [
                {
                    "id": card,
                    "name": deck.name(card),
                    "goes": [seat for seat in layable if card in layable[seat]],
                }
                for card in cards
            ],
        }
        for cards, columns in ((single, 6), (coloured, min(10, len(coloured) // (len(colours) or 1))))
        if cards
    ]
