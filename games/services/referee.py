"""The referee for cases that players send. Nothing is stored."""

from django.conf import settings
from django.utils.translation import gettext as _

from games.engine import PRESETS, Json
from games.formats.cases.format import BadCase, Case, read_cases
from games.formats.cases.referee import Verdict, judge
from games.formats.records.facts import unsealed
from games.formats.toml import BadFile, parse
from games.problems import Problem, bad_request
from games.services import variants
from games.text.cards import new_card_names
from games.text.events import event_text
from games.text.refusals import refusal_text
from madsite.runtime import priority

MOST_CASES = 20
MOST_MOVES = 100
"""Of all cases together."""
LONGEST_LINE = 2000
"""Reading a line of TOML can take time by the square of its length."""


def judge_case(case: Json) -> list[Json]:
    """Play one case, given with the keys of a case file."""
    try:
        return _judge({"case": _without_nulls(case)}, "case")
    except BadCase as error:
        raise _unplayable(error, "case") from error


def judge_file(content: bytes) -> list[Json]:
    if max(map(len, content.splitlines()), default=0) > LONGEST_LINE:
        raise bad_request("toml", _("A line can have up to %d bytes.") % LONGEST_LINE)
    try:
        return _judge(parse(content, settings.MAX_MESSAGE_BYTES), "toml")
    except (BadCase, BadFile) as error:
        raise _unplayable(error, "toml") from error


def _without_nulls(case: Json) -> Json:
    """Drop the keys that are null. TOML has no null, so it can only mean that a key is left out."""
    return {
        key: _without_nulls(value) if isinstance(value, dict) else value
        for key, value in case.items()
        if value is not None
    }


def _unplayable(error: ValueError, field: str) -> Problem:
    return Problem("bad_case", _("The referee can't play this: %s") % str(error)[:500], field=field)


def _judge(sections: Json, field: str) -> list[Json]:
    if len(sections) <= MOST_CASES + 1:  # One may be the defaults.
        cases = read_cases(sections)
        if len(cases) <= MOST_CASES and sum(len(case.moves) for case in cases.values()) <= MOST_MOVES:
            return [_answer(name, _verdict(name, case)) for name, case in cases.items()]
    text = _("The referee takes up to %(cases)d cases at once, with %(moves)d moves in all.")
    raise bad_request(field, text % {"cases": MOST_CASES, "moves": MOST_MOVES})


def _verdict(name: str, case: Case) -> Verdict:
    priority.give_way()
    stored = None if case.variant in PRESETS else variants.find(case.variant)
    try:
        return judge(case, stored.rules if stored else None, pause=priority.give_way)
    except BadCase as error:
        raise BadCase(f"case {name!r}: {error}") from error


def _answer(name: str, verdict: Verdict) -> Json:
    priority.give_way()
    table = verdict.table
    names = {seat: seat for seat in table.state.seats} | new_card_names(table.variant)
    steps = [map(unsealed, entry.events) for entry in verdict.entries if entry.events]
    return verdict.as_json(name) | {
        "refusals": [
            {"move": entry.text, "code": entry.refusal.code, "text": refusal_text(entry.refusal, names)}
            for entry in verdict.entries
            if entry.refusal
        ],
        "failures": verdict.failures,
        "events": [
            event | {"seq": seq, "text": event_text(event, names)}
            for seq, events in enumerate(steps, 1)
            for event in events
        ],
    }
