"""The guide names all that a client can meet."""

import re

import pytest

from games.api.sockets.endings import ENDINGS
from games.problems import PROBLEMS
from games.text.refusals import SENTENCES
from tests.support.site import ROOT

GUIDE = (ROOT / "docs/clients/api.md").read_text()


def section(title):
    return re.search(rf"^#+ {title}\n(.*?)(?=^#|\Z)", GUIDE, re.MULTILINE | re.DOTALL)[1]


def found_in_source(pattern, *folders):
    files = [file for folder in folders for file in (ROOT / folder).rglob("*.py")]
    return {name for file in files for name in re.findall(pattern, file.read_text())}


def test_every_problem_code():
    raised = found_in_source(r'\bProblem\(\s*"(\w+)"', "games", "accounts")
    assert "too_many_invitations" in raised
    assert {*raised, *PROBLEMS, *SENTENCES} <= set(re.findall(r"`(\w+)`", section("Problems")))


def test_every_type_of_socket_message():
    types = found_in_source(r'class \w+Message\(\w+, tag="(\w+)"', "games")
    listed = re.search(r"You can send (.*?) The server sends (.*?)\.", section("Sockets"), re.DOTALL)[0]
    assert types == set(re.findall(r"`(\w+)`", listed))


def test_every_ending_with_its_close_code():
    rows = re.findall(r"^\| (`.+?) \| (\w+) \| (yes|no) \|", section("How a stream ends"), re.MULTILINE)
    stated = {name: tuple(rest) for names, *rest in rows for name in re.findall(r"\w+", names)}
    assert stated == {
        reason: (str(ending.close_code).lower(), "yes" if ending.reconnect else "no")
        for reason, ending in ENDINGS.items()
    }


@pytest.mark.parametrize(
    ("row", "setting"),
    [
        ("Lists and objects", "MAX_NESTING"),
        ("Open sockets", "MAX_SOCKETS"),
        ("New sockets", "HANDSHAKES_PER_MINUTE"),
        ("Tables that you host", "MAX_OPEN_GAMES"),
        ("Unfinished games", "MAX_UNFINISHED_GAMES"),
        ("Tokens", "MAX_TOKENS"),
    ],
)
def test_the_stated_limits_are_the_real_ones(settings, row, setting):
    assert int(re.search(rf"\| {row}[^|]*\| (\d+)", section("Limits"))[1]) == getattr(settings, setting)
