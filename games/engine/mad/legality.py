"""Which cards a seat may lay with which verb. A refusal here never depends on another seat's cards."""

from collections.abc import Sequence

from msgspec.structs import replace

from games.engine.mad.answers import same_kind
from games.engine.mad.answers.answering import answering, defending
from games.engine.mad.answers.x_mal import as_its_number
from games.engine.mad.cards import BA, BEAST, DEFENCES, SPOILED_DAY, Card, is_special
from games.engine.mad.demands import blitz_colours
from games.engine.mad.limits import LONGEST_CHAIN, MOST_SHARES
from games.engine.mad.position import Position
from games.engine.mad.starting import uses_as_blitz, uses_of_a_number, uses_on_turn
from games.engine.mad.state import Duty, MadState, Status
from games.engine.mad.uses import ANY_COLOUR, PLAIN, Use
from games.engine.mad.vocabulary import ANSWERS
from games.engine.moves import CardId, OneOf, Seat

SIXES = 3

Verdict = list[Use] | str
"""At least one use, or the code of the refusal."""


def is_on_turn(state: MadState, seat: Seat) -> bool:
    return not state.window and not state.steps and (seat in state.openers or seat == state.turn)


def duty(position: Position) -> Duty | None:
    return position.state.duties[0] if position.state.duties and not position.state.chain else None


def demand(position: Position, seat: Seat) -> Status | None:
    """The Mach mal that this turn must serve. It waits under a ban and during a duty."""
    state = position.state
    if not state.statuses or state.chain or state.duties or state.status(seat, "ban"):
        return None
    return state.status(seat, "demand")


def closed_to(position: Position, seat: Seat, verb: str) -> str | None:
    """The code of the refusal if the seat can't use this verb with any card."""
    state = position.state
    if state.steps:
        return "question_open"
    if verb == "play":
        return "window_open" if state.window else None if is_on_turn(state, seat) else "not_your_turn"
    if len((state.rewind or state).chain) >= LONGEST_CHAIN or position.reading.shares >= MOST_SHARES:
        return "chain_full"
    if verb == "defend":
        return _why_no_defence(position, seat)
    if not position.options.blitzing:
        return "no_blitzing"
    if not (state.window or state.late):
        return "blitzing_closed"
    if state.catch_on_top:
        if state.chain[-1].seat == seat:
            return "own_catch"
    elif state.pile[-1].seat == seat and not state.last_call:
        return "own_card"
    if position.for_blitzing().state.is_barred(seat):
        return "barred" if state.is_barred(seat) else "still_holds"
    return None


def _why_no_defence(position: Position, seat: Seat) -> str | None:
    if not position.state.window:
        return "no_window"
    me = defending(position, seat)
    if me is None or not (me.is_hit() or me.may_restore()):
        return "not_hit"
    return "own_answer" if me.top.seat == seat else None


def faces(position: Position, card: CardId) -> Sequence[CardId]:
    """What a card can be laid as."""
    return [card] if card != BA or BA in position.spoiled else position.rules.faces_of_ba


def judge(
    position: Position, seat: Seat, verb: str, card: CardId, face: CardId, *, lapsed: bool = False
) -> Verdict:
    """The uses of a card that the seat holds, or the code of the refusal. The verb must be open to it."""
    now = position.state
    if verb == "blitz":
        position = position.for_blitzing()
    state = position.state
    if state.statuses and state.status(seat, "ban") and is_special(face, position.spoiled, position.cards):
        return "banned" if now.status(seat, "ban") else "still_holds"
    if verb == "play":
        uses = _play(position, seat, card, face, lapsed)
    else:
        uses = _blitz(position, seat, face) if verb == "blitz" else _defend(position, seat, face)
    if isinstance(uses, str):
        return uses
    row = position.cards[face]
    if row.wild:
        uses = [each for use in uses for each in _with_wish(position, seat, face, use)]
    if verb == "blitz":
        owed = blitz_colours(position, seat, row, uses)
        uses = [each for use, colour in owed for each in _making(position, face, use, colour)]
    elif verb == "play" and state.statuses and not lapsed and (demanded := demand(position, seat)):
        uses = [each for use in uses for each in _making(position, face, use, demanded.colour)]
    return uses or "demanded_colour"


def _with_wish(position: Position, seat: Seat, face: CardId, use: Use) -> list[Use]:
    card = position.cards[face]
    wish = "named" if face in position.spoiled else card.wish
    if wish == "next":
        return [replace(use, wisher=position.state.others(seat)[0])]
    if wish == "green" or use.wisher is not None or "colour" in use.fields:
        return [use]
    if card.answer == "potz-blitz" and use.head is not None and not position.options.potz_blitz_wishes:
        return [use]
    late = [replace(use, wisher=seat)] if wish == "named_or_late" else []
    return [use.needing("colour", ANY_COLOUR), *late]


def own_colour(position: Position, face: CardId) -> str | None:
    """The colour that a card sets without a `colour` key."""
    card = position.cards[face]
    return None if face in position.spoiled else "green" if card.wish == "green" else card.colour


def _making(position: Position, face: CardId, use: Use, colour: str | None) -> list[Use]:
    """The use, narrowed so that it leaves this colour, if any is called for."""
    if colour is None:
        return [use]
    if "colour" in use.fields:
        return [use.needing("colour", OneOf([colour]))]
    left = own_colour(position, face) or position.state.colour
    return [use] if use.wisher is None and left == colour else []


def _play(position: Position, seat: Seat, card: CardId, face: CardId, lapsed: bool) -> Verdict:
    state = position.state
    if state.drew and card != state.drawn and not lapsed:
        return "only_drawn_card"
    if state.chain:
        return as_its_number(position, seat, face, position.reading.bound_action) or "number_wanted"
    if state.duties:
        owed = state.duties[0]
        if state.hands[seat].count(card) <= owed.returned.count(card):
            return "card_taken_back"
        if not position.cards[face].wild and own_colour(position, face) != owed.colour:
            return "duty_colour"
    elif not _fits(position, face):
        return "does_not_fit"
    return uses_on_turn(position, seat, face) or _lacks_a_victim(position, face) or "cannot_be_played"


def _lacks_a_victim(position: Position, face: CardId) -> str | None:
    """The refusal for a card that fits and has no use, if it is one that names a seat."""
    return "no_victim" if position.cards[face].aim in ("target", "pair") else None


def _fits(position: Position, face: CardId) -> bool:
    state, card = position.state, position.cards[face]
    if card.wild:
        return True
    top = state.pile[-1]
    alike = card.kind == position.cards[top.face].kind if card.special else card.number == top.number
    if day := SPOILED_DAY if face in position.spoiled else card.day:
        return alike and state.weekday == day and not card.never_played
    return alike or state.colour in (card.colour, None)


def _why_the_end_stays(position: Position, card: Card, verb: str) -> str | None:
    """The code of the refusal if the card can't be laid while a Joker is about to end the game."""
    top = position.reading.top
    if card.effect == "revive":
        return None
    if top and top.kind == "revive":
        return "only_madig"
    # A card that ends the game may defend against its own kind, but never starts a second ending.
    own_kind = card.effect == "end" and not (card.blitz and verb == "blitz")
    stops = own_kind or card.answer == "verteidiger" or card.effect in ("undo", "recall", "spoil")
    return None if stops else "game_is_ending"


def _blitz(position: Position, seat: Seat, face: CardId) -> Verdict:
    state, card, reading = position.state, position.cards[face], position.reading
    if state.last_call and card.effect != "revive":
        return "only_madig"
    if reading.ender and (code := _why_the_end_stays(position, card, "blitz")):
        return code
    uses: list[Use] = []
    if face in position.spoiled:
        pass
    elif not card.special:
        uses = as_its_number(position, seat, face, reading.top)
        uses = uses or as_its_number(position, seat, face, reading.bound_action)
        if not uses and not state.catch_on_top and _is_blitzable_number(position, face):
            uses = uses_of_a_number(position, seat, card)
    elif card.blitz:
        uses = uses_as_blitz(position, seat, card) if _fits(position, face) else []
    elif card.answer and card.answer not in DEFENCES and (me := answering(position, seat)):
        answers = ANSWERS[card.answer].uses(me)
        if not (uses := list(filter(me.spares_the_banned, answers))) and answers:
            return "victim_banned"
    if state.free and not reading.ender and (card.wild or own_colour(position, face) == state.free):
        uses = _on_free_colour(position, seat, face, uses)
        return uses or _lacks_a_victim(position, face) or "cannot_be_blitzed"
    return uses or "cannot_be_blitzed"


def _on_free_colour(position: Position, seat: Seat, face: CardId, uses: list[Use]) -> list[Use]:
    """The uses of a card that is blitzed on Wüll einer: with its action or plain, as on turn."""
    card = position.cards[face]
    if face in position.spoiled or card.effect == "undo":
        return uses_on_turn(position, seat, face)
    if card.never_played:
        return uses
    if uses:
        return uses + [PLAIN] * (card.optional and PLAIN not in uses)
    return [] if card.effect == "purge" and not card.new else uses_on_turn(position, seat, face)


def _is_blitzable_number(position: Position, face: CardId) -> bool:
    """Whether it is the same as the top card, or is 666 on three sixes. A raised number counts once."""
    state = position.state
    card, top = position.cards[face], state.pile[-1]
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


def _defend(position: Position, seat: Seat, face: CardId) -> Verdict:
    card, me = position.cards[face], defending(position, seat)
    if position.reading.ender and (code := _why_the_end_stays(position, card, "defend")):
        return code
    if me is None or face not in position.rules.defences or face in position.spoiled:
        return "no_defence"
    on_the_action = me.action.subject == "shares" and not me.may_restore() and not me.is_on_naming()
    if on_the_action and not position.cards[me.action.link.face].defensible:
        return "indefensible"
    if card.answer in DEFENCES:
        uses = ANSWERS[card.answer].uses(me)
    elif card.effect == me.action.kind == "recall" and me.top is me.action.link and me.top.face == face:
        uses = uses_as_blitz(position, seat, card)
    else:
        uses = same_kind.uses(me, card)
    return (list(filter(me.spares_the_banned, uses)) or "victim_banned") if uses else "no_defence"
