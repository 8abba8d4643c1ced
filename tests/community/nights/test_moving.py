"""What a move does to the answers, and to an evening that is on."""

import pytest

from games.models import Group
from tests.community.nights.support import HOUR, TO_THURSDAY, Night, browser
from tests.support.local import ok


def first_dates(night):
    return [(each["day"], each["yes"], each["skipped"]) for each in night.seen()["dates"][:3]]


@pytest.mark.parametrize(
    ("zone", "starts"),
    [("Europe/Berlin", "2025-01-03T00:30:00+01:00"), ("Asia/Tokyo", "2025-01-02T20:30:00Z")],
)
def test_a_new_hour_across_the_groups_midnight_keeps_the_answers(people, zone, starts):
    night = Night(people)
    ok(night.answer(people[1], True))
    ok(night.skip("2025-01-09"))
    Group.objects.update(time_zone=zone)
    ok(night.change(starts=starts))
    assert first_dates(night) == [
        ("2025-01-03", ["ben"], False),
        ("2025-01-10", [], True),
        ("2025-01-17", [], False),
    ]


def test_a_near_date_that_is_given_up_can_be_moved_back_to(people, time):
    night = Night(people)
    ok(night.answer(people[1], True))
    time.skip(TO_THURSDAY - 3 * HOUR)
    ok(night.change(starts="2025-01-04T19:00:00Z"))
    assert first_dates(night)[0] == ("2025-01-04", [], False)
    ok(night.change(starts="2025-01-02T19:00:00Z"))
    time.skip(3 * HOUR)
    night.deal(*people[:2])
    assert night.tables() == [["ada", "ben"]]


def test_a_later_hour_doesnt_interrupt_an_evening_with_games(people, time):
    night = Night(people)
    time.skip(TO_THURSDAY)
    game = night.deal(*people[:2])
    assert ok(night.change(starts="2025-01-02T21:00:00Z"))["room"]["you"]["table"] == game
    night.finish(game, people[0])
    assert night.ready(*people[:2])["table"] not in (None, game)


def test_whoever_was_ready_before_a_postponement_is_asked_anew(people, time):
    night = Night(people)
    time.skip(TO_THURSDAY)
    night.ready(people[1])
    ok(night.change(starts="2025-01-02T22:00:00Z"))
    time.skip(3 * HOUR)
    assert night.say(people[1])["state"] is None


def test_the_form_takes_back_an_hour_that_comes_twice_and_refuses_one_that_never_comes(people):
    night = Night(people, starts="2025-10-25T20:30:00-04:00")
    ok(night.host.patch("me/", {"time_zone": "Europe/Berlin"}))
    host, shown = browser(night.host), "2025-10-26T02:30"
    assert shown in host.get(f"{night.page}change/").text

    def send(starts):
        form = {"name": "Ours", "starts": starts, "initial-starts": shown, "weekly": "on", "variant": "mad"}
        return host.post(f"{night.page}change/", form)

    assert "The clocks skip that time" in send("2025-03-30T02:30").text
    for typed, meant in ((shown, "2025-10-26T00:30:00Z"), ("2025-10-26T02:45", "2025-10-26T00:45:00Z")):
        assert send(typed).status_code == 302
        assert (night.seen()["name"], night.seen()["next"]["starts"]) == ("Ours", meant)


def test_a_second_change_on_the_evening_doesnt_undo_the_move(people, time):
    night = Night(people)
    time.skip(TO_THURSDAY)
    night.deal(*people[:2])
    ok(night.change(starts="2025-01-10T19:00:00Z"))
    assert "2025-01-10T19:00" in browser(night.host).get(f"{night.page}change/").text
    assert [each["day"] for each in ok(night.change(weekly=False))["dates"]] == ["2025-01-02", "2025-01-10"]
