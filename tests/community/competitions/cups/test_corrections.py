import json

import pytest

from games.community.notices.models import Notice, Topic
from games.community.privacy import deletion, export
from tests.community.competitions.cups.support import Cup, advance, browser, told
from tests.support.local import ok, refusal


@pytest.fixture
def cup(people):
    """Of ada, ben and cem, in its final. Ada has won the only round."""
    cup = Cup(people[:3], pace="correspondence")
    cup.start()
    cup.play_round()
    return cup


def page(player, cup):
    return browser(player).get(f"/{cup.path}").text


def test_a_correction_shows_who_made_it_why_and_what_it_replaced(cup, people, time):
    final = cup.tables()
    for _ in range(2):
        ok(cup.correct(1, 1, "Ada <b>peeked</b>", cem=1, ben=2, ada=3))
    [made] = cup.seen(people[1])["corrections"]
    assert (made["by"], made["reason"], time.until(made["time"])) == ("ada", "Ada <b>peeked</b>", 0)
    changes = [(each["name"], each["before"], each["after"]) for each in made["places"]]
    assert changes == [("cem", 3, 1), ("ben", 3, 2), ("ada", 1, 3)]
    assert cup.standings() == {"cem": 100, "ben": 50, "ada": 0}
    assert cup.tables() == final
    assert "peeked" in told(people[1], Topic.CUP).lines[0]
    assert "Ada &lt;b&gt;peeked" in page(people[1], cup)


def test_deciding_a_stuck_table_ends_its_game_and_the_cup_goes_on(cup, people):
    game = cup.tables()[0]["game"]
    assert ok(cup.correct(2, 1, ben=1, ada=2, cem=3))["corrections"][0]["was_running"]
    advance()
    assert "An organiser or admin has ended" in people[0].events(game)[-1]["text"]
    assert cup.seen()["champions"] == ["ben"]


def test_the_champion_changes_visibly_after_the_end(cup, people):
    cup.play_round()
    seen = ok(cup.correct(2, 1, cem=1, ada=2, ben=3))
    assert (seen["champions"], seen["corrections"][0]["dethroned"]) == (["cem"], "ada")
    assert "held the title until" in page(people[1], cup)
    assert any("You have won" in line for line in told(people[2], Topic.CUP).lines)


@pytest.mark.parametrize(
    ("sent", "field"),
    [
        ({"ada": 1, "ben": 1, "cem": 3}, "places"),
        ({"ada": 2, "ben": 3, "cem": 3}, "places"),
        ({"ada": 1, "ben": 2, "cem": 4}, "places"),
        ({"ada": 1, "ben": 2}, "places"),
        ({"reason": "a\nb"}, "reason"),
        ({"reason": "a" * 201}, "reason"),
    ],
)
def test_what_is_no_result_is_refused(cup, sent, field):
    answer = cup.correct(1, 1, **sent)
    assert (refusal(answer), answer.json()["field"]) == ((400, "bad_request"), field)


def test_who_blocks_the_organiser_gets_neither_notice_nor_words(cup, people):
    ben = people[1]
    ben.put("me/blocks/ada/", {})
    Notice.objects.all().delete()
    ok(cup.correct(1, 1))
    assert {notice.user.username for notice in Notice.objects.filter(topic=Topic.CUP)} == {"cem"}
    assert cup.seen(ben)["corrections"][0]["reason"] == ""


def test_corrections_are_in_the_download_and_outlast_their_author(cup, people):
    ada, ben, *_ = people
    ok(cup.correct(1, 1))
    [mine] = json.loads(b"".join(export.document(ada.user)))["cup_corrections"]
    assert (mine["cup"], mine["round"], mine["reason"]) == (cup.id, 1, "Misdeal")
    deletion.delete(ada.user)
    [made] = cup.seen(ben)["corrections"]
    assert (made["by"], made["reason"]) == ("Former player", "")
