"""From bytes to TOML's tables, whichever editor wrote them."""

import codecs
import re
import tomllib
import unicodedata

from django.utils.translation import gettext as _

from games.engine import Json

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LINE = re.compile(r"at line (\d+)")
_TEXT_OR_COMMENT = r'''"""(?:\\.|[^\\])*?"{3,5}|\'\'\'.*?'{3,5}|"(?:\\.|[^"\\\n])*"|'[^'\n]*'|#[^\n]*'''
_SLIPS = re.compile(
    rf"{_TEXT_OR_COMMENT}|(?P<gap>[^\S\n \t]|[\u200b\ufeff])|=[^\S\n]*(?P<flag>(?i:true|false))\b", re.DOTALL
)
SHOWN = 60


class BadFile(ValueError):
    """The message names the cause, in the active language."""


def parse(data: bytes, most_bytes: int) -> Json:
    if len(data) > most_bytes:
        raise BadFile(_("The file is larger than %s bytes.") % f"{most_bytes:,}")
    text = unicodedata.normalize("NFC", re.sub(r"\r+\n?", "\n", _decode(data))).rstrip("\x1a")
    try:
        return tomllib.loads(_SLIPS.sub(_mend, text))
    except RecursionError as error:
        raise BadFile(_("The file is nested too deeply.")) from error
    except ValueError as error:
        raise BadFile(_not_toml(str(error), text.split("\n"))) from error


def _decode(data: bytes) -> str:
    """UTF-16 without a mark shows by its zero bytes, which no TOML has."""
    unmarked = "utf-16-be" if data[:1] == b"\0" else "utf-16-le" if data[1:2] == b"\0" else "utf-8"
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), unmarked)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        # Which of the old one-byte encodings it is can't be told, and a wrong guess would garble names.
        where = {"encoding": encoding[:6].upper(), "line": data.count(b"\n", 0, error.start) + 1}
        raise BadFile(
            _("The file is not %(encoding)s in line %(line)d. Save it as UTF-8.") % where
        ) from error


def _mend(found: re.Match[str]) -> str:
    """Outside of texts, any space is a space, and `True` is `true`."""
    return " " if found["gap"] else f"= {found['flag'].lower()}" if found["flag"] else found[0]


def _not_toml(cause: str, lines: list[str]) -> str:
    told = _("The file is not TOML: %s.") % cause
    if not (found := _LINE.search(cause)):
        return told
    line = lines[int(found[1]) - 1].strip()
    told += " " + _("That line reads: %s") % shown(line)
    if set(line) & set("“”„‘’"):  # noqa: RUF001
        told += " " + _('Use straight quotation marks (").')
    return told


def shown(text: str) -> str:
    """Short and printable, for a message."""
    printable = "".join(char if char.isprintable() else "\ufffd" for char in text[:SHOWN])
    return printable + "…" * (len(text) > SHOWN)
