"""Parsing TOML, whichever editor saved it."""

import json
import re
import tomllib
import unicodedata

from django.utils.translation import gettext as _

from games.engine import Json

_LINE = re.compile(r"at line (\d+)")
_TEXT_OR_COMMENT = r'''"""(?:\\.|[^\\])*?"{3,5}|\'\'\'.*?'{3,5}|"(?:\\.|[^"\\\n])*"|'[^'\n]*'|#[^\n]*'''
_TYPOS = re.compile(
    rf"{_TEXT_OR_COMMENT}|(?P<gap>[^\S\n \t]|[\u200b\ufeff])|=[^\S\n]*(?P<flag>(?i:true|false))\b", re.DOTALL
)
_LONGEST_EXCERPT = 60


class BadFile(ValueError):
    """The message names the cause, in the active language."""


def parse(data: bytes, most_bytes: int) -> Json:
    """Return a TOML file's content, or raise `BadFile`."""
    if len(data) > most_bytes:
        raise BadFile(_("The file is larger than %s bytes.") % f"{most_bytes:,}")
    text = unicodedata.normalize("NFC", re.sub(r"\r\r?\n|\r", "\n", _decode(data))).rstrip("\x1a")
    try:
        return tomllib.loads(_TYPOS.sub(_mend, text))
    except RecursionError as error:
        raise BadFile(_("The file is nested too deeply.")) from error
    except ValueError as error:
        raise BadFile(_not_toml(str(error), text.split("\n"))) from error


def _decode(data: bytes) -> str:
    """Decode UTF-8, UTF-16 or UTF-32, by the rule that `json.loads` uses for a record."""
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        # A one-byte encoding is refused, since a wrong guess at which it is would garble names.
        where = {
            "encoding": error.encoding[:6].upper(),
            "line": error.object.count(b"\n", 0, error.start) + 1,
        }
        raise BadFile(
            _("The file is not %(encoding)s in line %(line)d. Save it as UTF-8.") % where
        ) from error


def _mend(found: re.Match[str]) -> str:
    """Outside of texts, turn any kind of space into a plain one, and `True` into `true`."""
    return " " if found["gap"] else f"= {found['flag'].lower()}" if found["flag"] else found[0]


def _not_toml(cause: str, lines: list[str]) -> str:
    message = _("The file is not TOML: %s.") % cause
    if not (found := _LINE.search(cause)):
        return message
    line = lines[int(found[1]) - 1].strip()
    message += " " + _("That line reads: %s") % excerpt(line)
    if set(line) & set("“”„‘’"):  # noqa: RUF001
        message += " " + _('Use straight quotation marks (").')
    return message


def excerpt(text: str) -> str:
    """Make a file's text short and printable, for a message."""
    printable = "".join(char if char.isprintable() else "\ufffd" for char in text[:_LONGEST_EXCERPT])
    return printable + "…" * (len(text) > _LONGEST_EXCERPT)
