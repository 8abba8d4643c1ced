"""Planning a night, its dates, and the answers."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.community.nights import planning
from games.community.nights.models import Attendance
from games.community.nights.models import Night as StoredNight
from games.models import Variant
from tests.community.nights.support import HOUR, THURSDAY, TO_THURSDAY, WEEK, Night, browser
from tests.support.local import ok, refusal


def starts(night):
    return [each["starts"] for each in night.seen()["dates"]]


def test_it_keeps_its_hour_across_daylight_saving(people, time):
    night = Night(people)
    time.skip(12 * WEEK)
    assert starts(night)[:2] == ["2025-03-27T19:00:00Z", "2025-04-03T18:00:00Z"]
    time.skip(30 * WEEK)
    assert starts(night)[:2] == ["2025-10-23T18:00:00Z", "2025-10-30T19:00:00Z"]


def test_an_hour_that_the_clocks_skip_shifts_one_date_only(people):
    night = Night(people, starts="2025-03-23T02:30:00+01:00")
    assert starts(night)[:3] == ["2025-03-23T01:30:00Z", "2025-03-30T01:30:00Z", "2025-04-06T00:30:00Z"]


def test_each_sees_the_time_in_their_own_zone(people):
    night = Night(people)
    for player, zone, shown in (
        (people[1], "America/New_York", "Thursday"),
        (people[2], "Asia/Tokyo", "Friday"),
    ):
        ok(player.patch("me/", {"time_zone": zone}))
        hour = "January 2, at 14:00" if shown == "Thursday" else "January 3, at 04:00"
        assert f"<h2>{shown}, {hour}</h2>" in browser(player).get(night.page).text


def test_answers_are_for_one_date_and_can_be_changed(people):
    _ada, ben, cem, _dot = people
    night = Night(people)
    for player, coming in ((ben, False), (ben, True), (cem, False)):
        ok(night.answer(player, coming))
    first, second = night.seen(ben)["dates"][:2]
    assert (first["you"], first["yes"], first["no"]) == (True, ["ben"], ["cem"])
    assert (second["you"], second["yes"], second["no"]) == (None, [], [])
    assert ok(night.answer(cem, None))["next"]["no"] == []


@pytest.mark.parametrize("day", ["2025-01-03", "2024-12-26", "2027-01-07", "9999-12-30", "tomorrow"])
def test_a_day_that_is_no_coming_date_is_refused(people, day):
    assert refusal(Night(people).answer(people[1], True, day)) == (409, "no_such_date")


def test_a_new_hour_keeps_the_answers_and_a_new_day_drops_them(people):
    night = Night(people)
    ok(night.answer(people[1], True))
    ok(night.skip("2025-01-09"))
    first, second = ok(night.change(starts="2025-01-02T21:00:00+01:00"))["dates"][:2]
    assert (first["starts"], first["yes"], second["skipped"]) == ("2025-01-02T20:00:00Z", ["ben"], True)
    moved = ok(night.change(starts="2025-01-03T21:00:00+01:00"))["dates"]
    assert [(each["yes"], each["skipped"]) for each in moved] == [([], False)] * 8


def test_a_skipped_date_takes_no_answers_and_can_be_restored(people, time):
    night = Night(people)
    ok(night.answer(people[1], True))
    assert ok(night.skip("2025-01-02"))["next"]["day"] == "2025-01-09"
    assert refusal(night.answer(people[2], True)) == (409, "no_such_date")
    time.skip(TO_THURSDAY)
    assert refusal(people[1].put(f"{night.path}presence/", {"state": "ready"})) == (409, "night_not_on")
    assert ok(night.skip("2025-01-02", False))["next"]["yes"] == ["ben"]


def test_a_night_that_stops_repeating_keeps_its_next_date(people, time):
    night = Night(people)
    time.skip(3 * WEEK)
    assert [each["day"] for each in ok(night.change(weekly=False))["dates"]] == ["2025-01-23"]
    assert refusal(night.skip("2025-01-23")) == (400, "bad_request")
    time.skip(TO_THURSDAY + 6 * HOUR)
    assert night.seen()["next"] is None
    assert refusal(night.change(name="Late")) == (409, "night_over")


@pytest.mark.parametrize(
    ("terms", "field"),
    [
        ({"name": "a\nb"}, "name"),
        ({"starts": "2024-12-31T20:00:00Z"}, "starts"),
        ({"starts": "2025-01-02T20:00:00"}, "starts"),
        ({"starts": "9999-12-31T23:59:59-12:00"}, "starts"),
        ({"variant": "chess"}, "variant"),
        ({"clock": {"turn": -1}}, "clock.turn"),
        ({"least_seats": 99}, "least_seats"),
        ({"most_seats": 0}, "most_seats"),
        ({"least_seats": 4, "most_seats": 3}, "least_seats"),
    ],
)
def test_bad_terms_name_their_field_and_change_nothing(people, terms, field):
    night = Night(people)
    before = night.seen()
    answer = night.change(**terms)
    assert (answer.status_code, answer.json()["field"], night.seen()) == (400, field, before)


def test_any_member_plans_and_a_repeated_request_plans_once(people, monkeypatch):
    monkeypatch.setattr(planning, "MOST_UNDER_WAY", 2)
    route, body = f"groups/{Night(people).group.pk}/nights/", {"name": "Mine", "starts": THURSDAY}
    first, again = (ok(people[1].post(route, body, {"Idempotency-Key": "k"})) for _ in range(2))
    assert (first["id"], first["may_change"], first["weekly"]) == (again["id"], True, False)
    assert refusal(people[2].post(route, body)) == (409, "too_many_nights")
    ok(people[1].post(f"{route}{first['id']}/end/"))
    ok(people[2].post(route, body))


def test_a_variant_that_is_gone_gives_way_to_the_usual_one(people):
    night = Night(people, variant="mad-parker")
    Variant.objects.filter(name="mad-parker").update(published=False)
    assert [night.seen()["terms"][key] for key in ("variant", "replaced")] == ["mad", True]


def test_it_outlasts_its_host_and_goes_with_its_group(people):
    ada, ben, *_others = people
    night = Night(people)
    StoredNight.objects.update(host=ben.user)
    ok(night.answer(ben, True))
    assert ada.delete(f"groups/{night.group.pk}/members/ben/").status_code == 204
    assert (night.seen()["host"], night.seen()["next"]["yes"]) == (None, [])
    assert refusal(night.visit(ben)) == (403, "not_admitted")
    ok(night.answer(ada, True))
    assert ada.delete(f"groups/{night.group.pk}/").status_code == 204
    assert (StoredNight.objects.count(), Attendance.objects.count()) == (0, 0)


def test_a_form_that_was_opened_last_week_doesnt_move_the_night_back(people, time):
    night, shown = Night(people), "2025-01-02T19:00"
    time.skip(WEEK)
    form = {"name": "New name", "starts": shown, "initial-starts": shown, "weekly": "on", "variant": "mad"}
    assert browser(night.host).post(f"{night.page}change/", form).status_code == 302
    assert (night.seen()["name"], starts(night)[0]) == ("New name", "2025-01-09T19:00:00Z")


def test_the_groups_page_asks_for_an_answer_in_a_fixed_number_of_queries(people):
    night, ben = Night(people), browser(people[1])

    def page():
        with CaptureQueriesContext(connection) as queries:
            return ben.get(night.group.get_absolute_url()).text, len(queries)

    page()
    text, few = page()
    assert "dates/2025-01-02/answer/" in text
    ok(night.answer(people[1], False))
    assert "/answer/" not in page()[0]
    for number in range(5):
        other = ok(
            night.host.post(f"groups/{night.group.pk}/nights/", {"name": f"{number}", "starts": THURSDAY})
        )
        ok(people[2].put(f"{other['path'][1:]}dates/2025-01-02/answer/", {"coming": True}))
    assert page()[1] == few


def test_the_home_page_shows_a_night_that_is_near(people, time):
    night, ben = Night(people), browser(people[1])
    assert night.page not in ben.get("/").text
    time.skip(TO_THURSDAY - 20 * HOUR)
    assert night.page in ben.get("/").text
    ok(night.answer(people[1], False))
    assert night.page not in ben.get("/").text
