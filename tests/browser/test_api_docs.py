from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.navigation import assert_no_sideways_scroll, follow
from tests.browser.test_accessibility import inline_scripts


def test_a_stranger_finds_the_docs_and_tries_a_route(site, visit):
    page, asked = visit(), []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(site.url)
    follow(page.locator("footer").get_by_role("link", name="API"))
    page.locator("button.authorize").click()
    page.locator(".modal-ux input").fill(site.player().token)
    page.locator(".modal-ux button[type=submit]").click()
    page.locator(".modal-ux .btn-done").click()

    page.locator("#operations-tag-rules").click()
    route = page.locator("#operations-rules-askReferee")
    route.locator(".opblock-summary-control").click()
    route.locator(".try-out__btn").click()
    expect(route.locator("textarea")).not_to_have_value("")
    route.locator("button.execute").click()
    expect(route.locator(".live-responses-table")).to_contain_text("A plays Wollig")

    assert_accessible(page)
    assert inline_scripts(page.content()) == []
    assert_no_sideways_scroll(page)
    assert [url for url in asked if not url.startswith((site.url, "data:", "blob:"))] == []
