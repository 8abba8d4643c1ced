"""Why each card did what it did: its role in the engine, and the written rule for it on the card beneath."""

from django.utils.translation import gettext

from games.engine import Json, Move, Seat
from games.formats.cases.format import write_line
from games.formats.cases.referee import Entry
from games.learn.lab.bench import Bench
from games.learn.rulebook import stories
from games.learn.rulebook.book import Book, Row
from games.learn.rulebook.deck import NUMBER, Deck, is_number, kind_of
from games.learn.rulebook.examples import face_of, role_of
from games.learn.rulebook.links import Links, lab_url
from games.learn.rulebook.pairs import is_pending
from games.learn.rulebook.texts.roles import VERBS, tell_role
from games.learn.rulebook.texts.rows.rule import REFUSED

_FOR_THE_CARD_BENEATH = ("cannot_be_blitzed", "no_defence", "game_is_ending", "only_madig")
"""Other refusals are about the seat or the moment, which no card-on-card rule explains."""
_HAVE_A_RULE_AS_A_WISH = ("mib", "joker", "antijoker")


def explained(bench: Bench, deck: Deck, links: Links | None) -> list[Json]:
    """The steps of the story, each with its reasons. Without `links` nothing leads to the rulebook."""
    book, steps = Book(bench.table.variant), []
    beneath: Entry | None = None
    before: Json = {}
    for step in stories.tell(bench.verdict, deck):
        entry, told = step.entry, vars(step) | {"closes": step.closes}
        if step.card and entry.line and entry.line.move:
            told["card_page"] = links and links.card(face_of(entry))
            told["name"] = deck.name(face_of(entry))
            if role_of(entry) and entry.line.move["type"] != "play":
                told["did"] = tell_role(
                    role_of(entry), _lying_as(beneath) if beneath else "", pending=is_pending(before)
                )
            if beneath and (row := _row(book, entry, beneath)):
                told["rule"] = {
                    "upper": deck.name(row.upper),
                    "beneath": deck.name(row.beneath),
                    "text": gettext(row.rule.text),
                    "url": links and links.row(row.upper, row.beneath),
                }
        beneath, before = entry if role_of(entry) else beneath, entry.after
        steps.append(told)
    if bench.ends_refused and bench.variant.game == "mad":
        steps[-1]["refusals"] = _by_verb(bench, deck)
    return steps


def _row(book: Book, entry: Entry, beneath: Entry) -> Row | None:
    """Only a rule that speaks of what the engine really made of the card."""
    upper = kind_of(face_of(entry))
    row = book.row_for(upper, _lying_as(beneath))
    if not row and beneath.line and not beneath.after["seats"][beneath.line.seat]["cards"]:
        row = book.row_for(upper, "last-card")
    if not row or not row.holds:
        return None
    roles = row.rule.roles.split()
    if entry.refusal:
        explains = roles == [REFUSED] or (REFUSED in roles and entry.refusal.code in _FOR_THE_CARD_BENEATH)
        return row if explains else None
    return row if role_of(entry) in roles else None


def _lying_as(entry: Entry) -> str:
    """A card that was only a wish, or is spoiled, or is a Welche Seite between two, counts as another."""
    face, role = face_of(entry), role_of(entry)
    kind = kind_of(face)
    if role == "factor" and is_number(face):
        return role
    if role == "wish" and kind not in _HAVE_A_RULE_AS_A_WISH:
        return "zu-toll"
    return {"number": NUMBER, "skip": "du-nicht"}.get(role, kind)


def why_no_answer(bench: Bench, deck: Deck, seat: Seat, move: Move) -> list[Json]:
    """For a card that can only wait for its turn, though an attack is pending. Each reason has its link."""
    return [
        {
            "verb": gettext(VERBS[verb]),
            "why": stories.why_refused(refusal, deck),
            "url": lab_url(bench.then(write_line(seat, move | {"type": verb}))),
        }
        for verb, refusal in bench.refusals(seat, move).items()
    ]


def _by_verb(bench: Bench, deck: Deck) -> list[tuple[str, str]]:
    """If the card can't go in any way, the reason for each. Else the refusal of its own move says it all."""
    entry = bench.verdict.entries[-1]
    if not (face_of(entry) and entry.line and entry.line.move):
        return []
    refusals = bench.refusals(entry.line.seat, entry.line.move)
    if len(refusals) < len(VERBS) or len({refusal.code for refusal in refusals.values()}) == 1:
        return []
    if not bench.pending and refusals["defend"].code in ("not_hit", "no_window"):
        refusals = {verb: refusals[verb] for verb in ("play", "blitz")}
    return [(gettext(VERBS[verb]), stories.why_refused(refusal, deck)) for verb, refusal in refusals.items()]
