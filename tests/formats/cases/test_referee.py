import json
import subprocess
import sys
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

KITCHEN = Path(__file__).parent / "kitchen"
POSITION = """
[defaults]
variant = "mad"
seats = "A B"
hands = { A = "wollig red-1", B = "red-2", C = "red-4" }
pile = "red-3"
stock = "blue-1 blue-2 blue-3"
[one]
"""


@pytest.fixture
def referee(tmp_path):
    def run(text, *flags):
        path = tmp_path / "case.toml"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        call_command("referee", *flags, str(path))

    return run


def test_json_names_the_refused_moves_and_the_outcome(referee, capsys):
    referee(POSITION + 'moves = ["!B draw", "A play wollig target=B colour=blue"]', "--json")
    line = json.loads(capsys.readouterr().out)
    assert (line["case"], line["refused"]) == ("one", [0])
    assert line["outcome"]["sizes"] == {"A": 1, "B": 4}
    assert line["outcome"]["pile"] == ["red-3", "wollig"]


def test_the_examples_in_the_manual_pass(referee, capsys):
    manual = (Path(__file__).parents[3] / "docs/clients/cases.md").read_text()
    referee("".join(block.split("```")[0] for block in manual.split("```toml")[1:]))
    assert "Cases passed: 2" in capsys.readouterr().out


SLOPPY = """
[ Defaults ]
Variant = " MAD "
SEATS = "a  b\xa0c"
Hands = { a = "Wollig RED-1", b = "red-2 Du-Arsch", C = "red-4" }
pile\xa0= "Red-3"
Stock = "blue-1 blue-2 blue-3"
Options = { Late-Blitz = False, Ends_At = "First" }
[One]
moves = [" ! b Draw",
  "a Play WOLLIG Target = c Colour=Blue ", "b blitz du-arsch colour=red Reason='So Nicht'"]
Expect = { Turn = "c", Sizes = { c = 4 }, Top = "Du-Arsch" }
"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_file_is_read_as_people_save_it(referee, capsys, encoding, line_end):
    referee(SLOPPY.replace("\n", line_end).encode(encoding))
    told = capsys.readouterr().out
    assert told.startswith("One\n")
    assert "because “So Nicht”" in told


def test_a_case_is_told_in_words(referee, capsys):
    referee(POSITION + 'moves = ["A play wollig target=B colour=blue"]')
    assert "A plays Wollig (aimed at B, wishes blue).\n  B draws 3 cards." in capsys.readouterr().out


@pytest.mark.parametrize(
    ("case", "failure"),
    [
        ('moves = ["B draw"]', "was refused (not_your_turn)"),
        ('moves = ["!A draw"]', "was accepted"),
        ('expect = { turn = "B" }', "turn: expected 'B', got 'A'"),
        ("expect = { sizes = { B = 2 } }", "sizes of B: expected 2, got 1"),
        ('moves = ["A play red-1"]\nexpect = { pile = "red-1 red-3" }', "pile: expected"),
        ('expect = { up = { A = "" } }', "up: this game has no such outcome"),
    ],
)
def test_a_failed_expectation_exits_1(referee, capsys, case, failure):
    with pytest.raises(CommandError) as raised:
        referee(POSITION + case)
    assert raised.value.returncode == 1
    assert failure in capsys.readouterr().out


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "holds no case"),
        ("[one", "is not TOML"),
        (b"[gr\xfcn]", "is not UTF-8 in line 1"),
        ("#" * 1_000_001, "larger than 1,000,000 bytes"),
        ('seats = "A B"', "'seats' outside of any case"),
        (POSITION + "expekt = {}", "no key “expekt”. Did you mean “expect”?"),
        (POSITION + 'pile = "red-10"', "'red-10' is no card"),
        (POSITION + 'pile = ""', "the pile needs"),
        (POSITION + 'turn = "C"', "'C' is not one of the seats"),
        (POSITION + 'seats = "A A"', "different letters"),
        (POSITION + 'variant = "uno"', "variant 'uno'"),
        (POSITION + 'weekday = "someday"', "weekday 'someday'"),
        (POSITION + "options = { late_blits = true }", "Did you mean “late_blitz”?"),
        (POSITION + "expect = { size = { A = 1 } }", "no key “expect.size”. Did you mean “sizes”?"),
        (POSITION + 'pile = "wolig"', "Did you mean “wollig”?"),
        (POSITION + 'hands = { A = "mib", a = "ba" }', "“hands.a” is there twice"),
        (POSITION + "pile = “red-3”", "Use straight quotation marks"),
        (POSITION + 'moves = ["A dance"]', "must begin with a seat"),
        (POSITION + 'moves = ["A play \\"x"]', "No closing quotation"),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_bad_input_exits_2_and_names_the_cause(referee, text, cause):
    with pytest.raises(CommandError) as raised:
        referee(text)
    assert raised.value.returncode == 2
    assert cause in str(raised.value)


def test_cases_can_name_a_variant_from_a_file_and_lay_its_new_cards(referee, capsys):
    referee((KITCHEN / "cases.toml").read_text(), "--variant", str(KITCHEN / "variant.toml"))
    assert "A plays Volley (wishes red)." in capsys.readouterr().out


def test_the_other_cases_keep_their_preset(referee, capsys):
    referee(
        POSITION + 'add = { A = "ba" }\nmoves = ["A play ba as=red-4"]',
        "--variant",
        str(KITCHEN / "variant.toml"),
    )
    assert "Cases passed: 1" in capsys.readouterr().out


@pytest.mark.parametrize(("name", "cause"), [("cases.toml", "no key “defaults”"), ("none", "can't be read")])
def test_a_bad_variant_file_exits_2_and_names_the_cause(referee, name, cause):
    with pytest.raises(CommandError, match=f"{name}: .*{cause}") as raised:
        referee(POSITION, "--variant", str(KITCHEN / name))
    assert raised.value.returncode == 2


def test_a_program_can_import_the_referee_without_the_sites_settings():
    program = [sys.executable, "-c", "import games.formats.cases.referee, games.bots.simulation.matches"]
    done = subprocess.run(program, cwd=KITCHEN.parents[3], env={}, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
