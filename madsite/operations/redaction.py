"""Log lines that an admin who plays may read, and anybody may paste into a bug report.

An error's text can quote any value: a card, a row, a token. No pattern would know them all, so the text is
left out unless its kind of error is known to be harmless. The kind and the whole traceback stay.
"""

import copy
import logging
import re
import sys
import traceback
from collections.abc import Iterator

from django.conf import settings

_HARMLESS = {
    *("builtins.ZeroDivisionError", "builtins.RecursionError", "builtins.NameError", "builtins.ImportError"),
    *("builtins.ConnectionError", "builtins.TimeoutError", "socket.gaierror", "ssl.SSLError"),
    *("django.core.exceptions.ImproperlyConfigured", "django.core.exceptions.DisallowedHost"),
    *("django.template.exceptions.TemplateDoesNotExist", "django.db.transaction.TransactionManagementError"),
    *("psycopg.OperationalError", "psycopg.InterfaceError"),
    *("redis.exceptions.ConnectionError", "redis.exceptions.TimeoutError"),
    *("smtplib.SMTPServerDisconnected", "smtplib.SMTPNotSupportedError"),
    "games.community.notices.sending.errors.NotDelivered",
}
_WITHOUT_VALUES = re.compile(
    r"'[A-Za-z]\w*' object (has no attribute '\w+'|is not \w+)"
    r"|(list|tuple|string) index out of range"
    r"|[\w.]+\(\) (missing \d+ required|takes \d+ positional) [\w ]+"
)
"""Python's own wording for the commonest bugs."""
_OWN_WORDS = ("madsite.", "accounts.", "games.", "django.security.DisallowedHost", "psycopg.pool")
"""Loggers that quote nothing private."""
_QUOTATION = re.compile(r"""(?<![A-Za-z])b?['"].*""")
_SECRETS = re.compile(
    r"""
    (/(?:invites?|unsubscribe|confirm-email|reset/key|cards)/) [^\s/?]+
    | (?<=[\w/])(\?) \S+
    | (://) [^\s/]* (?=@)
    | \b(Bearer\ |mad_(?=[\w-]{43})) [\w-]+
    """,
    re.VERBOSE,
)
_TRACEBACK = "Traceback (most recent call last):"
LEFT_OUT = "[…]"


class Formatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        if settings.DEBUG:
            return super().format(record)
        # Other handlers get the same record.
        record = copy.copy(record)
        error = record.exc_info[1] if record.exc_info else None
        message, pasted, _rest = _message(record).partition(_TRACEBACK)
        if pasted:
            # Daphne pastes the traceback of the error that it is handling.
            error = error or sys.exception()
        record.msg, record.args = message.rstrip(), ()
        record.exc_info = record.exc_text = None
        lines = [super().format(record), *(_traceback_lines(error, set()) if error else ())]
        return _SECRETS.sub(lambda found: found[found.lastindex or 0] + LEFT_OUT, "\n".join(lines))


def _message(record: logging.LogRecord) -> str:
    """Return a record's message. A library's ends at the first quotation mark, since it quotes its values."""
    if isinstance(record.msg, BaseException):
        return _summary(record.msg)
    if isinstance(record.args, tuple):
        record.args = tuple(_summary(arg) if isinstance(arg, BaseException) else arg for arg in record.args)
    try:
        message = record.getMessage()
    except (TypeError, ValueError, KeyError):
        # Left to itself, logging would print the arguments.
        message = str(record.msg)
    return message if record.name.startswith(_OWN_WORDS) else _QUOTATION.sub(LEFT_OUT, message)


def _traceback_lines(error: BaseException, seen: set[int]) -> Iterator[str]:
    """Yield the tracebacks of an error and its causes, causes first."""
    seen.add(id(error))
    cause = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    for earlier in (cause, *(error.exceptions if isinstance(error, BaseExceptionGroup) else ())):
        if earlier is not None and id(earlier) not in seen:
            yield from _traceback_lines(earlier, seen)
            yield "That led to:"
    yield _TRACEBACK
    yield from (frame.rstrip() for frame in traceback.format_tb(error.__traceback__))
    yield _summary(error)


def _summary(error: BaseException) -> str:
    kind = _name(type(error)).removeprefix("builtins.")
    return f"{kind}: {_harmless_part(error) or LEFT_OUT}" if error.args else kind


def _harmless_part(error: BaseException) -> str:
    kinds = {_name(kind) for kind in type(error).__mro__}
    text = str(error).partition("\n")[0]
    if kinds & _HARMLESS:
        return text
    if kinds & {"django.db.utils.Error", "kombu.exceptions.OperationalError"} and error.__cause__:
        return _harmless_part(error.__cause__)
    if diagnosis := getattr(error, "diag", None):
        facts = (diagnosis.sqlstate, diagnosis.table_name, diagnosis.column_name, diagnosis.constraint_name)
        return " ".join(filter(None, facts))
    if "sqlite3.Error" in kinds:
        return _QUOTATION.sub(LEFT_OUT, text)
    if "games.engine.moves.Refusal" in kinds or "smtplib.SMTPResponseException" in kinds:
        return f"{error.args[0]} {LEFT_OUT}"
    if isinstance(error, OSError) and error.errno:
        return text
    found = _WITHOUT_VALUES.match(text)
    return found[0] if found else ""


def _name(kind: type) -> str:
    return f"{kind.__module__}.{kind.__qualname__}"
