from itertools import pairwise

import pytest

from games.community.club import chart
from games.community.club.ratings import RatingStep
from games.models import Game
from tests.community.club.support import block, duel, invited_to, lose
from tests.community.notices.support import change
from tests.support.local import ok, refusal


def history(viewer, name):
    return [game["id"] for game in ok(viewer.get(f"players/{name}/games/"))["games"]]


def test_a_private_game_is_in_the_history_only_for_those_who_may_open_it(people, time, browser_of):
    ada, ben, cem, dan = people
    public = duel(ada, ben, rated=True)
    time.skip(60)
    table = ada.open(seats=2, private=True, rated=True)
    browser_of(cem).get(table["invite"])
    ok(ben.act(table["id"], "join", {"invite": table["invite"].split("/")[-2]}))
    private = lose(table["id"], ada)
    assert [history(viewer, "ada") for viewer in people] == [[private, public]] * 3 + [[public]]
    assert ok(dan.get("players/ada/"))["games"] == 1
    page = browser_of(dan).get("/@ada/").text
    assert (f"/games/{public}/" in page, f"/games/{private}/" in page) == (True, False)
    last, first = ok(dan.get("players/ada/ratings/shithead/"))["changes"]
    assert (first["before"], first["after"]) == (1500, last["before"])
    assert f"From 1500 to {last['after']} in 2 games." in page


def test_a_suspended_account_has_no_profile_and_no_link(people, browser_of):
    ada, ben, *_ = people
    game = duel(ada, ben)
    assert 'href="/@ben/"' in browser_of(ada).get("/games/").text
    change(ben, is_active=False)
    assert refusal(ada.get("players/ben/")) == (404, "no_such_player")
    assert browser_of(ada).get("/@ben/").status_code == 404
    assert ada.view(game)["seats"][1]["profile"] is None
    assert 'href="/@ben/"' not in browser_of(ada).get("/games/").text


def test_a_name_stays_text_and_a_bot_shows(people, browser_of):
    ada, ben, *_ = people
    change(ben, username='<i>"שלום"&', is_bot=True)
    duel(ada, ben)
    pages = [browser_of(ada).get(path).text for path in ("/club/", "/games/", "/@ada/", '/@<i>"שלום"&/')]
    assert all("&lt;i&gt;" in page and "<i>" not in page and "Bot" in page for page in pages)


def test_a_profile_invites_to_a_new_table(people, browser_of):
    ada, ben, *_ = people
    form = {"variant": "mad", "pace": "live", "seats": 2, "bots": 0, "rated": "on"}

    def send(**changes):
        return browser_of(ada).post("/games/new/?invite=ben", form | changes)

    assert "for people only" in send(bots=1).text
    assert "Leave a seat free" in send(bots=1, rated="").text
    assert send().status_code == 302
    game = Game.objects.get()
    assert (invited_to(ben), game.rated) == ([game.pk], True)
    assert "Rated" in browser_of(ben).get("/games/").text
    assert browser_of(ben).post(f"/games/{game.pk}/decline/").status_code == 302
    assert invited_to(ben) == []
    block(ada, ben)
    assert ("You have blocked" in send().text, Game.objects.count()) == (True, 1)


def test_a_profile_invites_to_an_open_table_and_blocks(people, browser_of):
    ada, ben, *_ = people
    table, browser = ada.open()["id"], browser_of(ada)
    assert f"/@ben/invite/{table}/" in browser.get("/@ben/").text
    browser.post(f"/@ben/invite/{table}/")
    assert invited_to(ben) == [table]
    assert "You have blocked this player." in browser.post("/@ben/block/", follow=True).text
    assert "/@ben/unblock/" in browser.get("/club/blocked/").text
    assert "/@ben/block/" in browser.post("/@ben/unblock/", follow=True).text


@pytest.mark.parametrize("values", [(1500, 1500), (1500, 1605), (1499, 1501, 1500), (-30, 2900, 12)], ids=str)
def test_a_chart_stays_in_its_frame(values):
    changes = [RatingStep(None, before, after) for before, after in pairwise(values)]
    drawn = chart.chart(changes[::-1])
    heights = [int(point.split(",")[1]) for point in drawn.line.split()]
    assert all(chart.TOP <= height <= chart.BOTTOM for height in heights)
    assert heights[values.index(max(values))] == min(heights)
    assert 2 <= len(drawn.grid) <= chart.MOST_BANDS + 1
