"""A page that loses its connection says so, comes back by itself and misses nothing."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.line import Line
from tests.browser.table_page import UNHURRIED, TablePage, move_by_api

HANDS = {"A": "red-1 red-2 blue-2", "B": "red-4 green-1 green-2", "C": "red-6 blue-4 blue-5"}
POSITION = {"hands": HANDS, "pile": "red-3", "stock": "yellow-1 " * 9, "turn": "B"}
LOST = "Connection lost. Reconnecting…"

# Only a pause that chance has a part in is no whole number. Those are noted and skipped.
NOTE_PAUSES = """{
  const wait = setTimeout;
  window.pauses = [];
  window.setTimeout = (then, ms) => wait(then, ms % 1 && pauses.push(ms) ? 0 : ms);
}"""


def without_a_socket(page, player, game_id):
    line = Line(page)
    table = TablePage(page, player, game_id).open()
    line.cut()
    expect(page.locator("#connection")).to_have_text(LOST)
    return table


def test_the_page_outlives_a_restart_of_the_server(own_site, sit):
    players = [own_site.player() for _ in HANDS]
    game_id = own_site.start_game(*players, clock=UNHURRIED)["id"]
    own_site.arrange(game_id, POSITION)
    table = sit(players[0], game_id)
    table.page.evaluate("window.neverReloaded = true")

    own_site.kill()
    expect(table.page.get_by_role("alert").first).to_have_text(LOST)
    own_site.start()
    move_by_api(players[1], game_id, "play red-4")
    move_by_api(players[2], game_id, "play red-6")

    expect(table.page.get_by_text(LOST)).to_have_count(0)
    table.do("play red-1")
    table.assert_log_is_complete()
    assert table.page.evaluate("window.neverReloaded")


def test_a_silent_socket_is_replaced_and_the_missed_moves_are_told(game, visit):
    game_id, players = game(POSITION)
    page = visit(players[0])
    line = Line(page)
    page.clock.install()
    table = TablePage(page, players[0], game_id).open()
    last_heard = table.view()["seq"]

    line.dead = True
    move_by_api(players[1], game_id, "play red-4")
    move_by_api(players[2], game_id, "play red-6")
    page.clock.fast_forward(26_000)
    expect(page.locator("#connection")).to_have_text(LOST)
    line.dead = False

    expect(page.locator("#connection")).to_be_empty()
    expect(page.locator("#prompt")).to_contain_text("Your turn")
    table.assert_log_is_complete()
    to_the_game = [address for address in line.addresses if "/games/" in address]
    assert to_the_game[-1].endswith(f"?after={last_heard}&chat_after=0")


def test_a_move_is_sent_with_one_key_until_it_is_answered_and_counts_once(game, visit):
    game_id, players = game(POSITION | {"turn": "A"})
    page = visit(players[0])
    page.add_init_script(NOTE_PAUSES)
    table = without_a_socket(page, players[0], game_id)
    fates = [
        lambda route: route.fulfill(status=502, content_type="text/html", body="<h1>Bad Gateway</h1>"),
        lambda route: route.fulfill(status=503, json={"message": "No backend"}),
        lambda route: route.fulfill(status=500, json={"code": "server_error", "text": "Our mistake."}),
        lambda route: (route.fetch(), route.abort()),
        lambda route: route.continue_(),
    ]
    table.page.route("**/moves/", lambda route: fates.pop(0)(route))
    table.ready()
    with table.page.expect_response(lambda answer: answer.url.endswith("/moves/") and answer.ok):
        table.page.locator('[data-action="draw"]').click()
    table.ready()
    assert len(table.sent) == 5
    assert len({sent.key for sent in table.sent}) == 1
    assert len(table.view()["hand"]) == 4
    expect(table.page.locator("#note")).to_be_empty()


@pytest.mark.parametrize("way", ["socket", "http"])
def test_a_full_disk_is_named_at_once_and_the_move_can_be_made_later(game, visit, way):
    game_id, players = game(POSITION | {"turn": "A"})
    page, full = visit(players[0]), {"status": 503, "code": "disk_full", "text": "The disk is full."}
    if way == "http":
        table = without_a_socket(page, players[0], game_id)
        page.route("**/moves/", lambda route: route.fulfill(status=503, json=full), times=1)
        table.tap_card("red-1")
    else:
        line = Line(page)
        table = TablePage(page, players[0], game_id).open()
        line.hold_back("move")
        table.tap_card("red-1")
        line.to_page(full | {"type": "problem", "id": line.first_held("move")["id"]})
        line.let_through("move")
    expect(table.page.get_by_text("The disk is full.").first).to_be_visible()
    table.do("play red-1")
    assert "red-1" not in table.view()["hand"]


def test_a_server_that_keeps_failing_is_tried_ever_more_slowly_and_not_in_step(game, visit):
    game_id, players = game(POSITION)
    page = visit(players[0])
    page.add_init_script(NOTE_PAUSES)

    def fail_after_a_message(socket):
        socket.send(json.dumps({"type": "events", "seq": 0, "events": []}))
        socket.close(code=4500)

    page.route_web_socket("**/ws/v1/games/**", fail_after_a_message)
    page.goto(f"{players[0].site.url}/games/{game_id}/")
    page.wait_for_function("() => pauses.length >= 6")
    usual = [400, 800, 1600, 3200, 5000, 5000]
    shares = [ms / middle for ms, middle in zip(page.evaluate("pauses"), usual, strict=False)]
    assert all(0.5 <= share <= 1.5 for share in shares), shares
    assert len(set(shares)) == len(usual)


def test_a_page_that_is_ahead_of_a_restored_site_starts_afresh(game, visit):
    game_id, players = game(POSITION)
    page, sockets = visit(players[0]), []
    page.route_web_socket(
        "**/ws/v1/games/**", lambda socket: (sockets.append(socket), socket.connect_to_server())
    )
    table = TablePage(page, players[0], game_id).open()
    restored = table.view()
    move_by_api(players[1], game_id, "play red-4")
    table.ready()
    page.route(f"**/api/v1/games/{game_id}/", lambda route: route.fulfill(json=restored), times=1)
    with page.expect_event("load"):
        sockets[0].close()
