"""Without the `db` fixture a query fails, so these also show that the tutorial stores nothing."""

import pytest

from games.learn.tutorial.api import MOST_MOVES
from games.learn.tutorial.by_game import COURSES
from tests.support.local import ok, play, refusal


@pytest.fixture
def ask(client):
    def post(lesson, body, **headers):
        return client.post(f"/api/v1/tutorial/{lesson}/", body, "application/json", headers=headers)

    return post


def test_a_course_lists_its_lessons_and_cards(client):
    course = ok(client.get("/api/v1/tutorial/mad/", headers={"Accept-Language": "de"}))
    assert [lesson["name"] for lesson in course["lessons"]] == ["turn", "blitz", "defence", "chain", "joker"]
    assert course["lessons"][0] == {"name": "turn", "title": "Legen oder ziehen", "steps": 4}
    assert course["cards"]["wollig"]["points"] == 5


def test_a_move_is_answered_with_what_it_set_off(ask):
    answer = ok(ask("mad/turn", {"moves": [play("red-5")]}))
    laid = [event["card"] for frame in answer["frames"] for event in frame["events"] if "card" in event]
    assert laid == ["red-5", "green-5", "green-2"]
    *passing, last = (frame["view"] for frame in answer["frames"])
    assert not any(view["offers"] for view in passing)
    assert last["offers"][0]["move"] == answer["coach"]["move"] == play("blue-2")
    assert last["waiting_for"] == [{"seat": "A", "deadline": None}]
    assert [card for card, hint in answer["hints"].items() if hint["playable"]] == ["blue-2"]


def test_the_others_cards_stay_hidden(ask):
    text = ask("mad/defence", {}).text
    assert "green-2" in text
    assert [card for card in ("verteidiger", "red-1", "blue-3") if card in text] == []


def test_a_view_has_the_keys_of_a_real_one(ask, people):
    real = people[0].open(variant="mad", seats=2, bots=1)
    assert ok(ask("mad/turn", {}))["frames"][0]["view"].keys() == real.keys()


def test_a_move_can_be_previewed(ask):
    move = play("blitzableiter", verb="blitz", target="C", colour="red")
    assert "Robo Kurt draws 3" in ok(ask("mad/chain", {"preview": move}))["text"]


@pytest.mark.parametrize(
    ("lesson", "body", "status", "code"),
    [
        ("uno/turn", {}, 404, "not_found"),
        ("mad/blind", {}, 404, "not_found"),
        ("mad/turn", "{", 400, "bad_json"),
        ("mad/turn", [], 400, "bad_request"),
        ("mad/turn", {"move": []}, 400, "bad_request"),
        ("mad/turn", {"moves": ["draw"]}, 400, "bad_request"),
        ("mad/turn", {"moves": [{"type": "dance"}]}, 400, "unknown_type"),
        ("mad/turn", {"moves": [{"type": "play", "cards": [1, None]}]}, 400, "bad_type"),
        ("mad/turn", {"moves": [play("joker")]}, 422, "card_not_held"),
        ("mad/turn", {"preview": play("joker")}, 422, "card_not_held"),
        ("mad/turn", {"moves": [{"type": "draw"}, {"type": "pass"}]}, 400, "bad_request"),
        ("mad/turn", {"moves": [{"type": "dance"}] * (MOST_MOVES + 1)}, 400, "bad_request"),
        ("mad/turn", {"moves": [play("x" * 20_000)]}, 413, "too_large"),
    ],
)
def test_bad_input_is_refused(ask, lesson, body, status, code):
    assert refusal(ask(lesson, body)) == (status, code)


def test_every_lesson_fits_the_limit():
    assert (
        max(len(lesson.steps) for course in COURSES.values() for lesson in course.lessons.values())
        <= MOST_MOVES
    )


def test_an_address_has_an_allowance(ask, settings):
    settings.VISITS_PER_MINUTE = 2
    # A new minute may begin among them.
    statuses = [ask("mad/turn", {}).status_code for _ in range(5)]
    assert statuses[0] == 200
    assert 429 in statuses


def test_the_way_back_is_offered(client, db):
    assert 'href="/invite/abc/">Back to your table' in client.get("/learn/mad/?next=/invite/abc/").text


@pytest.mark.parametrize("way", ["https://example.org/", "//example.org/", "/\\example.org", "javascript:x"])
def test_the_way_back_stays_on_the_site(client, db, way):
    page = client.get("/learn/mad/", {"next": way}).text
    assert "Sign up and play" in page
    assert way not in page


def test_an_unknown_game_has_no_page(client, db):
    assert client.get("/learn/uno/").status_code == 404
