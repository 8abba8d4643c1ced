from typing import Annotated

from msgspec import Meta, Struct

from games.api.shapes import UNSET, Maybe, doc


class Problem(Struct, kw_only=True):
    """A refusal. Nothing has changed. Go by `code`, and show `text`."""

    status: Annotated[int, Meta(ge=400, le=599)]
    title: Annotated[str, doc("The HTTP status in words.")]
    code: Annotated[str, doc("Stable, and never translated."), Meta(examples=["too_late"])]
    text: Annotated[str, doc("Plain text in your language.")]
    detail: Annotated[str, doc("The same as `text`.")]
    field: Maybe[Annotated[str, doc("The key at fault.")]] = UNSET
    retry_after: Maybe[Annotated[int, doc("With 429: the seconds to wait.")]] = UNSET
