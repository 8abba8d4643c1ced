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


def test_the_guide_is_a_tap_from_the_reference_and_fits_a_phone(site, visit):
    page = visit()
    page.goto(f"{site.url}/api/docs/")
    follow(page.get_by_role("link", name="Guide", exact=True))
    expect(page.locator("pre").first).to_contain_text(f"{site.url}/api/v1/")
    page.get_by_text("On this page").click()
    page.locator("details").get_by_role("link", name="Problems").click()
    expect(page.locator("#problems")).to_be_in_viewport()
    assert_no_sideways_scroll(page)
    follow(page.get_by_role("link", name="Reference", exact=True))
    expect(page.locator("#reference")).to_contain_text("A client needs no rules")
