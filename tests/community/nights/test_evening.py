"""The tables of an evening grow and shrink with those who are there."""

import pytest

from games.community.nights import dealing
from games.models import Game
from tests.community.nights.support import HOUR, TO_THURSDAY, WEEK, Night, browser, more
from tests.support.local import begin, ok, refusal


@pytest.fixture
def night(people, time):
    made = Night(people)
    time.skip(TO_THURSDAY)
    return made


def test_it_opens_half_an_hour_early_and_needs_no_host(people, time):
    _ada, ben, cem, _dot = people
    night = Night(people, clock={"turn": 77})
    time.skip(TO_THURSDAY - 31 * 60)
    assert refusal(ben.put(f"{night.path}presence/", {"state": "ready"})) == (409, "night_not_on")
    time.skip(60)
    view = ben.view(night.deal(ben, cem))
    assert night.tables() == [["ben", "cem"]]
    assert (view["group"], view["occasion"]["kind"], view["clock"]["turn"]) == (night.group.pk, "night", 77)


def test_the_table_grows_and_shrinks_and_the_loser_deals(night, people):
    ada, ben, cem, dot = people
    first = night.deal(ada, ben, cem)
    night.ready(dot)
    night.finish(first, ada)
    night.leave(ada)
    assert night.ready(cem) == {"state": "ready", "table": None}
    second = night.ready(ben)["table"]
    assert night.tables() == [["ben", "cem", "dot"]]
    start, game = ben.events(second)[0], Game.objects.get(pk=second)
    lost = Game.objects.get(pk=first)
    assert start["deals_as"] == "loser"
    assert game.names()[start["dealer"]] == lost.names()[lost.result["loser"]]

    night.finish(second, ben)
    night.say(cem, state="resting")
    night.ready(ben, dot)
    assert night.tables() == [["ben", "dot"]]
    score = {row["name"]: (row["games"], row["wins"], row["points"]) for row in night.seen()["score"]}
    assert score == {"ben": (2, 1, 100), "ada": (1, 1, 100), "dot": (1, 0, 0), "cem": (2, 0, 0)}
    standings = ok(ada.get(f"groups/{night.group.pk}/standings/"))["standings"]
    assert {row["player"]["name"]: row["points"] for row in standings}["ben"] == 100


@pytest.mark.parametrize("how", ["button", "no", "closed page", "silence", "left the group", "suspended"])
def test_nobody_is_dealt_in_after_leaving(night, people, time, how):
    ada, ben, cem, _dot = people
    night.ready(cem)
    if how == "button":
        night.leave(cem)
        assert night.say(cem)["state"] is None
    elif how == "no":
        ok(night.answer(cem, False))
    elif how == "closed page":
        night.say(cem, away=True)
    elif how == "silence":
        time.skip(76)
    elif how == "suspended":
        cem.user.is_active = False
        cem.user.save()
    else:
        cem.delete(f"groups/{night.group.pk}/members/cem/")
    night.deal(ada, ben)
    assert night.tables() == [["ada", "ben"]]


def test_an_open_page_keeps_its_player_there(night, people, time):
    night.ready(people[2])
    night.say(people[2], away=True)
    for _ in range(5):
        time.skip(39)
        night.say(people[2])
    night.deal(people[0])
    assert night.tables() == [["ada", "cem"]]


def test_the_next_deal_waits_two_minutes_for_one_who_says_nothing(night, people, time):
    ada, ben, cem, _dot = people
    night.finish(night.deal(ada, ben, cem), ada)
    time.skip(119)
    assert night.ready(ada, ben)["table"] is None
    assert time.until(night.seen()["room"]["break_ends"]) == 1
    time.skip(1)
    assert night.say(ben)["table"]
    assert night.tables() == [["ada", "ben"]]


def test_after_a_long_break_somebody_has_to_deal(night, people, time):
    night.finish(night.deal(*people), people[0])
    time.skip(600)
    assert night.ready(*people[:2])["table"] is None


def test_dealing_twice_deals_once_and_takes_somebody_who_is_there(night, people):
    ada, ben, cem, dot = people
    assert refusal(ada.post(f"{night.path}deal/")) == (409, "too_few_players")
    night.deal(ben, cem)
    assert night.ready(ben)["state"] == "playing"
    night.ready(ada)
    ok(ben.post(f"{night.path}deal/"))
    assert refusal(dot.post(f"{night.path}deal/"))[1] == "not_seated"
    assert night.tables() == [["ben", "cem"]]


@pytest.mark.parametrize(
    ("count", "terms", "sizes"),
    [
        (1, {}, [(1, 1)]),
        (2, {"least_seats": 4}, [(2, 2)]),
        (7, {"most_seats": 3}, [(3, 0), (2, 0), (2, 0)]),
        (3, {"most_seats": 2}, [(2, 0), (1, 1)]),
        (11, {}, [(6, 0), (5, 0)]),
    ],
)
def test_computers_fill_up_and_a_crowd_makes_several_tables(people, time, count, terms, sizes):
    players = more(count)
    night = Night(players, **terms)
    time.skip(TO_THURSDAY)
    night.deal(*players)
    kinds = [[" " in name for name in table] for table in night.tables()]
    assert [(each.count(False), each.count(True)) for each in kinds] == sizes


def test_those_who_have_blocked_each_other_get_different_tables(night, people):
    ok(night.change(most_seats=2))
    for name in ("ben", "cem"):
        people[0].put(f"me/blocks/{name}/", {})
    night.deal(*people)
    assert sorted(night.tables()) == [["ada", "dot"], ["ben", "cem"]]


def test_a_latecomer_takes_over_and_is_asked_again_afterwards(night, people):
    ada, ben, cem, _dot = people
    ok(night.change(least_seats=3))
    game = night.deal(ada, ben)
    night.ready(cem)
    assert [night.seen(each)["room"]["tables"][0]["seat_to_take"] for each in (cem, ben)] == [True, False]
    assert browser(cem).post(f"{night.page}tables/{game}/").url == f"/games/{game}/"
    assert night.tables() == [["ada", "ben", "cem"]]
    night.finish(game, ada)
    assert night.ready(ada, ben)["table"] is None
    assert night.say(cem)["state"] == "undecided"


def test_a_computer_that_has_lost_deals_too(night, people):
    ok(people[0].act(night.deal(people[0]), "resign"))
    Game.objects.update(void="", result={"places": ["A", "B"], "winner": "A", "loser": "B"})
    start = people[0].events(night.deal(people[0]))[0]
    assert (start["dealer"], start["deals_as"]) == ("B", "loser")


def test_one_who_is_out_can_ask_for_the_next_game_at_once(night, people):
    ada, ben, cem, _dot = people
    game = begin(night.deal(ada, ben, cem))
    ok(cem.act(game, "resign"))
    assert night.ready(cem) == {"state": "ready", "table": None}


def test_a_long_evening_stays_open_and_the_next_week_starts_afresh(night, people, time):
    ada, ben, *_others = people
    time.skip(5 * HOUR)
    night.finish(night.deal(ada, ben), ada)
    time.skip(1.5 * HOUR)
    night.ready(ben)
    time.skip(HOUR)
    assert (night.seen()["room"], len(night.seen()["score"])) == (None, 2)
    time.skip(WEEK - 7.5 * HOUR)
    assert (night.seen()["room"]["people"], night.seen()["score"]) == ([], [])


def test_moving_or_ending_the_night_leaves_its_games_alone(night, people):
    ada, ben, *_others = people
    game = night.deal(ada, ben)
    assert ok(night.change(starts="2025-01-10T20:00:00Z"))["room"]["you"]["table"] == game
    assert [each["day"] for each in night.seen()["dates"][:2]] == ["2025-01-02", "2025-01-10"]
    ok(ada.post(f"{night.path}end/"))
    link = f'href="/games/{game}/"'
    assert [link in browser(each).get(night.page).text for each in people[:3]] == [True, True, False]
    night.finish(game, ada)
    assert link not in browser(ben).get(night.page).text
    assert refusal(ben.put(f"{night.path}presence/", {"state": "ready"})) == (409, "night_over")
    assert night.seen()["score"][0]["name"] == "ada"
    assert "night-onwards" not in browser(ben).get(f"/games/{game}/").text


def test_an_evening_has_a_limit_of_deals(night, people, monkeypatch):
    monkeypatch.setattr(dealing, "MOST_DEALS", 1)
    night.finish(night.deal(*people[:2]), people[0])
    assert night.ready(*people[:2])["table"] is None
    assert refusal(people[0].post(f"{night.path}deal/")) == (409, "too_many_games")


def test_one_who_has_left_isnt_expected_any_more(night, people):
    ada, ben, cem, _dot = people
    for player, day in ((ben, "2025-01-09"), (cem, "2025-01-02")):
        ok(night.answer(player, True, day))
    night.ready(ben)
    night.leave(ben)
    assert browser(ada).get(night.page).context["expected"] == ["cem"]
    assert [each["you"] for each in night.seen(ben)["dates"][:2]] == [False, True]
