"""What goes on what. The engine is asked: a card is put on top, and every seat is handed the whole deck."""

from dataclasses import dataclass

from msgspec.structs import replace

from games.engine import WEEKDAYS, AnyTable, Json, Offer, Seat, Variant
from games.engine.mad.cards import BA
from games.engine.moves import CardId
from games.formats.cases.format import Case, read_line, write_line
from games.formats.cases.position import set_up
from games.formats.cases.supply import apply_supplied
from games.formats.cases.trying import copy, filled, offers_with
from games.learn.rulebook.deck import kind_of
from games.learn.rulebook.examples import Example, face_of, play, role_of

HAND = 5
_ATTACK = "A play wollig target=B colour=red"


@dataclass(frozen=True)
class Pair:
    """One way in which a card goes on another."""

    upper: str
    beneath: str
    verb: str
    role: str
    pending: bool
    """Whether the card beneath has something still to happen."""
    keys: frozenset[str]
    case: Case

    @property
    def in_its_own_chain(self) -> bool:
        """Like a Wollig on the Verteidiger that answered a Wollig."""
        first = read_line(self.case.moves[0], self.case.seats.split()).move or {}
        return self.verb == "defend" and self.beneath != self.upper == kind_of(first["cards"][0])


@dataclass(frozen=True)
class OnTurn:
    days: tuple[str, ...]
    """Empty if the card is never played."""
    acts: bool
    """It can be more than a wish."""
    may_be_plain: bool
    keys: frozenset[str]


def blank(variant: Variant, *moves: str) -> Case:
    return Case(variant=variant.name, seats="A B C D", supply=HAND, moves=list(moves))


def lead_in(example: Example, kind: str) -> Case | None:
    """The example up to where this kind is first on top. For a situation, all of it."""
    moves = []
    for entry in (entry for entry in example.verdict.entries if entry.line):
        if entry.refusal:
            return None
        moves.append(entry.text)
        if kind_of(face_of(entry)) == kind:
            break
    return replace(example.case, moves=moves)


def own_example(variant: Variant, card: CardId) -> Example | None:
    """For a card of MAD that has no case: played on turn, or on an attack if that makes it do more."""
    found = []
    for pile, moves in (("red-3", []), (card, []), ("red-3", [_ATTACK])):
        opening = replace(blank(variant, *moves), pile=pile)
        table = play(replace(opening, settle=False), variant).verdict.table
        ways = [(seat, offer) for seat in table.state.seats for offer in offers_with(table, seat, [card])]
        for seat, offer in ways[:1]:
            line = write_line(seat, filled(offer, seat))
            found.append(play(replace(opening, moves=[*moves, line]), variant))
    acting = (each for each in found if role_of(each.laying(card)) != "wish")
    return next(acting, found[0] if found else None)


def rank_example(variant: Variant, card: CardId, followers: list[Pair]) -> Example:
    """For a card of Shithead that has no case: one card that doesn't go on it, and one that does."""
    case = followers[0].case if followers else blank(variant, f"A play {card}")
    misfits = [each for each in variant.deck if each not in {pair.upper for pair in followers}]
    tries = [f"!{_last_seat(case)} play {each}" for each in misfits[-1:]]
    return play(replace(case, moves=[case.moves[0], *tries, *case.moves[1:]], settle=True), variant)


def is_pending(table: Json) -> bool:
    """Whether the forecast in this view of a table hits anybody, whose defence a further card would seal."""
    return any(entry["hits"] for entry in table.get("forecast", ()))


def answers(variant: Variant, beneath: str, lead: Case) -> list[Pair]:
    """The first way of each kind, by each verb, to go on the last card of `lead`."""
    lead = replace(lead, settle=False)
    table = play(lead, variant).verdict.table
    pending = is_pending(table.view(None)["table"])
    cards = [card for card in variant.deck if card != BA]
    found: dict[tuple[str, str], Pair] = {}
    for seat in table.state.circle(_last_seat(lead)):
        for offer in offers_with(table, seat, cards):
            upper, verb = kind_of(offer.move["cards"][0]), offer.move["type"]
            if (upper, verb) not in found and (verb != "play" or variant.game == "shithead"):
                case = replace(lead, moves=[*lead.moves, write_line(seat, filled(offer, seat))])
                role = _role(table, seat, offer)
                found[upper, verb] = Pair(upper, beneath, verb, role, pending, frozenset(offer.fields), case)
    return list(found.values())


def _last_seat(case: Case) -> Seat:
    return case.moves[-1].split()[0] if case.moves else case.seats[-1]


def _role(table: AnyTable, seat: Seat, offer: Offer, **more: str) -> str:
    events = apply_supplied(copy(table), seat, filled(offer, seat) | more)
    return next((str(event.public["role"]) for event in events if event.type == "laid"), "")


def on_turn(variant: Variant, card: CardId) -> OnTurn:
    """How the card can be played where it fits best: on its own like, and as a last card."""
    tables = {day: set_up(replace(blank(variant), pile=card, weekday=day), variant) for day in WEEKDAYS}
    ways = {
        day: [offer for offer in offers_with(table, "A", [card], last=True) if offer.move["type"] == "play"]
        for day, table in tables.items()
    }
    days = tuple(day for day in WEEKDAYS if ways[day])
    offers = ways[days[0]] if days else []
    own = [offer for offer in offers if "as" not in offer.move]
    return OnTurn(
        days=days,
        acts=own != offers or any(_role(tables[days[0]], "A", offer, last="yes") != "wish" for offer in own),
        may_be_plain=any("plain" in offer.move for offer in own),
        keys=frozenset(key for offer in own for key in offer.fields) | ({"as"} if own != offers else set()),
    )
