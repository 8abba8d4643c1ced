"""A rematch and an invitation, as two players see them on their own screens."""

from playwright.sync_api import expect

from tests.browser.table_page import UNHURRIED


def test_a_rematch_takes_one_click_each(site, visit):
    ada, ben = site.player(), site.player()
    first = site.start_game(ada, ben, variant="mad", clock=UNHURRIED | {"guard": 1}, rated=True)["id"]
    site.begin(first)
    ben.post(f"games/{first}/resign/").raise_for_status()
    winner, loser = visit(ada), visit(ben)
    for page in (winner, loser):
        page.goto(f"{site.url}/games/{first}/")
        expect(page.locator("body")).to_have_attribute("data-connection", "up")
    expect(winner.locator("#outcome li.own")).to_contain_text("Rating 1605 (+105)")

    loser.get_by_role("button", name="Rematch").tap()
    expect(winner.locator("#rematch-news")).to_have_text(f"Ready for a rematch: {ben.name}.")
    expect(loser.locator("#room-seats .tally")).to_contain_text(f"{ben.name}1\N{MULTIPLICATION SIGN}")
    winner.get_by_role("button", name="Join the rematch").tap()
    expect(winner.locator("#seats")).to_contain_text("lost 1\N{MULTIPLICATION SIGN}")
    expect(loser.locator("#log")).to_contain_text("You lost the last game, and deal.")
    expect(winner).to_have_url(loser.url)


def test_a_recent_opponent_is_invited_with_a_tap_and_declines(site, visit):
    ada, ben = site.player(), site.player()
    site.start_game(ada, ben, variant="mad", clock=UNHURRIED)
    table = ada.post("games/", {"private": True}).json()["id"]
    host, friend = visit(ada), visit(ben)
    friend.goto(f"{site.url}/games/")
    host.goto(f"{site.url}/games/{table}/")
    host.get_by_role("button", name=ben.name).tap()
    expect(host.locator(".invitee")).to_have_text(f"{ben.name}invited")
    friend.get_by_role("button", name="Decline").tap()
    expect(host.locator(".invitee")).to_have_text(f"{ben.name}declined")

    host.get_by_label("How well the computer plays").select_option("strong")
    host.get_by_role("button", name="Add a computer player").tap()
    expect(host.locator('#room-seats [data-seat="D"]')).to_contain_text("Strong")
