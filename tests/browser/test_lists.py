"""My games follows the player's games, and fetches only the rows that have changed."""

from playwright.sync_api import expect

from games.services.views.own_games import USUAL_SIZE
from tests.browser.navigation import assert_no_sideways_scroll, follow
from tests.browser.table_page import UNHURRIED


def start(site, *players):
    """Starts a game that waits for all its players."""
    return site.start_game(*players, variant="shithead", clock=UNHURRIED)["id"]


def resign(player, game_id):
    player.post(f"games/{game_id}/resign/").raise_for_status()


def expect_due(page, game_ids):
    expect(page.locator(".game.due .number")).to_have_text([f"no. {each}" for each in game_ids])


def test_a_long_list_has_pages_and_a_change_fetches_only_its_rows(site, visit):
    ada, ben = site.player(), site.player()
    games = [start(site, ada, ben) for _ in range(USUAL_SIZE + 2)]
    page = visit(ada)
    page.goto(f"{site.url}/games/")
    expect(page).to_have_title(f"({len(games)}) My games · madsite")
    expect_due(page, games[:USUAL_SIZE])
    focused = page.locator(f'[data-key="game {games[5]}"]')
    focused.focus()

    with page.expect_response("**/games/?known=*") as fetched:
        resign(ben, games[0])
    expect_due(page, games[1:-1])
    assert fetched.value.text().count('class="game"') == fetched.value.text().count('class="game due"') == 1
    expect(page.locator("#own-games")).to_contain_text("You won")
    expect(page.locator(".game .emblem > *")).to_have_count(USUAL_SIZE + 1)
    expect(focused).to_be_focused()
    assert_no_sideways_scroll(page)

    follow(page.get_by_role("link", name="Next page"))
    expect_due(page, games[-1:])
    resign(ben, games[1])
    page.go_back()
    expect_due(page, games[2:])
    resign(ben, games[2])
    expect_due(page, games[3:])
    expect(page.get_by_role("link", name="Next page")).to_have_count(0)


def test_a_new_socket_tells_what_has_come_and_gone_meanwhile(site, visit):
    ada, ben = site.player(), site.player()
    ended, kept = start(site, ada, ben), start(site, ada, ben)
    table = ben.post("games/", {}).json()["id"]
    ben.post(f"games/{table}/invitations/", {"name": ada.name}).raise_for_status()
    page, sockets, lost = visit(ada), [], []

    def connect(socket):
        sockets.append(socket)
        socket.connect_to_server().on_message(lambda message: socket in lost or socket.send(message))

    page.route_web_socket("**/ws/v1/me/**", connect)
    page.goto(site.url)
    expect(page).to_have_title("(2) MAD and Shithead with friends · madsite")
    expect(page.get_by_role("button", name="Decline")).to_be_visible()

    lost.append(sockets[0])
    resign(ben, ended)
    ben.post(f"games/{table}/leave/").raise_for_status()
    new = [start(site, ada, ben) for _ in range(2)]
    sockets[0].close()
    expect_due(page, [kept, *new])
    expect(page).to_have_title("(3) MAD and Shithead with friends · madsite")
    expect(page.get_by_role("button", name="Decline")).to_have_count(0)
