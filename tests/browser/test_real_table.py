"""Entering a game at the real table on a phone, with the script and without."""

import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize("scripts", [True, False])
def test_taps_give_places_and_a_second_tap_takes_one_back(site, visit, scripts):
    ada, ben = site.player(), site.player()
    page = visit(ada, java_script_enabled=scripts)
    page.goto(f"{site.url}{site.group_with_results(ada, ben)['kitchen']}results/new/")
    sent = []
    page.on("request", lambda request: request.method == "POST" and sent.append(request))

    def tap(name, place):
        button = page.locator(".crowd button", has=page.get_by_text(name, exact=True))
        button.tap()
        expect(button.locator("b")).to_have_text(place)

    page.wait_for_load_state()
    tap(ada.name, "1")
    tap(ben.name, "2")
    tap(ada.name, "")
    page.get_by_label("The next one ties").check()
    tap("Granny", "1")
    tap(ada.name, "3")
    page.get_by_label("Who has to shuffle?").select_option(label="Granny")
    page.get_by_role("button", name="Save the game").tap()

    expect(page.locator(".result-row b")).to_have_text([f"1. {ben.name}", "1. Granny", f"3. {ada.name}"])
    expect(page.locator(".result-row", has_text="had to shuffle")).to_contain_text("Granny")
    assert len(sent) == (1 if scripts else 6)


def test_back_from_a_saved_game_with_a_new_name_is_an_empty_form(site, visit):
    ada, ben = site.player(), site.player()
    page = visit(ada)
    page.goto(f"{site.url}{site.group_with_results(ada, ben)['kitchen']}results/new/")
    page.get_by_role("button", name=ben.name).tap()
    page.get_by_label("Somebody with no account").fill("Uncle Bo")
    page.get_by_role("button", name="Add", exact=True).tap()
    expect(page.locator(".crowd [aria-pressed=true]")).to_have_count(2)
    page.wait_for_load_state()
    page.get_by_role("button", name="Save the game").tap()
    expect(page.locator(".result-row b")).to_have_text([f"1. {ben.name}", "2. Uncle Bo"])
    page.go_back()
    expect(page.locator(".crowd [aria-pressed=false]")).to_have_count(4)
