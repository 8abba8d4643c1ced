"""Why the parser has refused a file, said in the reader's language and with what to do about it.

The hints only look at the line that the parser names. They decide nothing about what a file means.
"""

import re
from collections.abc import Mapping

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

PLAIN_NUMBERS = _("Write a number with no unit, no mark between thousands and a decimal point: 2000, 2.5.")
_TEXT_OR_COMMENT = re.compile(r""""(?:\\.|[^"\\])*"|'[^']*'|#.*""")
_PLACE = re.compile(r"at line (\d+), column (\d+)")
_LONGEST_SEARCHED = 1000
_LONGEST_EXCERPT = 60
_SHOWN_BEFORE = 40
"""How much of a long line is shown before the place where the parser stopped."""

_UNCLOSED = _("A quotation mark or bracket is opened and never closed.")
_LIST = _('A list needs commas between its items, and a closing bracket: ["red", "blue"].')
_BY_CAUSE = {
    r"Cannot|Duplicate": _("A key or table may be there only once. Remove one of the two."),
    r"Unescaped|Invalid hex|Escaped": _("Inside quotation marks, write a backslash twice."),
    r"Unclosed array": _LIST,
}
"""By how the parser's own message begins."""
_CURLY = re.compile("[“”„‘’‚«»‹›´`]")  # noqa: RUF001
_BY_VALUE = {
    r"$": _("A value must follow the equals sign, on the same line."),
    r"\S+(?<!,)\s+[\w.-]+\s*=|[^,]*;": _(
        "Give each key a line of its own, or between { and } part them by commas."
    ),
    r"(?i)(yes|no|on|off|ja|nein|an|aus|wahr|falsch)\s*([,}]|$)": _("For yes or no, write true or false."),
    r"(?i)(none|null|nil)\s*([,}]|$)": _("To have no value, leave the key out."),
    r"[-+−]?(\d+([,.'’\s]\d+)+\s*([,}]|$)(?<![.]\d,)|0\d|[.,]\d|[\d.]+\s*[^\s\d.,}])": PLAIN_NUMBERS,  # noqa: RUF001
    r"(\[\s*)?[^\W\d](?<!t(?=rue\b))(?<!f(?=alse\b))": _('Put a text in quotation marks: "like this".'),
}
"""By what follows the last equals sign that the parser has passed."""


def excerpt(text: str) -> str:
    """Make a file's text short and printable, for a message."""
    printable = "".join(char if char.isprintable() else "\ufffd" for char in text[:_LONGEST_EXCERPT])
    return printable + "…" * (len(text) > _LONGEST_EXCERPT)


def not_toml(cause: str, text: str) -> str:
    """Word the parser's `cause` anew: the place, a hint and the line itself."""
    if not (place := _PLACE.search(cause)):
        likely = _UNCLOSED if "end of document" in cause else PLAIN_NUMBERS
        return gettext("The file is not TOML.") + f" {likely}"
    number, column = map(int, place.groups())
    line = text.split("\n")[number - 1]
    start = column - _SHOWN_BEFORE if column > _LONGEST_EXCERPT else 0
    message = gettext("The file is not TOML at line %(number)d, column %(column)d.")
    shown = gettext("That line reads: %s") % ("…" * bool(start) + excerpt(line[start:].strip()))
    hint = _hint(cause, line[:_LONGEST_SEARCHED], column)
    return f"{message % {'number': number, 'column': column}} {hint} {shown}"


def _hint(cause: str, line: str, column: int) -> StrOrPromise:
    if hint := _first_match(_BY_CAUSE, cause):
        return hint
    bare = _TEXT_OR_COMMENT.sub(lambda found: ("§", " ")[found[0][0] == "#"] * len(found[0]), line)
    key, equals, _rest = bare[:column].rpartition("=")
    value = bare[len(key) + 1 :].strip()
    if equals and _CURLY.search(re.sub(r"(?<=\w)\W(?=\w)", "", bare)):
        return _('Use straight quotation marks (").')
    if '"' in bare or value.startswith("'"):
        return _UNCLOSED
    if re.search(r"§[^\s§,.=}\]]", bare):
        return _('Inside a text, put a backslash before a quotation mark: \\".')
    if equals:
        general = _("Check the brackets and commas. What stands between { and } must be on one line.")
        return _first_match(_BY_VALUE, value) or general
    if cause.startswith("Invalid value"):
        return _LIST
    if "=" in bare or bare.lstrip().startswith("["):
        return _("A key or a [table] is named with letters from a to z, digits, hyphens and underscores.")
    return _("A line is key = value, a [table], or a comment that starts with #.")


def _first_match(hints: Mapping[str, StrOrPromise], text: str) -> StrOrPromise | None:
    return next((hint for pattern, hint in hints.items() if re.match(pattern, text)), None)
