"""What the API and the pages show of a messenger and of a webhook alike. An address is never among it."""

from typing import Annotated, Any

from msgspec import Struct

from games.community.notices.models import Destination, Failure, Off, Test
from games.engine.shapes import doc
from games.services.shapes import Time, one_of

FailureCode = Annotated[str, one_of(Failure.values)]


class CallFailure(Struct):
    code: FailureCode
    text: Annotated[str, doc("With the server's status, and a messenger's own reason.")]
    time: Time
    lasting: Annotated[bool, doc("Nothing has arrived since.")]


class TurnedOff(Struct):
    code: Annotated[str, one_of(Off.values)]
    text: str


class Called(Struct):
    id: int
    name: str
    host: Annotated[str, doc("The rest of the address is never shown again.")]
    created: Time
    on: bool
    off: Annotated[TurnedOff | None, doc("Why it isn't `on`.")]
    delivered: Annotated[Time | None, doc("When the last message arrived.")]
    last_failure: CallFailure | None
    test: Annotated[Annotated[str, one_of(Test.values)] | None, doc("What has become of the last test.")]


def common(destination: Destination) -> dict[str, Any]:
    """Return the values of a `Called`."""
    failure = None
    if destination.failed:
        failure = CallFailure(
            destination.failure, destination.failure_text, destination.failed, bool(destination.failures)
        )
    return {
        **{key: getattr(destination, key) for key in ("id", "name", "host", "created", "delivered")},
        "on": not destination.off,
        "off": TurnedOff(destination.off, destination.get_off_display()) if destination.off else None,
        "last_failure": failure,
        "test": destination.test or None,
    }
