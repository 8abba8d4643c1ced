"""A case file's words in the letter case that the engine has: seats in capitals, all else small."""

import re
import shlex

from games.engine import Json
from games.formats.toml import rekeyed, word

_SEATS = ("seats", "turn", "open", "asked", "winner", "loser", "out", "shown", "dealer", "called")
_SEAT_KEYS = ("target", "instead", "lift", "from")
_BY_SEAT = ("hands", "add", "up", "down", "sizes", "shown", "scores")


def respelt(case: Json) -> Json:
    """Mend the letter case in a case, or in its `expect`. Its keys must have passed `tidy`."""
    return {key: _value(key, value) for key, value in case.items()}


def _value(key: str, value: object) -> object:
    if key == "forecast" and isinstance(value, str):
        return re.sub(r"\b[a-z]\b", lambda seat: seat[0].upper(), value.lower())
    if isinstance(value, str):
        return value.upper() if key in _SEATS else value.lower()
    if isinstance(value, list):
        return [_move(line) for line in value]
    if key in _BY_SEAT and isinstance(value, dict):
        return {seat: _value(key, each) for seat, each in rekeyed(value, str.upper, key).items()}
    return respelt(value) if key == "expect" and isinstance(value, dict) else value


def _move(line: str) -> str:
    """Mend a move's letter case and spaces. A line that needs nothing, or can't be split, stays as typed."""
    try:
        words = shlex.split(line.removeprefix("!").replace("\xa0", " "))
    except ValueError:
        return line
    joined: list[str] = []
    for each in words:
        if joined and _belongs_to(joined[-1], each):
            joined[-1] += each
        else:
            joined.append(each)
    spelt = [_word(each, first=at == 0) for at, each in enumerate(joined)]
    return line if spelt == words and "\xa0" not in line else "!" * line.startswith("!") + shlex.join(spelt)


def _belongs_to(before: str, text: str) -> bool:
    """Return whether `text` continues the word before: spaces may stand round `=`, and between targets."""
    key, is_key, value = before.partition("=")
    if not is_key:
        return text.startswith("=")
    comma = word(key) == "target" and (value.endswith(",") or text.startswith(","))
    return "=" not in text and (comma or not value)


def _word(text: str, *, first: bool) -> str:
    key, is_key, value = text.partition("=")
    if not is_key:
        return text.upper() if first and len(text) == 1 else text.lower()
    key = key.lower()
    if key in _SEAT_KEYS and re.fullmatch(r"\w(,\w)*", value):
        return f"{key}={value.upper()}"
    return f"{key}={value if key == 'reason' else value.lower()}"
