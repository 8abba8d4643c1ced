"""The referee, and the form of its verdicts."""

from typing import Annotated

from django.utils.translation import gettext as _
from msgspec import UNSET, Struct
from rest_framework import serializers

from accounts.models import Scope
from games.api.inputs import Input
from games.api.responses import ProblemCode
from games.api.router import Call, Router
from games.engine import Json
from games.engine.shapes import Card, Direction, Seat, Weekday, doc
from games.formats.cases.format import Case
from games.problems import bad_request
from games.services import limits, referee, variants
from games.services.shapes import Maybe
from games.services.views.event_types import Event

route = Router("rules")
SeatOrNobody = Annotated[str, doc("A seat, or empty.")]
EXAMPLE = {
    "variant": variants.DEFAULT_VARIANT,
    "seats": "A B C",
    "supply": 5,
    "moves": ["A play wollig target=B colour=blue", "B defend verteidiger colour=red"],
}


class Hearing(Struct, forbid_unknown_fields=True):
    """Send one of the two keys."""

    case: Maybe[Annotated[Case, doc("One case, with the keys of a case file.")]] = UNSET
    toml: Maybe[Annotated[str, doc("The text of a case file.")]] = UNSET


class Outcome(Struct):
    """The position after the last move."""

    turn: SeatOrNobody
    asked: Annotated[list[Seat], doc("Those waited for in a window or a question.")]
    hands: dict[Seat, list[Card]]
    sizes: dict[Seat, int]
    pile: Annotated[list[Card], doc("From bottom to top.")]
    top: Annotated[str, doc("The top card, or empty.")]
    over: bool
    winner: SeatOrNobody
    loser: SeatOrNobody
    out: list[Seat]
    colour: Maybe[Annotated[str, doc("MAD: the colour to match, or empty.")]] = UNSET
    direction: Maybe[Annotated[Direction, doc("MAD only.")]] = UNSET
    weekday: Maybe[Annotated[Weekday, doc("MAD only.")]] = UNSET
    open: Maybe[Annotated[list[Seat], doc("MAD: whose hands lie open.")]] = UNSET
    called: Maybe[Annotated[list[Seat], doc("MAD only: who has called “MAD!”")]] = UNSET
    spoiled: Maybe[Annotated[list[Card], doc("MAD only.")]] = UNSET
    shown: Maybe[Annotated[dict[Seat, list[Seat]], doc("MAD: whose hands each seat has seen.")]] = UNSET
    up: Maybe[Annotated[dict[Seat, list[Card]], doc("Shithead only.")]] = UNSET
    down: Maybe[Annotated[dict[Seat, list[Card]], doc("Shithead only.")]] = UNSET


class RefusedMove(Struct):
    move: Annotated[str, doc("Its line in the case.")]
    code: ProblemCode
    text: str


class Verdict(Struct):
    """What came of a case. The first three keys are what `manage.py referee --json` prints."""

    case: Annotated[str, doc("Its name in the file, or `case`.")]
    refused: Annotated[list[int], doc("The positions of the refused moves, from 0.")]
    outcome: Outcome
    refusals: Annotated[list[RefusedMove], doc("Why, in the order of `refused`.")]
    failures: Annotated[list[str], doc("Where the case expected something else.")]
    events: Annotated[list[Event], doc("With every private key. Each step that has any takes a `seq`.")]


class Verdicts(Struct):
    cases: list[Verdict]


class HearingInput(Input):
    case = serializers.DictField(required=False)
    toml = serializers.CharField(required=False, trim_whitespace=False)


@route("POST", "referee/", answer=Verdicts, body=Hearing, example={"case": EXAMPLE}, scope=Scope.READ)
def ask_referee(call: Call) -> Json:
    """Ask the referee what comes of some moves.

    Plays a position of your own through the engine, in a preset or any published variant. A refused move
    or a wrong expectation is part of the verdict. What can't be played at all gets `bad_case`.
    """
    limits.spend_referee(call.player)
    sent = HearingInput.read(call.body())
    if len(sent) != 1:
        raise bad_request("case", _("Send either “case” or “toml”."))
    if "case" in sent:
        return {"cases": referee.judge_case(sent["case"])}
    return {"cases": referee.judge_file(sent["toml"].encode())}
