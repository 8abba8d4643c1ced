"""Going live needs players who are there, and a page says when a clock ignores new quiet hours."""

import pytest

from games.services import access, presence
from tests.community.notices.support import signed_in
from tests.support.local import ok, start_mad


@pytest.mark.parametrize(
    ("proposer", "seconds", "pace"),
    [
        ("has the page open", 60, "live"),
        ("polls", 60, "live"),
        ("has closed the page", 1, "correspondence"),
        ("has closed the page", 60, "correspondence"),
        ("has stopped polling", 60, "correspondence"),
    ],
)
def test_a_game_goes_live_only_while_its_proposer_is_there(people, time, proposer, seconds, pace):
    ada, ben = people[:2]
    game = start_mad([ada, ben], pace="correspondence")
    if "page" in proposer:
        presence.stay(access.load(game), ada.user)
    ok(ada.put(f"games/{game}/pace/", {"pace": "live"}))
    if proposer == "has closed the page":
        presence.leave(game, ada.user)
    for _ in range(seconds):
        time.skip(1)
        if proposer == "polls":
            ada.view(game)
    view = ok(ben.put(f"games/{game}/pace/", {"pace": "live"}))
    assert (view["pace"], view["going_live"]["agreed"]) == (pace, [] if pace == "live" else ["B"])


def test_the_fourth_change_of_quiet_hours_names_the_game_whose_clock_ignores_it(people):
    ada = people[0]
    game, browser = start_mad(people[:2], pace="correspondence"), signed_in(ada)
    for hour in (20, 21, 22, 23):
        hours = {"start": f"{hour}:00", "end": "07:00"}
        page = browser.post("/preferences/quiet-hours/", hours, follow=True).text
        assert (f"In Game {game} it keeps your earlier quiet hours" in page) == (hour == 23)
        assert ok(ada.get("me/time-off/"))["on_earlier_hours"] == [game] * (hour == 23)


def test_games_with_the_same_opponent_can_be_told_apart(people):
    games = [start_mad(people[:2], pace="correspondence") for _ in range(2)]
    page = signed_in(people[0]).get("/games/").text
    assert all(f"no. {game}<" in page for game in games)
    assert page.count("since January 1, 12:00") == 2
