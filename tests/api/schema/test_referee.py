import json

import pytest
import tomli_w
from django.core.management import call_command

from games.api.routes.referee import EXAMPLE
from games.services.referee import MOST_CASES, MOST_MOVES
from tests.api.schema.strict import assert_is
from tests.support.local import ok, refusal

FILE = """
[defaults]
seats = "A B"

[mad]
variant = "mad"
supply = 3
moves = ["A play red-zieh-eine", "!A play red-1"]
expect = { turn = "C" }

[shithead]
variant = "shithead"
hands = { A = "5 9", B = "6" }
moves = ["A play 9"]
"""


@pytest.fixture
def ask(people):
    return lambda **body: people[0].post("referee/", body)


def test_a_file_gets_what_the_command_prints(ask, tmp_path, capsys):
    (tmp_path / "cases.toml").write_text(FILE.replace('expect = { turn = "C" }', ""))
    call_command("referee", tmp_path / "cases.toml", json=True)
    printed = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    answer = ok(ask(toml=FILE))
    assert_is("Verdicts", answer)
    assert [{key: case[key] for key in ("case", "refused", "outcome")} for case in answer["cases"]] == printed

    mad = answer["cases"][0]
    assert [each["move"] for each in mad["refusals"]] == ["!A play red-1"]
    assert [failure.partition(",")[0] for failure in mad["failures"]] == ["turn: expected 'C'"]
    drew = next(event for event in mad["events"] if event["type"] == "drew")
    assert (drew["text"], drew["cards"]) == ("B draws red 1.", ["red-1"])


def test_the_example_as_json_is_the_same_as_in_toml(ask):
    answer = ok(ask(case=EXAMPLE | {"turn": None}))
    assert answer == ok(ask(toml=tomli_w.dumps({"case": EXAMPLE})))
    assert answer["cases"][0]["refused"] == []


@pytest.mark.parametrize(
    ("body", "code", "cause"),
    [
        ({}, "bad_request", "either"),
        ({"case": EXAMPLE, "toml": FILE}, "bad_request", "either"),
        ({"toml": "[a"}, "bad_case", "not TOML"),
        ({"toml": "a = " + "[\n" * 4000}, "bad_case", "nested"),
        ({"toml": "a" + ".a" * 1000 + " = 1"}, "bad_request", "2000 bytes"),
        ({"case": EXAMPLE | {"move": []}}, "bad_case", "Did you mean “moves”?"),
        ({"case": EXAMPLE | {"variant": "uno"}}, "bad_case", "'uno'"),
        ({"case": EXAMPLE | {"stock": "red-1 " * 501}}, "bad_case", "500 cards"),
        ({"case": EXAMPLE | {"moves": ["settle"] * (MOST_MOVES + 1)}}, "bad_request", f"{MOST_MOVES} moves"),
        (
            {"toml": tomli_w.dumps({f"c{n}": EXAMPLE for n in range(MOST_CASES + 1)})},
            "bad_request",
            "20 cases",
        ),
    ],
)
def test_what_cannot_be_played_names_its_cause(ask, body, code, cause):
    answer = ask(**body)
    assert refusal(answer) == (400, code)
    assert cause in answer.json()["text"]


def test_it_has_a_rate(ask, settings):
    settings.REFEREE_REQUESTS_PER_MINUTE = 0
    assert refusal(ask(case=EXAMPLE)) == (429, "rate_limited")
