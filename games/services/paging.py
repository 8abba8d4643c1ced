"""Lists in pages. A cursor names the last row that was sent, so rows that come and go shift nothing."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from operator import attrgetter
from typing import Generic, TypeVar

from django.core import signing
from django.db.models import Model, Q, QuerySet
from django.utils.translation import gettext as _

from games.problems import Problem, bad_request

USUAL_SIZE = 50
LARGEST_SIZE = 100

T = TypeVar("T")
U = TypeVar("U")
M = TypeVar("M", bound=Model)


@dataclass(frozen=True)
class Wanted:
    """Which page is asked for. With no `limit`, the list chooses its size."""

    cursor: str | None = None
    limit: int | None = None


FIRST = Wanted()


@dataclass(frozen=True)
class Page(Generic[T]):
    items: list[T]
    next: str | None
    """The cursor of the following page, if there is one."""

    def map(self, show: Callable[[T], U]) -> "Page[U]":
        return Page([show(item) for item in self.items], self.next)


def page(
    rows: QuerySet[M], order: Sequence[str], wanted: Wanted = FIRST, *, size: int = USUAL_SIZE
) -> Page[M]:
    """One page of `rows`. `order` is as for `order_by`, and never null; the primary key breaks ties.

    A cursor can be decoded by whoever gets it, so order only by what they may know.
    """
    if order[-1].removeprefix("-") != "pk":
        order = [*order, "-pk" if order[-1].startswith("-") else "pk"]
    signer = signing.Signer(salt=f"page:{rows.model._meta.label}:{','.join(order)}")
    if wanted.cursor:
        try:
            rows = rows.filter(_beyond(order, signer.unsign_object(wanted.cursor)))
        except (signing.BadSignature, UnicodeError) as error:
            raise bad_cursor() from error
    size = wanted.limit or size
    found = list(rows.order_by(*order)[: size + 1])
    if len(found) <= size:
        return Page(found, None)
    return Page(found[:size], signer.sign_object([_value(found[size - 1], key) for key in order]))


def bad_cursor() -> Problem:
    return bad_request("cursor", _("That is no cursor of this list. Send the “next” of the page before."))


def _value(row: Model, key: str) -> object:
    value = attrgetter(key.removeprefix("-").replace("__", "."))(row)
    return value.isoformat() if isinstance(value, date) else value


def _beyond(order: Sequence[str], last: Sequence[object]) -> Q:
    beyond, tied = Q(), Q()
    for key, value in zip(order, last, strict=True):
        name = key.removeprefix("-")
        beyond |= tied & Q(**{f"{name}__{'gt' if key == name else 'lt'}": value})
        tied &= Q(**{name: value})
    return beyond
