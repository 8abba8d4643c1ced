"""A cup's pages."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.community.competitions.cups.support import (
    Cup,
    advance,
    browser,
    in_an_hour,
    more,
    started,
    wait,
)
from tests.community.competitions.forms import as_sent
from tests.support.local import ok


def test_the_page_takes_as_many_queries_for_any_size_and_says_when_nothing_is_new(people):
    counts, page = [], browser(people[0])
    page.get("/")
    for players in (people[:2], [*people, *more(4)]):
        cup = Cup(players, table_size=2, planned_rounds=2, pace="correspondence")
        cup.start()
        cup.play_round()
        with CaptureQueriesContext(connection) as queries:
            state = page.get(f"/{cup.path}").context["state"]
        counts.append(len(queries))
    assert counts[0] == counts[1]
    assert page.get(f"/{cup.path}?known={state}").status_code == 204
    cup.play_round()
    assert "Final table" in page.get(f"/{cup.path}?known={state}").text


def test_the_page_is_sent_again_after_each_thing_that_it_shows(people, time):
    ada, ben, cem, dot = people
    cup, page = Cup([ada, ben, cem], others=[dot]), browser(ben)
    steps = {
        "sign-up": lambda: ok(cup.enter(dot)),
        "new name": lambda: ok(ada.patch(cup.path, {"name": "Spring cup"})),
        "deal": cup.start,
        "coming": lambda: [player.view(cup.tables()[0]["game"]) for player in (ada, ben, cem)],
        "absence": lambda: wait(time, 180),
        "coming back": lambda: ok(cup.enter(dot)),
        "own resignation": lambda: ok(ben.act(cup.tables()[0]["game"], "resign")),
        "result": lambda: (ok(cem.act(cup.tables()[0]["game"], "resign")), advance()),
        "correction": lambda: ok(cup.correct(1, 1, ben=1, ada=2, cem=3, dot=4)),
        "end": lambda: ok(ada.post(f"{cup.path}cancel/")),
    }
    for name, step in steps.items():
        known = f"/{cup.path}?known={page.get(f'/{cup.path}').context['state']}"
        assert page.get(known).status_code == 204, name
        step()
        assert page.get(known).status_code == 200, name


def test_an_old_form_changes_only_what_was_changed_in_it(people, time):
    cup, page = Cup(people), browser(people[0])
    sent = as_sent(page.get(f"/{cup.path}change/"))
    time.skip(600)
    moved = ok(people[0].patch(cup.path, {"starts": in_an_hour(), "planned_rounds": 5}))
    assert page.post(f"/{cup.path}change/", sent | {"name": "Spring cup"}).status_code == 302
    assert cup.seen() == moved | {"name": "Spring cup"}


def test_the_groups_page_asks_to_sign_up_and_then_leads_to_the_table(people):
    ada, ben, *_ = people
    cup, page = Cup([ada], others=[ben]), browser(ben)
    assert "Sign me up" in page.get(cup.group.get_absolute_url()).text
    assert "You're in" in page.post(f"/{cup.path}enter/", follow=True).text
    game = cup.start()["your_table"]["game"]
    assert "your table for round 1 is ready" in page.get(cup.group.get_absolute_url()).text
    ben.view(game)
    assert "is ready" not in page.get(cup.group.get_absolute_url()).text


def test_the_groups_page_has_a_table_that_calls_and_waits_once(people):
    cup, game = started(people, pace="correspondence")
    awaited = next(each for each in people if each.user.seats.get().deadline)
    page = browser(awaited)
    assert page.get(cup.group.get_absolute_url()).text.count(f'href="/games/{game}/"') == 1
    awaited.view(game)
    assert page.get(cup.group.get_absolute_url()).text.count(f'href="/games/{game}/"') == 1
