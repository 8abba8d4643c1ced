"""What must hold after every drill. Each check takes the ledger, and yields a sentence for each fault."""

from collections import defaultdict
from itertools import zip_longest

from games.formats.records.record import BadRecord, read
from games.formats.records.verify import verify
from tools.drills.replaying import Mismatch, replay

ENDINGS_BY_THE_RULES = ("out", "count", "stalemate", "max_turns")


def each_move_counts_once(ledger):
    rows = defaultdict(list)
    for game in ledger.games.values():
        for move in game.moves:
            if move.cause == "player":
                rows[game.id, move.seat, move.key].append(move)
    for attempt in ledger.attempts:
        found = rows.pop((attempt.game, attempt.seat, attempt.key), [])
        if fault := _fault_of(attempt, found):
            yield f"Game {attempt.game}: {attempt.seat}'s move {attempt.body} {fault}."
    for (game_id, seat, _key), found in rows.items():
        yield f"Game {game_id}: move {found[0].seq} is {seat}'s, who never sent it."


def _fault_of(attempt, found):
    if not attempt.answers:
        return "was never answered"
    if not attempt.acknowledged:
        return found and f"was refused with {attempt.answers[0]}, yet is stored as move {found[0].seq}"
    if not found:
        return "was acknowledged, and is lost"
    if len(found) > 1:
        return f"is doubled, as moves {[move.seq for move in found]}"
    if found[0].sent != attempt.body:
        return f"is stored as {found[0].sent}"
    if any(isinstance(answer, str) or answer < found[0].seq for answer in attempt.answers):
        return f"is move {found[0].seq}, but was answered with {attempt.answers}"
    return None


def seqs_have_no_gaps(ledger):
    for game in ledger.games.values():
        if gap := _first_gap([move.seq for move in game.moves], game.seq):
            yield f"Game {game.id}: the database has {gap}."


def moves_follow_from_rules_and_clocks(ledger):
    for game in ledger.games.values():
        try:
            replay(game)
        except Mismatch as mismatch:
            yield f"Game {game.id}: {mismatch}."


def games_end_properly(ledger):
    for game_id in ledger.hashes:
        game = ledger.games.get(game_id)
        if not game:
            yield f"Game {game_id} was dealt, and is gone."
        elif not game.result:
            yield f"Game {game_id} hasn't ended. It stands at move {game.seq}, of {game.moves[-1].time}."
        elif game.result["ending"] not in ENDINGS_BY_THE_RULES:
            yield f"Game {game_id} ended as {game.result['ending']}."


def records_verify(ledger):
    for game in ledger.games.values():
        if game.result:
            try:
                fault = verify(read(game.record), ledger.hashes[game.id]).fault
            except BadRecord as error:
                fault = error
            if fault:
                yield f"Game {game.id}: its record fails. {fault}"


def clients_caught_up(ledger):
    for receipt in ledger.receipts:
        if game := ledger.games.get(receipt.game):
            who = f"Game {game.id}: {receipt.name}"
            if gap := _first_gap([seq for seq, _events in receipt.moves], game.seq):
                yield f"{who} got {gap}."
            elif [event for _seq, events in receipt.moves for event in events] != receipt.true_events:
                yield f"{who} got other events than the server has."
            ours, theirs = _lasting(receipt.view), _lasting(receipt.true_view)
            if keys := [key for key in ours | theirs if ours.get(key) != theirs.get(key)]:
                yield f"{who} has a last view that differs from the server's in {', '.join(keys)}."


def _first_gap(seqs, last):
    for found, wanted in zip_longest(seqs, range(1, last + 1)):
        if found != wanted:
            return f"{_named(found)} where {_named(wanted)} belongs"
    return None


def _named(seq):
    return "no move" if seq is None else f"move {seq}"


def _lasting(view):
    """Return a view without what changes by itself, or as the clients leave."""
    if not view:
        return {}
    return view | {"now": None, "seats": [seat | {"online": None} for seat in view["seats"]]}


CHECKS = (
    games_end_properly,
    each_move_counts_once,
    seqs_have_no_gaps,
    moves_follow_from_rules_and_clocks,
    records_verify,
    clients_caught_up,
)


def faults(ledger):
    return [fault for check in CHECKS for fault in check(ledger)]
