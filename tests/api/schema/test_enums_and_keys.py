import json

import pytest

from games.api.schema.document import document
from games.api.sockets.endings import ENDINGS
from games.problems import PROBLEMS
from tests.api.schema.strict import faults
from tests.api.schema.test_document import component, in_source
from tests.support.local import ok, refusal


def test_the_problem_codes_have_their_statuses_and_meanings():
    codes = component("ProblemCode")
    assert component("Problem")["properties"]["code"]["$ref"].endswith("/ProblemCode")
    assert {*PROBLEMS, *in_source(r'\bProblem\(\s*"(\w+)"', "games")} <= set(codes["enum"])
    assert [codes["x-status"][code] for code in ("too_late", "unknown_key", "banned")] == [409, 400, 422]
    meanings = dict(zip(codes["enum"], codes["x-enum-descriptions"], strict=True))
    assert meanings["does_not_fit"] == "{card} doesn't go on the pile now."
    assert "- `paused` (status: 409): The game is paused." in codes["description"]
    assert "too_low" in set(component("HintCode")["enum"]) - set(codes["enum"])


def test_the_endings_have_their_close_codes():
    reasons = component("EndReason")
    assert reasons["enum"] == list(ENDINGS)
    assert (reasons["x-close-code"]["revoked"], reasons["x-reconnect"]["restarting"]) == (4401, True)
    assert {None, *component("CloseCode")["enum"]} == set(reasons["x-close-code"].values())


def test_no_key_has_a_default_that_a_generator_would_require_or_send():
    assert '"default":' not in json.dumps(document()["components"])
    assert component("CupInput")["properties"]["pace"]["description"] == 'By default `"live"`.'


def test_orders_can_be_sent_in_part_and_come_back_whole(people):
    part = {"at_once": {"joker": []}, "answers": [{"card": "verteidiger", "draw": 3}]}
    assert faults("OrdersInput", part) == []
    assert faults("Orders", part) != []
    assert faults("Orders", ok(people[0].put("me/orders/", part))["orders"]) == []
    assert component("OrdersInput")["additionalProperties"] is False


@pytest.mark.parametrize(
    ("body", "text"),
    [
        ({"pace": "corespondence"}, "pace: Choose one of: live, correspondence."),
        ({"bot_level": ["easy"]}, "bot_level: Choose one of: easy, strong."),
    ],
)
def test_a_wrong_value_is_told_the_right_ones(people, body, text):
    answer = people[0].post("games/", body)
    assert (*refusal(answer), answer.json()["text"]) == (400, "bad_request", text)
