"""A link is all the state there is, so it must keep working, and may hold anything."""

from types import SimpleNamespace

import pytest
from django.http import QueryDict

from games.engine import PRESETS
from games.formats.cases.referee import judge
from games.learn.lab.link import MAX_MOVES, read_link, read_source
from games.learn.rulebook import examples
from games.learn.rulebook.by_game import CONTENTS
from games.learn.rulebook.links import Links
from games.learn.rulebook.sources import of_preset
from games.models import Variant
from games.services import limits
from tests.support.reading import links, words

pytestmark = pytest.mark.django_db

FIRST_VERSION = (
    "/lab/?v=1&variant=mad&seats=3&hand=4&pile=blue-2&day=friday&option=max_repeats=2"
    "&move=A+play+blue-du-nicht&move=C+blitz+x-mal+colour=red&move=A+blitz+red-6&move=settle"
    "&move=C+play+joker+colour=red&move=settle"
)


def test_a_link_of_the_first_version_tells_the_same_story_for_good(client):
    Variant.objects.update(published=False)
    told = words(client.get(FIRST_VERSION))
    assert "Ben must skip 2 times." in told
    assert "The hands are counted: Ada 12, Ben 15, Cem 12." in told


def test_every_example_of_the_rulebook_comes_out_the_same_in_the_lab():
    writers = {name: Links(of_preset(variant)) for name, variant in PRESETS.items()}
    for cases in (cases for game in CONTENTS for cases in examples.cases(game).values()):
        for case in cases:
            url = writers[case.variant].in_lab(case)
            query = QueryDict(url.partition("?")[2])
            source = read_source(query)
            in_book, in_lab = judge(case), judge(read_link(query, source), source.rules)
            assert (in_lab.outcome, in_lab.refused) == (in_book.outcome, in_book.refused), url


@pytest.mark.parametrize(
    ("query", "status", "cause"),
    [
        ("v=2", 400, "version “2”"),
        ("variant=uno", 404, "no published variant “uno”"),
        ("variant=%00", 404, "no published variant"),
        ("seats=11", 400, "“seats” must be a number from 2 to 10"),
        ("seats=%C2%B2", 400, "“seats” must be a number"),
        ("hand=0", 400, "“hand” must be a number from 1 to 12"),
        ("day=someday", 400, "“someday” is no weekday"),
        ("pile=red-3+red-4", 400, "MAD has no card “red-3 red-4”"),
        ("variant=mad-parker&move=A+play+x-mal", 400, "MAD from the box has no card “x-mal”"),
        ("move=A+play+ba+as=uno", 400, "no card “uno”"),
        ("move=E+play+red-1", 400, "Move 1, “E play red-1”, can't be read"),
        ("move=settle&move=A+play+'", 400, "Move 2"),
        ("move=", 400, "Move 1"),
        ("move=A+play" + "+red-1" * 9, 400, "more than 8 cards"),
        ("option=self=1", 400, "“self=1” is no option"),
        ("option=max_repeats=101", 400, "“max_repeats=101” is no option"),
        ("option=blitzing=" + "[" * 2000, 400, "is no option"),
        ("&".join(["move=settle"] * (MAX_MOVES + 1)), 400, "up to 40 moves"),
        ("move=A+play+du-arsch+reason=" + "x" * 4000, 414, "up to 4000 characters"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_link_is_refused_with_its_cause(client, query, status, cause):
    for path in ("/lab/", "/lab/lay/"):
        page = client.get(f"{path}?{query}")
        assert page.status_code == status
        assert cause in words(page)


@pytest.mark.parametrize(
    "move",
    [
        "A+play",
        "A+draw+red-1",
        "A+choose+red-1",
        "A+look",
        "A+flip+slot=x",
        "A+play+wollig+target=Z+colour=red",
        "A+play+wollig+target=A,B,C+colour=pink",
        "A+play+red-1+red-2",
        "A+play+red-1+last=no",
        "A+play+red-1+as=red-2",
        "A+play+red-1+%00=%00",
    ],
)
def test_a_move_that_the_engine_refuses_is_told_as_refused(client, move):
    assert 'class="refusal"' in client.get(f"/lab/?move={move}").text


def test_a_reason_stays_text(client):
    reason = '<script>alert(1)</script> "it\'s" %(seat)s & co'
    picked = {
        "move": "A play red-5",
        "who": "C",
        "card": "du-arsch",
        "way": 0,
        "colour": "red",
        "reason": reason,
    }
    page = client.get("/lab/lay/", picked, follow=True)
    assert "<script>alert" not in page.text
    assert reason in page.context["steps"][-1]["sentences"][0]


def test_a_full_lab_can_still_be_closed_and_takes_no_more(client):
    query = "&".join(f"move={'ABCD'[at % 4]}+play+red-1" for at in range(MAX_MOVES - 1))
    page = client.get(f"/lab/?{query}")
    assert "The lab takes up to 40 moves" in words(page)
    assert 'name="card"' not in page.text
    assert client.get(links(page, "Close the chain")[0]).status_code == 200
    refused = client.get(f"/lab/lay/?{query}&move=settle&who=A&card=blue-2")
    assert refused.status_code == 400
    assert links(refused, "Back to your cards")[0].count("move=") == MAX_MOVES


def test_a_huge_result_is_told_in_short(client):
    chain = "A+play+mischt-mal+target=B,C+colour=red&move=D+blitz+x-mal+colour=red&move=A+blitz+666"
    page = client.get(
        f"/lab/?hand=1&move=A+play+red-zieh-eine&move=B+play+red-1&move=C+play+red-1&move=D+play+red-1&move={chain}&move=settle"
    )
    assert len(page.context["steps"][-1]["sentences"]) == 25
    assert "more things happen" in words(page)


def test_too_many_requests_are_refused_for_a_minute(client, settings, monkeypatch):
    settings.VISITS_PER_MINUTE = 2
    monkeypatch.setattr(limits, "time", SimpleNamespace(time=lambda: 60))
    assert [client.get(path).status_code for path in ("/lab/", "/lab/?v=2")] == [200, 400]
    page = client.get(FIRST_VERSION)
    assert (page.status_code, page["Retry-After"]) == (429, "60")
    assert "more than 2 requests in a minute" in words(page)
    assert links(page, "Back to your cards") == [FIRST_VERSION]
    assert client.get("/lab/", REMOTE_ADDR="192.0.2.7").status_code == 200


def test_nothing_is_stored(client, django_assert_max_num_queries):
    with django_assert_max_num_queries(10) as made:
        page = client.get(FIRST_VERSION)
    assert all(query["sql"].startswith("SELECT") for query in made.captured_queries)
    assert "sessionid" not in page.cookies
    assert client.post("/lab/").status_code == 405


@pytest.mark.parametrize(
    ("moves", "kept", "told"),
    [
        (["A play red-1", "B play red-2"], 2, ""),
        (["A play red-1", "B play red-2", "C play red-3", "D play red-4"], 3, "The last move needed"),
        (["A play wollig target=D colour=red", "settle"], 0, "The last 2 moves were taken back"),
    ],
)
def test_fewer_players_keep_the_moves_that_they_can(client, moves, kept, told):
    page = client.get("/lab/", {"seats": 3, "move": moves, "set-up": ""}, follow=True)
    assert page.status_code == 200
    assert (page.context["case"].seats, page.context["case"].moves) == ("A B C", moves[:kept])
    assert told in page.text
    assert ("taken back" in page.text) == bool(told)
