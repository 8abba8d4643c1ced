"""What a move would lead to. It is tried on a table that is imagined from the view alone."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from msgspec.structs import replace

from games.bots.mad.knowledge import UNKNOWN, Knowledge
from games.engine.mad.forecast import forecast
from games.engine.mad.game import Game
from games.engine.mad.laying import lay
from games.engine.mad.leads import turn_ways
from games.engine.mad.legality import judge
from games.engine.mad.piles import lying, without
from games.engine.mad.state import MadState, Node, Spoiled
from games.engine.mad.ways import Way
from games.engine.moves import CardId, Move, Offer, Seat
from games.engine.shapes import DIRECTIONS


@dataclass(slots=True)
class Prospect:
    """The table if nobody else answers."""

    forecast: list[Any]
    hand: list[CardId]
    pile: list[CardId]
    spoiled: list[CardId]
    colour: str | None
    after: Seat
    """Play goes on after this seat."""


class Foresight:
    def __init__(self, known: Knowledge) -> None:
        self.known, self.table = known, known.table

    def as_it_stands(self) -> Prospect:
        """If the seat does nothing, or passes."""
        known, table = self.known, self.table
        if table["chain"]:
            after = table["chain"][-1]["seat"] or table["dealer"]
        elif table["phase"] == "turn" and known.seat not in table["asked"]:
            after = known.circle(table["asked"][0])[-2]
        else:
            after = known.seat
        pile = [laid["card"] for laid in table["pile"]]
        return Prospect(table["forecast"], known.hand, pile, table["spoiled"], table["colour"], after)

    def after(self, move: Move) -> Prospect:
        """If the seat lays this card. Where that can't be imagined, the card changes no action."""
        known, (card,) = self.known, move["cards"]
        pile, hand = [*(laid["card"] for laid in self.table["pile"]), card], without(known.hand, [card])
        row = known.rows[move.get("as", card)]
        if not row.special and row.colour and not self.table["forecast"]:
            return Prospect([], hand, pile, self.table["spoiled"], row.colour, known.seat)
        game = _copy(self._late_table if move["type"] == "blitz" else self._table)
        if move["type"] == "play" and len(openers := self.table["asked"]) > 1:
            # The first card of a game sets the direction.
            game.state.direction = DIRECTIONS[openers.index(known.seat)]
        if _try(game, known.seat, move):
            entries, spoiled = forecast(game), game.spoiled
            if "cancel" in move and not game.state.chain[-1].cancels:
                entries.append({"effect": "relieve", "seat": known.seat, "hits": [], "value": move["cancel"]})
        else:
            entries, spoiled = self.table["forecast"], self.table["spoiled"]
        colour = game.state.colour or self.table["colour"]
        return Prospect(entries, hand, pile, spoiled, colour, known.seat)

    @cached_property
    def _table(self) -> Game:
        """The view doesn't say what each card of the chain was judged to be, so they are laid again."""
        game, table = self._before_the_chain(), self.table
        for node in table["chain"]:
            face = {"as": node["as"]} if node["as"] else {}
            move = {"type": node["verb"], "cards": [node["card"]], **face, **node["keys"]}
            if not node["seat"]:
                _reopen(game)
            elif not _try(game, node["seat"], move):
                break
        game.state.colour, game.state.free = table["colour"], table["free"]
        return game

    @cached_property
    def _late_table(self) -> Game:
        """After its window, a number can still be answered."""
        game, question = _copy(self._table), self.table["question"] or {}
        game.state.last_call = question["seats"] if question.get("kind") == "last_call" else []
        if not game.state.chain and not game.state.last_call and game.state.pile[-1].number is not None:
            _reopen(game)
        return game

    def _before_the_chain(self) -> Game:
        """With no bans or demands: the offers have already heeded those."""
        known, table = self.known, self.table
        chain = [node for node in table["chain"] if node["seat"]]
        below = table["pile"][: max(1, len(table["pile"]) - len(chain))]
        pile = [
            replace(lying(serial, laid["as"] or laid["card"], known.rows), seat=laid["seat"] or "")
            for serial, laid in enumerate(below, 1)
        ]
        hands = {seat: list(known.hands.get(seat, ())) for seat in table["seats"]}
        for node in chain:
            hands[node["seat"]].append(node["card"])
        state = MadState(
            secret="",
            seats=list(table["seats"]),
            dealer=table["dealer"],
            direction=table["direction"],
            hands=hands,
            stock=[UNKNOWN] * (table["stock"] + table["pile_size"] - len(table["pile"])),
            pile=pile,
            serial=len(pile),
            colour=None,
            today=table["weekday"],
            turn=known.seat,
            out=table["out"] + table["resigned"],
            open=[seat for seat, shown in table["seats"].items() if shown["open"] is not None],
            spoiled=[Spoiled(face, None) for face in self._spoiled_before()],
        )
        return Game(state, known.variant.mad_rules())

    def _spoiled_before(self) -> list[CardId]:
        """The view also counts the kinds that the open chain is about to spoil."""
        table = self.table
        depth = sum(entry["amount"] for entry in table["forecast"] if entry["effect"] == "spoil")
        reached = table["pile"][-len(table["chain"]) - depth :] if depth else []
        return [face for face in table["spoiled"] if all(face != (at["as"] or at["card"]) for at in reached)]


def _reopen(game: Game) -> None:
    """Make a chain of the number that lies on top."""
    top = game.state.pile[-1]
    game.state.chain = [Node(top.serial, top.seat, top.card, top.face, "play", "number", 0)]
    game.changed()


def _copy(game: Game) -> Game:
    state = game.state
    hands = {seat: list(hand) for seat, hand in state.hands.items()}
    copy = replace(state, hands=hands, pile=list(state.pile), chain=list(state.chain), events=[])
    return Game(copy, game.rules)


def _try(game: Game, seat: Seat, move: Move) -> bool:
    """Lay a card that the real table has allowed. False if the imagined one finds no way to."""
    face = move.get("as", move["cards"][0])
    way = _way(game, seat, move, face)
    if way:
        lay(game, seat, move, face, way)
    return way is not None


def _way(game: Game, seat: Seat, move: Move, face: CardId) -> Way | None:
    state, row = game.state, game.cards[face]
    if row.effect == "undo" and face not in game.spoiled and move["type"] != "defend":
        return Way("undo") if "unspoil" not in move or move["unspoil"] in game.spoiled else None
    verb = move["type"]
    if verb == "blitz" and not state.chain and row.effect == "revive" and not state.last_call:
        state.last_call = [each for each in state.seats_in() if not state.hands[each]]
    ways = judge(game, seat, verb, move["cards"][0], face)
    if isinstance(ways, str):
        # What it was laid on, such as Wüll einer or a raised number, has left no trace in the view.
        ways = [] if state.chain else turn_ways(game, seat, face) or [Way("number")]
        return next((way for way in ways if way.plain == ("plain" in move)), None)
    fixed: Move = {key: move[key] for key in ("type", "cards", "as") if key in move}
    offers = (Offer(fixed | {"plain": "yes"} if way.plain else fixed, way.fields) for way in ways)
    return next((way for way, offer in zip(ways, offers, strict=True) if offer.takes(move)), None)
