from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.navigation import assert_no_sideways_scroll, follow


def lay(page, who, card):
    page.get_by_role("radio", name=who).check()
    follow(page.get_by_role("button", name=card, exact=True))


def test_an_argument_is_settled_on_a_phone_and_the_link_is_shared(site, visit):
    page = visit(permissions=["clipboard-read", "clipboard-write"])
    page.goto(f"{site.url}/lab/")
    latest = page.locator("#latest")
    lay(page, "Ada", "Wollig")
    page.get_by_role("radio", name="Cem").check()
    expect(page.locator(".chips .shape")).to_have_count(5)
    assert_accessible(page)
    follow(page.get_by_role("button", name="Play it on turn"))
    expect(latest).to_contain_text("Cem draws 3")

    verteidiger = page.get_by_role("button", name="Verteidiger")
    expect(verteidiger).to_have_css("opacity", "1")
    page.get_by_role("radio", name="Dana").check()
    expect(verteidiger).to_have_css("opacity", "0.3")
    follow(verteidiger)
    expect(latest).to_contain_text("The top card doesn't hit you")

    lay(page, "Dana", "Blitzableiter")
    page.get_by_role("radio", name="Ben").check()
    follow(page.get_by_role("button", name="Blitz it"))
    expect(latest).to_contain_text("Ben draws 3")
    expect(latest).to_be_in_viewport()
    follow(page.get_by_role("link", name="Close the chain"))
    assert "move=settle" in page.url
    page.get_by_role("button", name="Share").click()
    expect(page.get_by_text("The link is copied.")).to_be_visible()
    assert_no_sideways_scroll(page)
    page.locator("summary").click()
    assert_accessible(page)

    friend = visit(locale="de-DE")
    friend.goto(page.evaluate("navigator.clipboard.readText()"))
    expect(friend.locator("#latest")).to_contain_text("Ben zieht 3 Karten.")
    friend.get_by_role("link", name="Blitzableiter auf Wollig").click()
    expect(friend.locator("tr:target")).to_be_in_viewport()

    page.get_by_label("Number of players").select_option("6")
    page.get_by_role("button", name="Use this set-up").click()
    expect(latest).to_contain_text("Emil is on turn.")
