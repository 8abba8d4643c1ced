from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.navigation import assert_no_sideways_scroll, follow


def test_from_the_navigation_to_a_card_and_on_into_the_lab(site, visit):
    page = visit()
    page.goto(site.url)
    for name in ("Rules", "MAD", "Wollig"):
        follow(page.get_by_role("link", name=name, exact=True))
        assert_no_sideways_scroll(page)
    expect(page.locator(".portrait [data-face=wollig]")).to_be_visible()
    page.get_by_role("link", name="Open in the lab").nth(1).click()
    expect(page.locator("#latest")).to_contain_text("Ada draws 6 cards.")


def test_the_card_on_card_table_is_searched_on_a_phone(site, visit):
    page = visit()
    page.goto(f"{site.url}/rules/mad/card-on-card/")
    shown = page.locator("tr:visible")
    assert_no_sideways_scroll(page)
    page.get_by_role("searchbox").fill("xmal WUELL")
    expect(shown).to_contain_text(["X-Mal on Wüll einer?"])
    expect(shown).to_have_count(1)
    page.get_by_role("searchbox").fill("no such words")
    expect(page.get_by_role("status")).to_contain_text("No rule is listed", use_inner_text=True)
    page.get_by_role("searchbox").fill("")
    page.get_by_label("This card").select_option("hmpf")
    page.get_by_label("on this one").select_option("tauschen")
    page.reload()
    expect(shown).to_have_count(1)
    shown.get_by_text("Example").click()
    expect(shown.get_by_text("Ben sees the hand of Ada")).to_be_visible()
    assert_accessible(page)


def test_another_tab_is_searched_and_comes_back(site, visit):
    page = visit()
    page.goto(f"{site.url}/rules/mad/")
    page.get_by_role("searchbox").fill("Ach Nö Wollig")
    expect(page.locator("tr")).to_contain_text(["Ach Nö! on Wollig"])
    page.reload()
    expect(page.locator("tr [data-face=ach-noe]")).to_be_visible()
    expect(page.locator("#cards")).to_be_hidden()
    page.route("**/search/*", lambda route: route.abort())
    page.get_by_role("searchbox").fill("Hmpf")
    expect(page.get_by_role("status")).to_contain_text("no answer")
    page.get_by_role("link", name="The cards").click()
    expect(page.locator("#cards")).to_be_in_viewport()
