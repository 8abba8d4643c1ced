"""Checking a record: the secret, each shuffle, and the way of each card. The rules aren't checked."""

from dataclasses import dataclass

from games.engine import Event, Json, Seat, secret_hash
from games.engine.chance import Stream
from games.formats.records.facts import Facts, Fault, facts_of, quoted
from games.formats.records.record import Record
from games.formats.records.tracker import CardTracker

_DEALER_STREAM = 2**64 - 1
_DEALS_AS = {"loser": "{} deals as the loser of game {}", "newcomer": "{} deals as a newcomer after game {}"}
_IN_TURN = "{} deals in turn, as a season has seated them"


@dataclass
class Verdict:
    fault: str | None = None
    move: int | None = None
    """The first move at fault. None if the fault lies in no move."""
    shuffles: int = 0
    dealer: str | None = None
    """Why the dealer doesn't follow from the secret, if they were chosen. One record can't prove it."""


def verify(record: Record, noted_hash: str | None = None) -> Verdict:
    """Check a record, and stop at its first fault.

    `noted_hash` is what a player saw at the start. Without it the record vouches for its own hash.
    """
    actual = secret_hash(record.secret)
    if actual != record.secret_hash.lower():
        return Verdict(f"The secret's hash is {actual}, not the record's {record.secret_hash}.")
    if noted_hash and actual != noted_hash.lower():
        return Verdict(f"The secret's hash is {actual}, not the {noted_hash} that you noted.")
    audit = _Audit(record)
    for seq, move in enumerate(record.moves, 1):
        try:
            if move.seq != seq:
                raise Fault(f"It is missing: move {move.seq} stands in its place")
            audit.check_move(move.events, first=seq == 1)
        except Fault as fault:
            return Verdict(f"{fault}.", seq, audit.shuffles)
    if not audit.ended:
        return Verdict(
            "It is missing: the record stops before the end.", len(record.moves) + 1, audit.shuffles
        )
    return Verdict(shuffles=audit.shuffles, dealer=audit.dealer)


class _Audit:
    def __init__(self, record: Record) -> None:
        self.shuffles = 0
        self.ended = False
        self.dealer: str | None = None
        self._record = record
        self._seats = [sitter.seat for sitter in record.seats]
        self._tracker = CardTracker(record.deck(), self._seats)
        self._counter = 0
        """The next shuffle's counter, unless chance was used for something else."""
        self._other_chances = 0
        """How often that can have happened since the last shuffle."""
        self._asked: Facts | None = None
        self._timed_out = False
        self._may_shuffle_deck = True
        self._is_match = bool(record.variant.get("options", {}).get("target_score"))
        self._is_between_deals = False
        self._scores = dict.fromkeys(self._seats, 0)
        self._resigned: list[Seat | None] = []

    def check_move(self, events: list[Event], *, first: bool) -> None:
        if not events:
            raise Fault("It has no event")
        self._timed_out = False
        if first:
            self._check_start(events)
        for number, event in enumerate(events, 1):
            try:
                if self.ended:
                    raise Fault("it comes after the end")
                if not first and event.type == "started":
                    raise Fault("the game has started already")
                self._allow_for_chance(event)
                if event.type == "shuffled":
                    self._check_shuffle(facts_of(event))
                self._tracker.follow(event)
                self._check_match(event, events[number:])
                if event.type == "ended":
                    self._check_end(event)
            except Fault as fault:
                raise Fault(f"In event {number}, {quoted(event.type)}, {fault}") from fault
        self._tracker.end_move()

    def _check_start(self, events: list[Event]) -> None:
        record = self._record
        opening = [event.type for event in events[:2]]
        if opening != ["started", "shuffled"] or events[1].public.get("what") != "deck":
            raise Fault("It doesn't begin with the start and the shuffle of the deck")
        if events[0].public.get("secret_hash") != record.secret_hash.lower():
            raise Fault("The hash published at the start isn't that of the secret")
        self._check_dealer(events[0].public)
        self._check_hands(events)

    def _check_hands(self, events: list[Event]) -> None:
        seats = [seat for seat in self._seats if seat not in self._resigned]
        deals = [facts_of(event) for event in events if event.type == "dealt"]
        sizes = {(len(deal.cards), len(deal.down)) for deal in deals}
        if [deal.seat for deal in deals] != seats or len(sizes) != 1:
            raise Fault("The seats aren't dealt equal hands in the order A, B, …")

    def _check_dealer(self, start: Json) -> None:
        seats, dealer = self._seats, start.get("dealer")
        if "deals_as" not in start:
            by_lot = seats[Stream(self._record.secret, _DEALER_STREAM).randrange(len(seats))]
            if dealer != by_lot:
                raise Fault(f"The secret makes {by_lot} the dealer")
            return
        reason, previous = start["deals_as"], start.get("previous_game")
        if reason == "turn":
            if dealer != seats[0]:
                raise Fault("In a season the first seat deals")
            self.dealer = _IN_TURN.format(dealer)
            return
        if reason not in tuple(_DEALS_AS) or type(previous) is not int or not 0 < previous < self._record.id:
            raise Fault("A series chooses its dealer as the loser of an earlier game, or as a newcomer")
        if dealer not in seats:
            raise Fault("The dealer has no seat")
        self.dealer = _DEALS_AS[reason].format(dealer, previous)

    def _check_match(self, event: Event, following: list[Event]) -> None:
        """Check that the scores add up, and that the deck is dealt anew only once after a deal's end."""
        facts = facts_of(event) if event.type in ("resigned", "deal_ended") else None
        if facts and event.type == "resigned":
            self._resigned.append(facts.seat)
        elif facts:
            self._scores = {seat: score + facts.scored.get(seat, 0) for seat, score in self._scores.items()}
            if not self._is_match or self._is_between_deals or event.public.get("scores") != self._scores:
                raise Fault("it doesn't follow from the deals before")
            self._is_between_deals, self._asked = True, None
        elif event.type == "deal_began":
            if not self._is_between_deals:
                raise Fault("no deal has ended")
            if not following or following[0].type != "shuffled" or following[0].public.get("what") != "deck":
                raise Fault("the deck isn't shuffled next")
            self._check_hands(following)
            self._is_between_deals, self._may_shuffle_deck = False, True
        elif event.type == "ended" and self._is_match and event.public.get("points") != self._scores:
            raise Fault("its points aren't the scores of the deals")

    def _check_shuffle(self, facts: Facts) -> None:
        # A counter of its own choice would let a server try shuffles until it liked one.
        least, most = self._counter, self._counter + self._other_chances
        if not least <= facts.counter <= most:
            expected = least if least == most else f"{least} to {most}"
            raise Fault(f"the counter is {facts.counter}, where the events allow {expected}")
        if facts.what == "deck" and not self._may_shuffle_deck:
            raise Fault("the deck has been shuffled already")
        self._may_shuffle_deck = False
        if Stream(self._record.secret, facts.counter).shuffled(sorted(facts.cards)) != facts.cards:
            raise Fault("the order doesn't follow from the secret")
        self._counter, self._other_chances = facts.counter + 1, 0
        self.shuffles += 1

    def _allow_for_chance(self, event: Event) -> None:
        """Count the time-outs, blind draws and lots, which take a counter that no event names."""
        match event.type:
            case "timed_out":
                self._timed_out = True
            case "laid" | "chose" | "played" | "picked_up" | "gambled" | "flipped":
                self._other_chances += self._timed_out
            case "asked":
                self._asked = facts_of(event)
            case "turn":
                self._asked = None
            case "gave":
                self._other_chances += not self._has_chosen(facts_of(event).giver)
            case "got_odd_card" | "lot":
                self._other_chances += 1
            case "broke_tie" if not facts_of(event).drawn:
                self._other_chances += 1
            case "resigned" if self._asked:
                # Blind draws that were made for the open question can now lead to no card at all.
                self._other_chances += 2 * len(self._seats)
                self._asked.kind = ""

    def _has_chosen(self, giver: Seat | None) -> bool:
        """Return whether the giver alone was asked which cards to give. That holds for one gift."""
        asked = self._asked
        if not asked or (asked.kind, asked.seats) != ("give", [giver]):
            return False
        asked.kind = ""
        return True

    def _check_end(self, event: Event) -> None:
        if event.public != self._record.result:
            raise Fault("it doesn't agree with the record's result")
        self.ended = True
