"""The cases in each game's `examples/`, played under any variant."""

from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from msgspec.structs import replace

from games.engine import SEATS, Event, Move, Variant
from games.engine.moves import CardId
from games.formats.cases.format import Case, read_file, read_line, write_line
from games.formats.cases.referee import Entry, Verdict, judge


@dataclass(frozen=True)
class Example:
    case: Case
    verdict: Verdict

    @property
    def holds(self) -> bool:
        """Whether it came out under this variant as the case expects."""
        return not self.verdict.failures

    @property
    def plays(self) -> bool:
        """Whether the variant takes and refuses the moves as the case expects, whatever comes of them."""
        return all(as_expected(entry) for entry in self.verdict.entries)

    def laying(self, card: CardId) -> Entry:
        """Return the last move that lays this card, or another in its place."""
        return next(entry for entry in reversed(self.verdict.entries) if face_of(entry) == card)


@cache
def cases(game: str) -> dict[str, list[Case]]:
    """Return them by subject: a row, kind, situation or chapter. `och: 2` is a second case of `och`."""
    by_subject: dict[str, list[Case]] = {}
    for path in sorted((Path(__file__).parent / game / "examples").glob("*.toml")):
        for name, case in read_file(path).items():
            by_subject.setdefault(name.partition(":")[0], []).append(case)
    return by_subject


def as_expected(entry: Entry) -> bool:
    return entry.line is None or entry.line.expects_refusal == bool(entry.refusal)


def cards_in(case: Case) -> set[CardId]:
    return {card for text in case.moves for card in _cards_of_line(text)}


@lru_cache(maxsize=4096)  # The card-on-card page asks for a thousand lines, and splitting them is slow.
def _cards_of_line(text: str) -> tuple[CardId, ...]:
    return cards_of(read_line(text, list(SEATS)).move or {})


def cards_of(move: Move) -> tuple[CardId, ...]:
    return (*move.get("cards", ()), *([move["as"]] if "as" in move else ()))


def face_of(entry: Entry) -> CardId:
    """Return what the entry's card was laid as, or nothing if it lays none."""
    move = (entry.line and entry.line.move) or {}
    return str(move.get("as") or move.get("cards", [""])[0]) if move.get("type") != "choose" else ""


def role_in(events: list[Event]) -> str:
    """Return what the engine made of the card that a move laid, or nothing if it gave it no role."""
    return next((str(event.public["role"]) for event in events if event.type == "laid"), "")


def play(case: Case, variant: Variant) -> Example:
    """Play the case, lending the deck any card that it lacks and dropping keys that it has no use for."""
    rules = replace(variant, deck=dict.fromkeys(cards_in(case), 1) | variant.deck)
    while True:
        verdict = judge(case, rules)
        needless = (e for e in verdict.entries if e.refusal and e.refusal.code == "unexpected_key")
        entry = next(needless, None)
        if not (entry and entry.refusal and entry.line and entry.line.move):
            return Example(case, verdict)
        move = {key: value for key, value in entry.line.move.items() if key != entry.refusal.details["key"]}
        mended = write_line(entry.line.seat, move)
        case = replace(case, moves=[mended if text == entry.text else text for text in case.moves])
