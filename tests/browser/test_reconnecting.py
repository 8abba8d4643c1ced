"""A page that loses its connection says so, comes back by itself and misses nothing."""

from playwright.sync_api import expect

from tests.browser.table_page import UNHURRIED, TablePage, move_by_api

HANDS = {"A": "red-1 red-2 blue-2", "B": "red-4 green-1 green-2", "C": "red-6 blue-4 blue-5"}
POSITION = {"hands": HANDS, "pile": "red-3", "stock": "yellow-1 " * 9, "turn": "B"}
LOST = "Connection lost. Reconnecting…"


class Line:
    """Stands between a page and its socket. While `dead`, nothing gets through, and nobody is told."""

    def __init__(self, page):
        self.dead = False
        self.addresses = []
        page.route_web_socket("**/ws/**", self._connect)

    def _connect(self, socket):
        self.addresses.append(socket.url)
        if self.dead:
            return
        socket.connect_to_server().on_message(lambda message: self.dead or socket.send(message))


def test_the_page_outlives_a_restart_of_the_server(own_site, sit):
    players = [own_site.player() for _ in HANDS]
    game_id = own_site.table(*players, clock=UNHURRIED)["id"]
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
    page.clock.fast_forward(26_000)

    expect(page.locator("#connection")).to_be_empty()
    expect(page.locator("#prompt")).to_contain_text("Your turn")
    table.assert_log_is_complete()
    to_the_game = [address for address in line.addresses if "/games/" in address]
    assert to_the_game[-1].endswith(f"?after={last_heard}&chat_after=0")


def test_a_move_whose_answer_is_lost_is_sent_again_and_counts_once(game, sit):
    game_id, players = game(POSITION | {"turn": "A"})
    table = sit(players[0], game_id)

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    table.page.route("**/moves/", lose_the_answer, times=1)
    table.do("draw")
    assert len(table.sent) == 2
    assert len(table.view()["hand"]) == 4
