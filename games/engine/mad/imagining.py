"""A position rebuilt from one seat's view, to try moves on. It holds nothing that the seat can't see."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from msgspec.structs import replace

from games.engine.mad.calls import catch
from games.engine.mad.laying import lay
from games.engine.mad.legality import judge
from games.engine.mad.piles import lying
from games.engine.mad.position import Position
from games.engine.mad.rules import Rules
from games.engine.mad.starting import uses_on_turn
from games.engine.mad.state import NOBODY, Link, MadState, Spoiled
from games.engine.mad.uses import Use
from games.engine.mad.view import MadTableJson
from games.engine.moves import CardId, Move, Seat
from games.engine.shapes import DIRECTIONS

UNKNOWN: CardId = ""
"""Stands for a card that the seat hasn't seen."""
Hands = Mapping[Seat, Sequence[CardId]]


def state_from_view(table: MadTableJson, hands: Hands, rules: Rules) -> MadState:
    """The state that a seat's `table` shows, with that seat on turn. A hand not in `hands` is empty.

    It has no colour, no chain, and no skips, bans or demands.
    """
    pile = [
        replace(lying(serial, laid["as"] or laid["card"], rules.cards), seat=laid["seat"] or NOBODY)
        for serial, laid in enumerate(table["pile"], 1)
    ]
    return MadState(
        secret="",
        seats=list(table["seats"]),
        dealer=table["dealer"],
        direction=table["direction"],
        hands={seat: list(hands.get(seat, ())) for seat in table["seats"]},
        stock=[UNKNOWN] * (table["stock"] + table["pile_size"] - len(pile)),
        pile=pile,
        serial=len(pile),
        today=table["weekday"],
        turn=table["you"] or NOBODY,
        out=table["out"] + table["resigned"],
        open=[seat for seat, shown in table["seats"].items() if shown["open"] is not None],
        spoiled=[Spoiled(face, None) for face in table["spoiled"]],
    )


class Imagined:
    """The position that a seat's `table` shows, with its chain open. `hands` is the seat's guess."""

    def __init__(self, table: MadTableJson, hands: Hands, rules: Rules) -> None:
        self.table = table
        self.position = position = Position(_before_the_chain(table, hands, rules), rules)
        # A view doesn't say what each card of the chain was judged to be, so they are laid again.
        for link in table["chain"]:
            face = {"as": link["as"]} if link["as"] else {}
            move = {"type": link["verb"], "cards": [link["card"]], **face, **link["keys"]}
            if not link["seat"]:
                _chain_from_top_number(position)
            elif link["verb"] == "catch":
                catch(position, link["seat"], str(link["keys"]["target"]))
            elif not try_laying(position, link["seat"], move):
                break
        position.state.colour, position.state.free = table["colour"], table["free"]

    def ready_for(self, move: Move) -> Position:
        """A copy of the position in which the seat can try this move."""
        position = _copy(self._for_blitzing if move["type"] == "blitz" else self.position)
        if move["type"] == "play" and len(openers := self.table["asked"]) > 1:
            # The first card of a game sets the direction.
            position.state.direction = DIRECTIONS[openers.index(position.state.turn)]
        return position

    @cached_property
    def _for_blitzing(self) -> Position:
        """The position with its last call, or with the number on top still open to a late blitz."""
        position, question = _copy(self.position), self.table["question"]
        state = position.state
        state.last_call = question["seats"] if question and question["kind"] == "last_call" else []
        if not state.chain and not state.last_call and state.pile[-1].number is not None:
            _chain_from_top_number(position)
        return position


def try_laying(position: Position, seat: Seat, move: Move) -> bool:
    """Lay a card that the real table has allowed. False if the imagined one can't take it."""
    face = move.get("as", move["cards"][0])
    if use := _use_meant(position, seat, move, face):
        lay(position, seat, move, face, use)
    return use is not None


def _before_the_chain(table: MadTableJson, hands: Hands, rules: Rules) -> MadState:
    """The state with the chain's cards back in their hands, and nothing spoiled that they would spoil."""
    state = state_from_view(table, hands, rules)
    cards = [link for link in table["chain"] if link["verb"] != "catch"]
    laid = [(seat, link["card"]) for link in cards if (seat := link["seat"])]
    for seat, card in laid:
        state.hands[seat].append(card)
    depth = sum(entry["amount"] for entry in table["forecast"] if entry["effect"] == "spoil")
    spoiling = [each.face for each in state.pile[-len(cards) - depth :]] if depth else []
    state.spoiled = [each for each in state.spoiled if each.face not in spoiling]
    state.serial = max(1, len(state.pile) - len(laid))
    # What the view doesn't show of the pile was put into the stock, even if it is part of a long chain.
    del state.stock[: state.serial + len(laid) - len(state.pile)]
    del state.pile[state.serial :]
    return state


def _chain_from_top_number(position: Position) -> None:
    top = position.state.pile[-1]
    position.state.chain = [Link(top.serial, top.seat, top.card, top.face, "play", "number", 0)]
    position.changed()


def _copy(position: Position) -> Position:
    """A copy of all that laying a card changes."""
    state = position.state
    hands = {seat: list(hand) for seat, hand in state.hands.items()}
    copy = replace(state, hands=hands, pile=list(state.pile), chain=list(state.chain), events=[])
    return Position(copy, position.rules)


def _use_meant(position: Position, seat: Seat, move: Move, face: CardId) -> Use | None:
    state, row, verb, (card,) = position.state, position.cards[face], move["type"], move["cards"]
    if row.effect == "undo" and face not in position.spoiled and verb != "defend":
        return Use("undo") if "unspoil" not in move or move["unspoil"] in position.spoiled else None
    if verb == "blitz" and not state.chain and row.effect == "revive" and not state.last_call:
        state.last_call = [each for each in state.seats_in() if not state.hands[each]]
    uses = judge(position, seat, verb, card, face)
    if isinstance(uses, str):
        # What it was laid on, such as Wüll einer or a raised number, has left no trace in the view.
        uses = [] if state.chain else uses_on_turn(position, seat, face) or [Use("number")]
        # Du Arsch names no victim as a blitz, so its use on turn would hit nobody.
        aimed = [use for use in uses if "target" in move or "target" not in use.fields]
        return next((use for use in aimed if use.plain == ("plain" in move)), None)
    return next((use for use in uses if use.offer(verb, card, face).takes(move)), None)
