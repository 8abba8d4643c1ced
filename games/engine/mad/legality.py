"""Which cards a seat may lay with which verb. A refusal here never depends on another seat's cards."""

from collections.abc import Sequence

from msgspec.structs import replace

from games.engine.mad.action import Action
from games.engine.mad.answering import Answering, answering, reaches_a_banned_seat
from games.engine.mad.answers import answer_ways, same_kind_ways
from games.engine.mad.cards import BA, BEAST, DEFENCES, SPOILED_DAY, Card, is_special
from games.engine.mad.demands import blitz_colours
from games.engine.mad.game import Game
from games.engine.mad.leads import PLAIN, blitz_ways, turn_ways
from games.engine.mad.state import Duty, MadState, Status
from games.engine.mad.ways import ANY_COLOUR, Way
from games.engine.moves import CardId, OneOf, Seat

SIXES = 3

Verdict = list[Way] | str
"""At least one way, or the code of the refusal."""


def is_on_turn(state: MadState, seat: Seat) -> bool:
    return not state.window and not state.steps and (seat in state.openers or seat == state.turn)


def bound_action(game: Game) -> Action | None:
    """The action whose number the seat on turn must supply."""
    return game.reading.bound if game.state.chain and not game.state.window else None


def duty(game: Game) -> Duty | None:
    return game.state.duties[0] if game.state.duties and not game.state.chain else None


def demand(game: Game, seat: Seat) -> Status | None:
    """The Mach mal that this turn must serve. It waits under a ban and during a duty."""
    state = game.state
    if not state.statuses or state.chain or state.duties or state.status(seat, "ban"):
        return None
    return state.status(seat, "demand")


def closed_to(game: Game, seat: Seat, verb: str) -> str | None:
    """Why the seat can't use this verb with any card."""
    state = game.state
    if state.steps:
        return "question_open"
    if verb == "play":
        return "window_open" if state.window else None if is_on_turn(state, seat) else "not_your_turn"
    if verb == "defend":
        return _why_no_defence(game, seat)
    if not game.options.blitzing:
        return "no_blitzing"
    if not (state.window or state.late):
        return "blitzing_closed"
    if state.pile[-1].seat == seat and not state.last_call:
        return "own_card"
    if game.for_blitzing().state.is_barred(seat):
        return "barred" if state.is_barred(seat) else "still_holds"
    return None


def _why_no_defence(game: Game, seat: Seat) -> str | None:
    if not game.state.window:
        return "no_window"
    at = answering(game, seat)
    if at is None or not (at.is_hit() or at.may_restore()):
        return "not_hit"
    return "own_answer" if at.top.seat == seat else None


def faces(game: Game, card: CardId) -> Sequence[CardId]:
    """What a card can be laid as."""
    return [card] if card != BA or BA in game.spoiled else game.rules.faces_of_ba


def judge(game: Game, seat: Seat, verb: str, card: CardId, face: CardId, *, lapsed: bool = False) -> Verdict:
    """The ways to lay a card that the seat holds, given that the verb is open to it."""
    now = game.state
    if verb == "blitz":
        game = game.for_blitzing()
    state = game.state
    if state.statuses and state.status(seat, "ban") and is_special(face, game.spoiled, game.cards):
        return "banned" if now.status(seat, "ban") else "still_holds"
    if verb == "play":
        ways = _play(game, seat, card, face, lapsed)
    else:
        ways = _blitz(game, seat, face) if verb == "blitz" else _defend(game, seat, face)
    if isinstance(ways, str):
        return ways
    row = game.cards[face]
    if row.wild:
        ways = [each for way in ways for each in _with_wish(game, seat, face, way)]
    if verb == "blitz":
        owed = blitz_colours(game, seat, row, ways)
        ways = [each for way, colour in owed for each in _making(game, face, way, colour)]
    elif verb == "play" and state.statuses and not lapsed and (demanded := demand(game, seat)):
        ways = [each for way in ways for each in _making(game, face, way, demanded.colour)]
    return ways or "demanded_colour"


def _with_wish(game: Game, seat: Seat, face: CardId, way: Way) -> list[Way]:
    card = game.cards[face]
    wish = "named" if face in game.spoiled else card.wish
    if wish == "next":
        return [replace(way, wisher=game.state.others(seat)[0])]
    if wish == "green" or way.wisher is not None or "colour" in way.fields:
        return [way]
    if card.answer == "add" and way.head is not None and not game.options.potz_blitz_wishes:
        return [way]
    late = [replace(way, wisher=seat)] if wish == "named_or_late" else []
    return [way.needing("colour", ANY_COLOUR), *late]


def own_colour(game: Game, face: CardId) -> str | None:
    """The colour that a card sets without a `colour` key."""
    card = game.cards[face]
    return None if face in game.spoiled else "green" if card.wish == "green" else card.colour


def _making(game: Game, face: CardId, way: Way, colour: str | None) -> list[Way]:
    """The way, narrowed so that it leaves this colour, if any is called for."""
    if colour is None:
        return [way]
    if "colour" in way.fields:
        return [way.needing("colour", OneOf([colour]))]
    return [way] if way.wisher is None and (own_colour(game, face) or game.state.colour) == colour else []


def _play(game: Game, seat: Seat, card: CardId, face: CardId, lapsed: bool) -> Verdict:
    state = game.state
    if state.drew and card != state.drawn and not lapsed:
        return "only_drawn_card"
    if state.chain:
        return _factor(game, seat, face, game.reading.bound) or "number_wanted"
    if state.duties:
        owed = state.duties[0]
        if state.hands[seat].count(card) <= owed.returned.count(card):
            return "card_taken_back"
        if not game.cards[face].wild and own_colour(game, face) != owed.colour:
            return "duty_colour"
    elif not _fits(game, face):
        return "does_not_fit"
    return turn_ways(game, seat, face) or _lacks_a_victim(game, face) or "cannot_be_played"


def _lacks_a_victim(game: Game, face: CardId) -> str | None:
    """For a card that fits, and yet has no way of being laid."""
    return "no_victim" if game.cards[face].aim in ("target", "pair") else None


def _fits(game: Game, face: CardId) -> bool:
    state, card = game.state, game.cards[face]
    if card.wild:
        return True
    top = state.pile[-1]
    alike = card.kind == game.cards[top.face].kind if card.special else card.number == top.number
    if day := SPOILED_DAY if face in game.spoiled else card.day:
        return alike and state.weekday == day and not card.never_played
    return alike or state.colour in (card.colour, None)


def _factor(game: Game, seat: Seat, face: CardId, action: Action | None) -> list[Way]:
    card = game.cards[face]
    if action is None or action.focus != "wanted" or card.special or card.day or face in game.spoiled:
        return []
    if action.bound and (action.bound.seat != seat or action.bound.colour not in (None, card.colour)):
        return []
    return [Way("factor", head=action.node.head)]


def _stops_the_end(game: Game, card: Card) -> bool:
    """Whether a card may still be laid when a Joker is about to end the game."""
    top = game.reading.top
    if card.effect == "revive":
        return True
    if top and top.kind == "revive":
        return False
    return card.answer == "reflect" or card.effect in ("undo", "recall", "spoil", "end")


def _why_the_end_stays(game: Game) -> str:
    top = game.reading.top
    return "only_madig" if top and top.kind == "revive" else "game_is_ending"


def _blitz(game: Game, seat: Seat, face: CardId) -> Verdict:
    state, card, reading = game.state, game.cards[face], game.reading
    if state.last_call and card.effect != "revive":
        return "only_madig"
    # A card that ends the game may defend against its own kind, but never starts a second ending.
    if reading.ender and (not _stops_the_end(game, card) or (card.blitz and card.effect == "end")):
        return _why_the_end_stays(game)
    ways: list[Way] = []
    if face in game.spoiled:
        pass
    elif not card.special:
        ways = _factor(game, seat, face, reading.top) or _factor(game, seat, face, reading.bound)
        if not ways and _is_blitzable_number(game, face):
            ways = [Way("number")]
    elif card.blitz:
        ways = blitz_ways(game, seat, card) if _fits(game, face) else []
    elif card.answer and card.answer not in DEFENCES and (at := answering(game, seat)):
        answers = answer_ways(at, card)
        if not (ways := _sparing_the_banned(at, answers)) and answers:
            return "victim_banned"
    if state.free and not reading.ender and (card.wild or own_colour(game, face) == state.free):
        return _on_free_colour(game, seat, face, ways) or _lacks_a_victim(game, face) or "cannot_be_blitzed"
    return ways or "cannot_be_blitzed"


def _on_free_colour(game: Game, seat: Seat, face: CardId, ways: list[Way]) -> list[Way]:
    """On Wüll einer a card goes with its action or plain, as on turn."""
    card = game.cards[face]
    if face in game.spoiled or card.effect == "undo":
        return turn_ways(game, seat, face)
    if card.never_played:
        return ways
    if ways:
        return ways + [PLAIN] * (card.optional and PLAIN not in ways)
    return [] if card.effect == "purge" and not card.new else turn_ways(game, seat, face)


def _is_blitzable_number(game: Game, face: CardId) -> bool:
    state = game.state
    card, top = game.cards[face], state.pile[-1]
    if face != BEAST:
        return card.colour is not None and (card.colour, card.number) == (top.colour, top.number)
    sixes, covered = 0, False
    for laid in reversed(state.pile):
        if not covered:
            if laid.number != 6:
                break
            sixes += 1
        covered = laid.raised
    return top.frees_beast or sixes >= SIXES


def _defend(game: Game, seat: Seat, face: CardId) -> Verdict:
    card, at = game.cards[face], answering(game, seat)
    if game.reading.ender and not _stops_the_end(game, card):
        return _why_the_end_stays(game)
    if at is None or not card.special or face in game.spoiled:
        return "no_defence"
    on_the_action = at.action.focus == "shares" and not at.may_restore() and not at.is_on_naming()
    if on_the_action and not game.cards[at.action.node.face].defensible:
        return "indefensible"
    if card.answer in DEFENCES:
        ways = answer_ways(at, card)
    elif card.effect == at.action.kind == "recall" and at.top is at.action.node and at.top.face == face:
        ways = blitz_ways(game, seat, card)
    else:
        ways = same_kind_ways(at, card)
    return (_sparing_the_banned(at, ways) or "victim_banned") if ways else "no_defence"


def _sparing_the_banned(at: Answering, ways: list[Way]) -> list[Way]:
    return [way for way in ways if not reaches_a_banned_seat(at, way)]
