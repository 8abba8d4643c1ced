"""A host sets house rules, and a friend sees them before sitting down."""

import pytest
from playwright.sync_api import expect

JOKER_RULE = "A Joker ends the game only from a hand of at most 4"


def choose(page, variant):
    page.locator(f'[name="variant"][value="{variant}"]').check()
    return page.locator(".house-rules:visible")


@pytest.mark.parametrize("scripts", [True, False])
def test_house_rules_follow_the_variant_and_outlast_back(site, visit, scripts):
    player = site.player()
    host = visit(player, java_script_enabled=scripts)
    host.goto(f"{site.url}/games/new/")
    rules = choose(host, "mad-parker")
    joker = rules.get_by_label("Largest hand for the Joker")
    expect(joker).to_have_value("3")
    choose(host, "mad-starter")
    expect(joker).to_have_value("")
    expect(rules.locator(".joker-advice")).to_be_hidden()
    host.locator('[name="seats"][value="9"]').check()
    expect(rules.locator(".joker-advice")).to_be_visible()
    joker.fill("4")
    joker.press("Enter")
    expect(host.locator("#waiting-room .own-rules")).to_contain_text(JOKER_RULE)

    host.go_back()
    expect(rules).to_have_attribute("data-of", "mad-starter")
    expect(joker).to_have_value("4")
