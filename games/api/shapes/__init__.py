"""What routes take and answer, for the OpenAPI document. Nothing is checked here: tests keep it true.

A shape is a `msgspec.Struct`, whose docstring and `doc`s are published. A key that can be missing is written
`Maybe[int] = UNSET`, and one that can be null `int | None`.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Annotated, Any, TypeAlias, TypeVar

from msgspec import UNSET, Meta, Struct, UnsetType

from games.engine.shapes import Card, Seat, doc

__all__ = [
    "UNSET",
    "Card",
    "Declared",
    "Maybe",
    "Next",
    "Seat",
    "Shape",
    "Time",
    "declare",
    "doc",
    "named",
]

T = TypeVar("T")
Method = TypeVar("Method", bound=Callable[..., Any])


def named(name: str, description: str) -> Meta:
    """Makes a component of a union, which has no class to give it a name."""
    return Meta(description=description, extra_json_schema={"x-component": name})


Maybe: TypeAlias = T | UnsetType
Time = Annotated[datetime, Meta(tz=True)]
Next = Annotated[str | None, doc("The `cursor` of the following page, or null on the last.")]


class Shape(Struct, rename=lambda name: name.rstrip("_")):
    """For keys that are Python's own words: `from_` is published as `from`."""


@dataclass(frozen=True)
class Declared:
    answer: object
    """A shape, or None for 204."""
    body: object = None
    """An `Input` class or a shape."""
    example: object = None
    """A body that works, for trying the route in the docs."""
    query: object = None
    """An `Input` class."""
    paged: bool = False
    """It takes `cursor` and `limit`."""
    polled: bool = False
    """It sends an `ETag`, and answers 304 to `If-None-Match`."""
    status: int = 200
    headers: Mapping[str, str] = field(default_factory=dict)
    """Those of the request, with their descriptions."""
    tag: str = ""
    """The chapter of the docs. By default the first part of the address."""


def declare(answer: object, **more: Any) -> Callable[[Method], Method]:
    """For each method of an `Endpoint`, with the fields of `Declared`.

    The first line of the method's docstring is the route's summary, and the rest its description.
    """
    declared = Declared(answer, **more)

    def mark(method: Method) -> Method:
        method.declared = declared  # type: ignore[attr-defined]
        return method

    return mark
