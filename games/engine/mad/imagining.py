"""A game rebuilt from one seat's view, to try moves on. It holds nothing that the seat can't see."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from msgspec.structs import replace

from games.engine.mad.game import Game
from games.engine.mad.laying import lay
from games.engine.mad.leads import turn_ways
from games.engine.mad.legality import judge
from games.engine.mad.piles import lying
from games.engine.mad.rules import Rules
from games.engine.mad.state import NOBODY, MadState, Node, Spoiled
from games.engine.mad.view import MadTableJson
from games.engine.mad.ways import Way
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
        colour=None,
        today=table["weekday"],
        turn=table["you"] or NOBODY,
        out=table["out"] + table["resigned"],
        open=[seat for seat, shown in table["seats"].items() if shown["open"] is not None],
        spoiled=[Spoiled(face, None) for face in table["spoiled"]],
    )


class Imagined:
    """The game that a seat's `table` shows, with its chain open. `hands` is the seat's guess."""

    def __init__(self, table: MadTableJson, hands: Hands, rules: Rules) -> None:
        self.table = table
        self.game = game = Game(_before_the_chain(table, hands, rules), rules)
        # A view doesn't say what each card of the chain was judged to be, so they are laid again.
        for node in table["chain"]:
            face = {"as": node["as"]} if node["as"] else {}
            move = {"type": node["verb"], "cards": [node["card"]], **face, **node["keys"]}
            if not node["seat"]:
                _chain_from_top_number(game)
            elif not try_laying(game, node["seat"], move):
                break
        game.state.colour, game.state.free = table["colour"], table["free"]

    def ready_for(self, move: Move) -> Game:
        """A copy of the game in which the seat can try this move."""
        game = _copy(self._for_blitzing if move["type"] == "blitz" else self.game)
        if move["type"] == "play" and len(openers := self.table["asked"]) > 1:
            # The first card of a game sets the direction.
            game.state.direction = DIRECTIONS[openers.index(game.state.turn)]
        return game

    @cached_property
    def _for_blitzing(self) -> Game:
        """The game with its last call, or with the number on top still open to a late blitz."""
        game, question = _copy(self.game), self.table["question"]
        game.state.last_call = question["seats"] if question and question["kind"] == "last_call" else []
        if not game.state.chain and not game.state.last_call and game.state.pile[-1].number is not None:
            _chain_from_top_number(game)
        return game


def try_laying(game: Game, seat: Seat, move: Move) -> bool:
    """Lay a card that the real table has allowed. False if the imagined one can't take it."""
    face = move.get("as", move["cards"][0])
    way = _way_meant(game, seat, move, face)
    if way:
        lay(game, seat, move, face, way)
    return way is not None


def _before_the_chain(table: MadTableJson, hands: Hands, rules: Rules) -> MadState:
    """The state with the chain's cards back in their hands, and nothing spoiled that they would spoil."""
    state = state_from_view(table, hands, rules)
    laid = [(seat, node["card"]) for node in table["chain"] if (seat := node["seat"])]
    for seat, card in laid:
        state.hands[seat].append(card)
    depth = sum(entry["amount"] for entry in table["forecast"] if entry["effect"] == "spoil")
    spoiling = [each.face for each in state.pile[-len(table["chain"]) - depth :]] if depth else []
    state.spoiled = [each for each in state.spoiled if each.face not in spoiling]
    state.serial = max(1, len(state.pile) - len(laid))
    del state.pile[state.serial :]
    return state


def _chain_from_top_number(game: Game) -> None:
    top = game.state.pile[-1]
    game.state.chain = [Node(top.serial, top.seat, top.card, top.face, "play", "number", 0)]
    game.changed()


def _copy(game: Game) -> Game:
    """A copy of all that laying a card changes."""
    state = game.state
    hands = {seat: list(hand) for seat, hand in state.hands.items()}
    copy = replace(state, hands=hands, pile=list(state.pile), chain=list(state.chain), events=[])
    return Game(copy, game.rules)


def _way_meant(game: Game, seat: Seat, move: Move, face: CardId) -> Way | None:
    state, row, verb, (card,) = game.state, game.cards[face], move["type"], move["cards"]
    if row.effect == "undo" and face not in game.spoiled and verb != "defend":
        return Way("undo") if "unspoil" not in move or move["unspoil"] in game.spoiled else None
    if verb == "blitz" and not state.chain and row.effect == "revive" and not state.last_call:
        state.last_call = [each for each in state.seats_in() if not state.hands[each]]
    ways = judge(game, seat, verb, card, face)
    if isinstance(ways, str):
        # What it was laid on, such as Wüll einer or a raised number, has left no trace in the view.
        ways = [] if state.chain else turn_ways(game, seat, face) or [Way("number")]
        return next((way for way in ways if way.plain == ("plain" in move)), None)
    return next((way for way in ways if way.offer(verb, card, face).takes(move)), None)
