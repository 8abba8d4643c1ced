"""Moves and advice go over the game's socket, and by HTTP when that fails. A move counts once either way."""

import pytest
from playwright.sync_api import expect

from tests.browser.line import Line, await_noted
from tests.browser.table_page import DESKTOP, TablePage, move_by_api

HANDS = {"A": "red-1 red-2 blue-2", "B": "red-4 green-1 green-2", "C": "red-6 blue-4 blue-5"}
POSITION = {"hands": HANDS, "pile": "red-3", "stock": "red-5 " * 9}

# Pages in tests wait for ever. This one gives up on what it has sent so far when it is told to.
IMPATIENT = """() => {
    const waits = [];
    AbortSignal.timeout = () => (waits.push(new AbortController()), waits.at(-1).signal);
    window.giveUp = () => waits.splice(0).forEach(wait => wait.abort());
}"""
COUNT_NOTES = """() => {
    window.notes = 0;
    const count = changes => (notes += changes.filter(change => change.addedNodes.length).length);
    new MutationObserver(count).observe(document.getElementById("note"), {childList: true});
}"""


@pytest.fixture
def seated(game, visit):
    """A's table on A's turn, and the line to it."""
    game_id, players = game(POSITION)
    page = visit(players[0], **DESKTOP)
    line = Line(page)
    table = TablePage(page, players[0], game_id).open()
    table.ready()
    page.evaluate(IMPATIENT)
    page.evaluate(COUNT_NOTES)
    return table, line


def draw(table):
    table.page.locator('[data-action="draw"]').click()


def ways(table):
    return [sent.way for sent in table.sent]


def assert_drew_once(table):
    expect(table.card("red-5")).to_be_visible()
    table.ready()
    assert len(table.view()["hand"]) == len(table.hand()) == 4
    assert table.page.evaluate("notes") == 0


def test_moves_and_advice_need_no_request(game, sit):
    game_id, players = game(POSITION)
    table, requests = sit(players[0], game_id, **DESKTOP), []
    table.page.on("request", lambda request: "/api/" in request.url and requests.append(request.url))
    advice = table.page.locator("#card-help .advice")
    table.card("red-1").hover()
    expect(advice).to_contain_text("If you lay it")
    table.card("blue-2").hover()
    expect(advice).to_have_text(players[0].get(f"games/{game_id}/hints/").json()["hints"]["blue-2"]["text"])
    table.do("draw")
    table.do("play red-5")
    move_by_api(players[1], game_id, "play red-4")
    table.assert_log_is_complete()
    assert (ways(table), requests) == (["socket", "socket"], [])
    assert table.sent[0].key != table.sent[1].key


def test_with_no_socket_moves_and_advice_go_by_http(seated):
    table, line = seated
    line.cut()
    expect(table.page.locator("body")).to_have_attribute("data-connection", "down")
    with table.page.expect_response("**/preview/*"):
        table.card("red-1").hover()
    expect(table.page.locator("#card-help .advice")).to_contain_text("If you lay it")
    with table.page.expect_response("**/hints/"):
        table.card("blue-2").hover()
    table.do("draw")
    assert_drew_once(table)

    line.dead = False
    expect(table.page.locator("body")).to_have_attribute("data-connection", "up")
    table.do("play red-5")
    assert ways(table) == ["http", "socket"]
    table.assert_log_is_complete()


def test_a_move_whose_answer_is_lost_with_the_socket_counts_once(seated):
    table, line = seated
    for kind in ("events", "view", "accepted"):
        line.hold_back(kind)
    draw(table)
    line.first_held("accepted")
    line.cut()
    assert_drew_once(table)
    assert [(sent.way, sent.status) for sent in table.sent] == [("socket", 200), ("http", 200)]
    assert table.sent[0].key == table.sent[1].key


def test_a_move_that_gets_no_answer_says_so_until_it_has_one(seated):
    table, line = seated
    prompt = table.page.locator("#prompt")
    line.hold_back("move")
    draw(table)
    expect(prompt).to_contain_text("No answer yet")
    expect(table.page.locator("#announcer")).to_contain_text("No answer yet")
    line.to_server(line.first_held("move"))
    assert_drew_once(table)
    expect(prompt).to_contain_text("Your turn")


def test_a_silent_socket_is_passed_over_until_it_speaks_and_its_late_move_counts_no_more(seated):
    table, line = seated
    line.dead = True
    line.hold_back("move")
    draw(table)
    late = line.first_held("move")
    table.page.evaluate("giveUp()")
    assert_drew_once(table)
    table.do("pass")
    assert ways(table) == ["http", "http"]

    seq = table.view()["seq"]
    line.to_server(late)
    assert await_noted(table.page, lambda: ways(table)[-1] == "socket" and table.sent[-1].status) == 200
    assert table.view()["seq"] == seq


@pytest.mark.parametrize(
    "failure",
    [
        {"type": "problem", "status": 500, "code": "server_error", "text": "Our mistake."},
        {"type": "end", "reason": "restarting", "closing": True, "reconnect": True},
    ],
    ids=["problem", "end"],
)
def test_a_move_that_the_socket_fails_at_goes_by_http(seated, failure):
    table, line = seated
    line.hold_back("move")
    draw(table)
    move = line.first_held("move")
    line.to_page(failure | {"id": move["id"]})
    assert_drew_once(table)
    assert [(sent.way, sent.key) for sent in table.sent] == [("http", move["key"])]


def test_a_refusal_is_shown_once_and_the_next_move_gets_through(seated):
    table, line = seated
    line.hold_back("move")
    draw(table)
    move = line.first_held("move")
    line.to_server(move | {"move": move["move"] | {"at": "old"}})
    expect(table.page.locator("#note")).to_contain_text("Too late")
    table.ready()
    assert (ways(table), table.page.evaluate("notes")) == (["socket"], 1)

    line.let_through("move")
    table.do("play red-1")
    assert ways(table) == ["socket", "socket"]


def test_a_refusal_that_comes_both_ways_is_shown_once(seated):
    table, line = seated
    line.hold_back("move")
    draw(table)
    move = line.first_held("move")
    move_by_api(table.player, table.game_id, "play red-1")
    table.page.evaluate("giveUp()")
    expect(table.page.locator("#note")).to_contain_text("Too late")
    line.to_server(move)
    await_noted(table.page, lambda: [sent.status for sent in table.sent] == [409, 409])
    table.assert_log_is_complete()
    assert table.page.evaluate("notes") == 1


def test_after_logging_out_in_another_tab_no_move_counts(seated):
    table, _ = seated
    seq = table.view()["seq"]
    other = table.page.context.new_page()
    other.goto(f"{table.player.site.url}/accounts/logout/")
    with other.expect_navigation():
        other.get_by_role("main").get_by_role("button").click()
    # The socket's own review may notice first, and then there is no button left to tap.
    table.page.evaluate("""document.querySelector('[data-action="draw"]')?.click()""")
    table.page.wait_for_url("**/login/**")
    assert table.view()["seq"] == seq
