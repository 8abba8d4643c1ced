"""The closed sets of values that have a name, so that a client has one type for each wherever it occurs."""

import re
from typing import Any

from django.utils import translation

from games.api.schema.components import reference
from games.api.sockets.endings import ENDINGS
from games.engine import GAMES, SEATS, Json
from games.engine.shapes import COLOURS, DIRECTIONS, WEEKDAYS
from games.models import Level, Pace, Status
from games.problems import PROBLEMS, STATUSES
from games.text.refusals import HINT_CODES, SENTENCES

_PLAIN = {
    "BotLevel": Level.values,
    "Colour": COLOURS,
    "Direction": DIRECTIONS,
    "GameName": GAMES,
    "GameStatus": Status.values,
    "Pace": Pace.values,
    "Seat": SEATS,
    "Weekday": WEEKDAYS,
}
_PROBLEM = "Why a request was refused. New codes can appear: go by the `status` of one that you don't know."
_HINT = "Why a card can't be laid now. New codes can appear."
_END = "Why a socket's stream has ended. New reasons can appear: then go by `reconnect`."
_CLOSE = "With what the server closes a socket after an `end`. Any other is a drop: connect again."


def named_enums() -> dict[str, Json]:
    with translation.override("en"):
        texts = {code: re.sub(r"%\((\w+)\)[sd]", r"{\1}", text) for code, text in SENTENCES.items()}
        texts |= {code: str(text) for code, (_, text) in PROBLEMS.items()}
        endings = {reason: str(ending.text) for reason, ending in ENDINGS.items()}
    close_codes = {reason: ending.close_code for reason, ending in ENDINGS.items()}
    reconnect = {reason: ending.reconnect for reason, ending in ENDINGS.items()}
    reasons = {
        code: ", ".join(f"`{reason}`" for reason in ENDINGS if close_codes[reason] == code)
        for code in sorted(set(filter(None, close_codes.values())))
    }
    by_status = sorted(STATUSES, key=STATUSES.__getitem__)
    enums = {name: {"type": "string", "enum": list(values)} for name, values in _PLAIN.items()} | {
        "ProblemCode": _explained(_PROBLEM, {code: texts[code] for code in by_status}, status=STATUSES),
        "HintCode": _explained(_HINT, {code: texts[code] for code in HINT_CODES}),
        "EndReason": _explained(_END, endings, close_code=close_codes, reconnect=reconnect),
        "CloseCode": _explained(_CLOSE, reasons) | {"type": "integer"},
    }
    return {name: {"title": name, **schema} for name, schema in enums.items()}


def _explained(about: str, meanings: dict[Any, str], **facts: Json) -> Json:
    """People get a list in the description. Programs get each of the `facts` by value, as in `x-status`."""

    def line(value: Any) -> str:
        said = [f"{name.replace('_', ' ')}: {_word(fact[value])}" for name, fact in facts.items()]
        return f"- `{value}`{' (' + ', '.join(said) + ')' if said else ''}: {meanings[value]}"

    return {
        "description": "\n".join([about, "", *map(line, meanings)]),
        "type": "string",
        "enum": list(meanings),
        "x-enum-descriptions": list(meanings.values()),
    } | {f"x-{name.replace('_', '-')}": fact for name, fact in facts.items()}


def _word(value: object) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value).lower()


def with_names(part: Json, enums: dict[str, Json]) -> Json:
    """A part of the document, with a reference wherever it spells out one of these enums."""
    names = {frozenset(schema["enum"]): name for name, schema in enums.items()}

    def referring(node: Any) -> Any:
        if isinstance(node, list):
            return [referring(each) for each in node]
        if not isinstance(node, dict):
            return node
        if not (name := names.get(frozenset(node.get("enum", ())) - {None})):
            return {key: referring(value) for key, value in node.items()}
        named = {"anyOf": [reference(name), {"type": "null"}]} if None in node["enum"] else reference(name)
        return named | {key: node[key] for key in ("description", "default") if key in node}

    return {key: referring(value) for key, value in part.items()}
