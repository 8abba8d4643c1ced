"""From the front page or an invite link to a table, and the waiting room."""

import pytest
from playwright.sync_api import expect

from tests.browser.navigation import follow
from tests.browser.table_page import TAP_ON_SIGHT, UNHURRIED, take_a_look


def sign_up(page, name):
    page.locator("[name=username]").fill(name)
    page.locator("[name=password1]").fill("kitchen-table-42")
    follow(page.locator("main form button"))


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_a_newcomer_is_in_a_game_one_click_after_signing_up(site, visit):
    page = visit(timezone_id="Europe/Berlin", locale="de-DE")
    page.goto(site.url)
    follow(page.get_by_role("link", name="Registrieren und spielen"))
    expect(page.locator("#id_time_zone")).to_have_value("Europe/Berlin")
    sign_up(page, "neuling")
    button(page, "Gegen den Computer").click()
    # The computer players have begun, and can have changed the size of the hand.
    expect(page.locator("#hand .card").first).to_be_visible()
    expect(page.locator("#seats .seat")).to_have_count(2)
    expect(page.locator("#stock")).to_contain_text("Ziehstapel")


def test_a_host_invites_a_newcomer_and_starts_with_those_who_came(site, visit):
    host = visit(site.player())
    host.goto(f"{site.url}/games/new/")
    host.get_by_label("Shithead Beat the top card").check()
    button(host, "Open the table").click()
    link = host.get_by_label("Send this link to your friends").input_value()

    friend = visit()
    friend.goto(link)
    follow(friend.get_by_role("main").get_by_role("link", name="Sign up"))
    sign_up(friend, "invited")
    button(friend, "Take a seat").click()
    expect(host.locator('[data-seat="B"]')).to_contain_text("invited")
    expect(button(friend, "Add a computer player")).to_have_count(0)

    # A double tap, whose second half lands just after the first one's answer.
    host.evaluate(TAP_ON_SIGHT, '#waiting-room:has([data-seat="D"] button) .add-bot button')
    button(host, "Add a computer player").click()
    expect(friend.locator("#waiting-room h2")).to_have_text("Waiting for 1 more player")
    host.get_by_role("button", name="Remove Robo").click()
    button(host, "Start with 2 players").click()
    for page in (host, friend):
        expect(page.locator("#seats .seat")).to_have_count(1)
        expect(page.locator("#chooser")).to_be_visible()


@pytest.fixture
def waiting_room(site, sit):
    """The pages of a host and a friend at a private table with free seats."""
    host, friend = site.player(), site.player()
    view = host.post("games/", {"private": True}).json()
    friend.post(f"games/{view['id']}/join/", {"invite": view["invite"].split("/")[-2]}).raise_for_status()
    return sit(host, view["id"]).page, sit(friend, view["id"]).page


def test_a_removed_friend_is_shown_out(waiting_room):
    host, friend = waiting_room
    host.get_by_role("button", name="Remove player").click()
    expect(friend.get_by_text("The host has removed you from this table.")).to_be_visible()


def test_when_the_host_leaves_the_friend_takes_over(waiting_room):
    host, friend = waiting_room
    button(host, "Leave the table").click()
    expect(host.get_by_role("heading", name="My games")).to_be_visible()
    expect(button(friend, "Add a computer player")).to_be_visible()


def test_resigning_asks_first_and_another_game_is_one_tap_away(site, sit):
    player = site.player()
    table = sit(player, site.start_game(player, bots=1, variant="shithead", clock=UNHURRIED)["id"])
    page = table.page
    button(page, "Menu").click()
    page.locator("#resign").click()
    button(page, "Play on").click()
    assert table.view()["status"] == "running"
    button(page, "Menu").click()
    page.locator("#resign").click()
    page.locator("#resign-confirm").click()
    expect(page.locator("#result .own")).to_contain_text("resigned")

    take_a_look(page)
    button(page, "Rematch").dblclick()
    page.wait_for_url(f"**/games/{table.game_id + 1}/")
    view = player.view(table.game_id + 1)
    assert len(player.get("me/games/").json()["games"]) == 2
    assert (view["status"], view["variant"]["name"]) == ("running", "shithead")


def test_a_double_tap_on_the_quick_game_opens_one_table(site, visit):
    player = site.player()
    page = visit(player)
    page.goto(site.url)
    # Both taps land before the first one's answer.
    refused = page.get_by_role("button", name="Play the computer").evaluate("""button => {
        const refused = [];
        addEventListener("submit", event => refused.push(event.defaultPrevented));
        button.click();
        button.click();
        return refused;
    }""")
    assert refused == [False, True]
    expect(page.locator("body")).to_have_attribute("data-connection", "up")
    assert len(player.get("me/games/").json()["games"]) == 1
