"""The types from which the services' answers are made, beside those of `games.engine.shapes`.

An answer is a `msgspec.Struct` that stands next to the function that builds it. The OpenAPI document and the
scripts' types are made from these structs, so their names, docstrings and `doc`s are published.
A key that can be missing is written `Maybe[int] = UNSET`, and one that can be null `int | None`.
"""

from datetime import datetime
from typing import Annotated, Any, TypeAlias, TypeVar

from django.conf import settings
from msgspec import Meta, UnsetType

from games import engine
from games.engine.shapes import doc, either
from games.engine.shapes import one_of as one_of
from games.models import Level, Pace, Status, WaitReason

T = TypeVar("T")

Maybe: TypeAlias = T | UnsetType
Time = Annotated[datetime, Meta(tz=True)]
Next = Annotated[str | None, doc("The `cursor` of the following page, or null on the last.")]
GameName = Annotated[str, one_of(engine.GAMES)]
PaceName = Annotated[str, one_of(Pace.values)]
LanguageCode = Annotated[str, one_of(dict(settings.LANGUAGES))]
LanguageOrEmpty = Annotated[str, one_of(["", *dict(settings.LANGUAGES)])]
LevelName = Annotated[str, one_of(Level.values)]
StatusName = Annotated[str, one_of(Status.values)]
Reason = Annotated[str, one_of(WaitReason.values)]

_OF_EACH_GAME = [table.view_type for table in engine.GAMES.values()]
Table = Annotated[Any, either("Table", "What lies on the table. Go by `game`.", *_OF_EACH_GAME, by="game")]
