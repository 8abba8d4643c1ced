"""Planning, changing and ending a season, through the API and the pages."""

import json
from datetime import datetime

import pytest
from django.core import mail
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.community.competitions.models import Competition
from games.community.competitions.seasons import planning
from games.community.privacy import export
from games.problems import Problem
from tests.community.competitions.forms import as_sent
from tests.community.competitions.seasons.support import DAY, League
from tests.community.notices.support import change, later, signed_in
from tests.support.groups import found
from tests.support.local import ok, refusal
from tests.support.variants import make_variant, players_variant

TOMORROW = "2025-01-02T12:00:00Z"


@pytest.fixture
def group(people):
    return found(*(each.user for each in people))


@pytest.fixture
def with_mail(people, settings, tmp_path):
    settings.HAS_MAIL_SERVER, settings.DATA_DIR = True, tmp_path
    for each in people:
        change(each, email=f"{each.user.username}@example.org")


@pytest.mark.parametrize(
    ("wrong", "field"),
    [
        ({"name": "two\nlines"}, "name"),
        ({"name": "\u200b"}, "name"),
        ({"name": "x" * 61}, "name"),
        ({"variant": "chess"}, "variant"),
        ({"table_size": 11}, "table_size"),
        ({"clock": {"turn": 60}}, "clock.turn"),
        ({"starts": "2024-12-31T12:00:00Z"}, "starts"),
        ({"starts": "2025-02-01T12:00:00"}, "starts"),
        ({"planned_rounds": 0}, "planned_rounds"),
        ({"days_between": 91}, "days_between"),
        ({"players": ["ben", "zoe"]}, "players"),
    ],
)
def test_a_refusal_names_its_field(people, group, wrong, field):
    answer = people[0].post(f"groups/{group.pk}/seasons/", {"name": "League"} | wrong)
    assert (*refusal(answer), answer.json()["field"]) == (400, "bad_request", field)


def test_the_clock_is_the_groups_but_never_too_short(people, time, group):
    group.clocks = {"correspondence": {"turn": 5 * DAY, "answer": 1}}
    group.save()
    assert League(people, time, group).running()[0].clock == {"guard": 10, "answer": 3600, "turn": 5 * DAY}


def test_a_key_makes_one_season_and_a_group_has_five_at_most(people, group):
    def create(key):
        return people[0].post(f"groups/{group.pk}/seasons/", {"name": "League"}, {"Idempotency-Key": key})

    assert len({ok(create(key))["id"] for key in "abcdeaa"}) == 5
    assert refusal(create("f")) == (409, "too_many_competitions")


@pytest.mark.usefixtures("with_mail")
def test_players_are_told_of_their_entry_and_the_end(people, time):
    change(people[1], time_zone="Asia/Tokyo")
    league = League(people, time, starts=TOMORROW, players=["ada", "ben", "cem"], planned_rounds=1)
    people[2].delete(f"{league.path}entry/")
    assert later(time, 300) == {"ben": f"season:{league.id}"}
    assert "Jan. 2, 2025, 9 p.m." in mail.outbox[0].body
    league.wait(1)
    league.finish("ben", "ada")
    assert later(time, 300).keys() == {"ada", "ben"}
    assert all("ben is the champion." in each.body for each in mail.outbox[1:])


@pytest.mark.usefixtures("with_mail")
def test_one_who_has_left_the_group_is_not_told_of_the_end(people, time):
    league = League(people, time)
    ok(people[0].post(f"{league.path}end/"))
    people[1].delete(f"groups/{league.group.pk}/membership/")
    told = later(time, 300)
    assert ["season:" in told.get(name, "") for name in ("ben", "cem")] == [False, True]


@pytest.mark.usefixtures("with_mail")
def test_one_who_has_blocked_the_organiser_is_not_told_and_plays_only_by_joining(people, time):
    for blocker in people[2:]:
        blocker.put("me/blocks/ada/", {})
    league = League(people, time, starts=TOMORROW)
    assert later(time, 300).keys() == {"ben"}
    assert [row["state"] for row in league.view()["standings"]] == ["playing"] * 4
    assert league.view(people[2])["you"] is None
    ok(people[2].put(f"{league.path}entry/", {}))
    league.wait(1)
    assert league.tables() == [["ada", "ben", "cem"]]


def test_changes_hold_for_the_rounds_to_come(people, time):
    league = League(people, time, planned_rounds=1)
    changes = {
        "name": "Liga",
        "variant": "shithead",
        "table_size": 2,
        "clock": {"turn": DAY},
        "days_between": 3,
    }
    assert refusal(people[0].patch(league.path, {"next_round": TOMORROW})) == (400, "bad_request")
    season = ok(people[0].patch(league.path, changes | {"planned_rounds": 3, "next_round": TOMORROW}))
    assert (season["name"], season["closes"]) == ("Liga", None)
    assert time.until(league.wait(1)["next_round"]) == 3 * DAY
    assert [(game.variant.name, game.size, game.clock["turn"] / DAY) for game in league.running()] == [
        *(("mad", 4, 2), ("shithead", 2, 1), ("shithead", 2, 1))
    ]
    assert refusal(people[0].patch(league.path, {"planned_rounds": 1})) == (400, "bad_request")
    assert ok(people[0].patch(league.path, {"planned_rounds": 2}))["next_round"] is None


def test_a_round_that_is_added_later_keeps_the_rhythm(people, time):
    league = League(people, time, planned_rounds=1)
    league.wait(20)
    assert time.until(ok(people[0].patch(league.path, {"planned_rounds": 2}))["next_round"]) == DAY


def test_an_organiser_pauses_a_silent_player(people, time):
    league = League(people, time)
    ok(people[0].post(f"{league.path}players/{league.view()['standings'][3]['entrant']}/pause/"))
    league.wait(7)
    assert league.tables() == [["ada", "ben", "cem"]]


def test_ending_early_crowns_the_leader_and_cancelling_nobody(people, time):
    for route, phase, champions in (("end", "finished", ["ben"]), ("cancel", "cancelled", [])):
        league = League(people[:2], time)
        league.finish("ben", "ada")
        league.wait(7)
        for _ in range(2):
            season = ok(people[0].post(f"{league.path}{route}/"))
            assert (season["phase"], season["champions"]) == (phase, champions)
        assert league.wait(7)["dealt_rounds"] == 2
        assert len(league.running()) == 1
        assert refusal(people[1].put(f"{league.path}entry/", {})) == (409, "competition_over")
        assert refusal(people[0].patch(league.path, {"table_size": 3})) == (409, "competition_over")
        assert ok(people[0].patch(league.path, {"name": "Old"}))["name"] == "Old"


def test_the_next_season_has_the_same_settings_and_those_who_stayed(people, time):
    league = League(people, time, name="League 2024/25", variant="shithead", table_size=2, days_between=14)
    assert refusal(people[0].post(f"{league.path}next/")) == (409, "season_not_over")
    people[3].delete(f"{league.path}entry/")
    people[2].put(f"{league.path}entry/", {"state": "paused"})
    before = ok(people[0].post(f"{league.path}end/"))
    after = ok(people[0].post(f"{league.path}next/"))
    assert (after["name"], after["terms"], after["days_between"]) == ("League 2025/26", before["terms"], 14)
    assert time.until(after["starts"]) == 7 * DAY
    assert [row["state"] for row in after["standings"]] == ["playing", "playing", "paused"]
    assert ok(people[0].post(f"{league.path}next/"))["id"] == after["id"] == league.view()["following"]


@pytest.mark.parametrize(
    ("name", "following"), [("Liga", "Liga 2"), ("S09", "S10"), ("x" * 60, "x" * 58 + " 2")]
)
def test_the_next_seasons_name_counts_on(name, following):
    assert planning._counted_on(name) == following


def test_the_form_takes_the_start_in_the_viewers_zone_and_counts_once(people, group):
    change(people[0], time_zone="America/New_York")
    client, path = signed_in(people[0]), f"/groups/{group.pk}/seasons/new/"
    form = {
        "name": "<b>Liga",
        "variant": "mad",
        "table_size": 3,
        "planned_rounds": 5,
        "days_between": 7,
        "key": "k",
    }
    form |= {"starts": "2025-01-05T18:00", "players": [people[1].user.pk]}
    make_variant("duel", max_seats=2)
    refused = client.post(path, form | {"variant": "duel"})
    assert list(refused.context["form"].errors) == ["table_size"]
    assert client.post(path, form).url == client.post(path, form).url
    season = Competition.objects.get()
    assert season.starts == datetime.fromisoformat("2025-01-05T23:00Z")
    assert [each.name for each in season.entrants.all()] == ["ben"]
    for page in (season.get_absolute_url(), group.get_absolute_url()):
        assert "&lt;b&gt;Liga" in (text := client.get(page).text)
        assert "Jan. 5, 2025, 6 p.m." in text


def test_an_old_form_changes_only_what_was_changed_in_it(people, time):
    league, client = League(people, time), signed_in(people[0])
    path = f"/{league.path}change/"
    sent = as_sent(client.get(path))
    league.wait(8)
    ok(people[0].patch(league.path, {"variant": "shithead", "table_size": 2}))
    before = league.view()
    assert client.post(path, sent | {"name": "Liga"}).status_code == 302
    assert league.view() == before | {"name": "Liga"}


def test_asking_twice_for_the_next_round_now_deals_one(people, time):
    league = League(people, time)
    league.wait(1)
    ok(people[0].patch(league.path, {"next_round": None}))
    again = people[0].patch(league.path, {"next_round": None})
    assert (again.status_code, again.json()["field"]) == (400, "next_round")
    assert league.wait()["dealt_rounds"] == 2


def test_a_button_of_an_old_page_leads_back_to_the_season_and_says_why(people, time):
    league = League(people, time)
    ok(people[0].post(f"{league.path}end/"))
    page = signed_in(people[1]).post(f"/{league.path}entry/", {"state": "paused"}, follow=True)
    assert page.redirect_chain == [(f"/{league.path}", 302)]
    assert [str(each) for each in page.context["messages"]] == [Problem("competition_over").text]


def test_a_young_season_waits_for_the_members_who_are_not_in(people, time):
    league = League(people, time, players=["ada", "ben"])

    def asks(player):
        return "A season that you can join" in signed_in(player).get(league.group.get_absolute_url()).text

    assert (asks(people[1]), asks(people[2])) == (False, True)
    league.wait(7)
    assert not asks(people[2])


def test_an_outsider_of_a_public_group_gets_no_games_and_no_link_to_its_variant(people, time):
    variant = players_variant(people[0].user).name
    league = League(people[:2], time, found(people[0].user, people[1].user, private=False), variant=variant)
    assert [variant in each.get(league.path).text for each in people[1:3]] == [True, False]
    assert league.view()["rounds"][0]["tables"][0]["game"]
    assert league.view(people[2])["rounds"][0]["tables"][0]["game"] is None


def test_the_download_of_ones_data_has_ones_own_scores(people, time):
    league = League(people[:2], time)
    (game,) = league.running()
    league.finish("ben", "ada")
    assert json.loads(b"".join(export.document(people[1].user)))["competition_scores"] == [
        {"competition": league.id, "round": 1, "game": game.pk, "place": 1, "points": 100, "left": False}
    ]


def test_the_standings_download_with_names_as_text(people, time):
    change(people[1], username="-1+1")
    league = League(people[:2], time)
    league.finish("-1+1", "ada")
    text = signed_in(people[0]).get(f"/{league.path}standings.csv").content.decode("utf-8-sig")
    assert text.splitlines() == ["Place,Player,Games,Wins,Points", "1,'-1+1,1,1,100.00", "2,ada,1,0,0.00"]


def test_the_pages_take_as_many_queries_for_many_rounds_and_reach_them_all(people, time):
    league, client = League(people, time, table_size=2, planned_rounds=12), signed_in(people[0])

    def queries():
        with CaptureQueriesContext(connection) as made:
            client.get(f"/{league.path}")
            client.get(f"/groups/{league.group.pk}/competitions/")
        return len(made)

    queries()
    few = queries()
    for _ in range(9):
        league.finish("ada", "ben", "cem", "dot")
        league.wait(7)
    assert queries() == few
    newest = client.get(f"/{league.path}").context
    earlier = client.get(f"/{league.path}?round={newest['earlier']}").context
    assert [each.number for each in newest["rounds"] + earlier["rounds"]] == list(range(10, 0, -1))
