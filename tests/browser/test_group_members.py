from playwright.sync_api import expect


def test_a_visitor_comes_by_the_copied_link_and_is_removed(site, visit):
    ada = site.player()
    group = ada.post("groups/", {"name": "Kitchen"}).json()
    page, visitor = visit(ada), visit(None)
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(group["url"])
    page.get_by_role("button", name="Copy").tap()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()

    visitor.goto(page.evaluate("navigator.clipboard.readText()"))
    visitor.get_by_label("Your name").fill("Visiting")
    visitor.get_by_role("button", name="Join the group").tap()
    expect(visitor.locator("#members")).to_contain_text("Visiting")

    page.get_by_role("link", name="Manage members").tap()
    page.locator("#members li", has_text="Visiting").locator("summary").tap()
    page.get_by_role("button", name="Remove from the group").tap()
    expect(page.locator("#removed")).to_contain_text("Visiting")
    expect(page.locator("#invite-link")).not_to_have_value(group["invite_url"])
    visitor.evaluate("for (const _ of [1, 2]) document.dispatchEvent(new Event('visibilitychange'))")
    expect(visitor.locator("#group-stale")).to_be_visible()
    assert visitor.reload().status == 404
