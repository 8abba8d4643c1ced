from playwright.sync_api import expect

from tests.browser.table_page import UNHURRIED


def test_a_member_sees_the_page_change_and_talks_at_a_table_as_a_watcher(site, visit):
    ada, ben, cem = (site.player() for _ in range(3))
    group = int(site.running_season(ada, ben, cem)["league"].split("/")[2])
    page = visit(cem)
    page.goto(f"{site.url}/groups/{group}/")
    field = page.get_by_label("Your message")
    field.fill("Half a sent")
    game = site.start_game(ada, ben, variant="shithead", group=group, clock=UNHURRIED)["id"]
    ada.post(f"groups/{group}/talk/", {"text": "We have begun"}).raise_for_status()
    real_game = {"game": "mad", "places": [{"name": ada.name}, {"name": ben.name}]}
    ada.post(f"groups/{group}/results/", real_game).raise_for_status()
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator("#talk li")).to_contain_text("We have begun")
    expect(page.locator("#standings tbody")).to_have_count(2)
    expect(field).to_have_value("Half a sent")

    page.locator(f'#tables [href="/games/{game}/"]').tap()
    page.locator("#chat-toggle").tap()
    ada.post(f"games/{game}/chat/", {"text": "No hints"}).raise_for_status()
    expect(page.locator("#chat-lines li")).to_contain_text("No hints")
    field.fill("Promised")
    field.press("Enter")
    expect(page.locator("#chat-lines .own")).to_contain_text("watching")
