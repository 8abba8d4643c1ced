import pytest
from django.core.management import call_command
from playwright.sync_api import expect

from games.formats.records.record import read
from games.formats.records.verify import verify
from tests.browser.axe import assert_accessible
from tests.browser.table_page import DESKTOP, UNHURRIED
from tests.support.local import play


@pytest.fixture
def three_moves(site):
    """Shithead after both have chosen their face-up cards."""
    ada, ben = site.player(), site.player()
    game = site.start_game(ada, ben, variant="shithead", clock=UNHURRIED)["id"]
    for player in (ada, ben):
        view = player.view(game)
        player.move(view, play(*view["hand"][:3], verb="choose")).raise_for_status()
    return game, ada, ben


def at_move(page, seq):
    expect(page.locator("body")).to_have_attribute("data-move", str(seq))


def test_a_running_game_steps_by_button_key_slider_and_by_itself(site, visit, three_moves):
    game, ada, _ = three_moves
    page = visit(ada)
    page.goto(f"{site.url}/games/{game}/replay/?move=2&seat=all")
    at_move(page, 2)
    expect(page.locator("#viewpoint")).to_have_value("A")
    expect(page.locator('.seat[data-seat="B"] .card-row')).to_have_count(0)
    page.get_by_role("button", name="Next move").tap()
    at_move(page, 3)
    expect(page.locator("#log")).to_contain_text("face up")
    page.keyboard.press("ArrowLeft")
    at_move(page, 2)
    expect(page.locator("#log")).not_to_contain_text("face up")
    page.get_by_role("slider").fill("1")
    at_move(page, 1)
    page.get_by_role("button", name="Play by itself").tap()
    at_move(page, 3)
    expect(page.locator("#autoplay")).to_have_attribute("aria-pressed", "false")
    assert_accessible(page)
    page.wait_for_url("**/replay/?move=3&seat=A")
    page.get_by_role("button", name="Share").tap()
    expect(page.locator("#hash")).to_have_text(ada.view(game)["secret_hash"])
    expect(page.get_by_role("link", name="Download the record")).to_have_count(0)


def test_a_finished_game_opens_all_hands_and_downloads(site, visit, three_moves, tmp_path, monkeypatch):
    game, _, ben = three_moves
    ben.post(f"games/{game}/resign/").raise_for_status()
    page = visit(site.player(), **DESKTOP)
    page.goto(f"{site.url}/games/{game}/replay/?move=3")
    at_move(page, 3)
    expect(page.locator(".seat .blind")).to_have_count(2)
    page.locator("#viewpoint").select_option("B")
    expect(page.locator(".seat")).to_have_count(1)
    expect(page.locator(".seat .blind")).to_have_count(0)
    page.get_by_role("button", name="Share").click()
    assert_accessible(page)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the record").click()
    assert verify(read(download.value.path().read_bytes()), page.locator("#hash").inner_text()).fault is None

    download.value.save_as(tmp_path / download.value.suggested_filename)
    monkeypatch.chdir(tmp_path)
    python, script, *arguments = page.locator("#verify").inner_text().split()
    assert (python, script) == (".venv/bin/python", "manage.py")
    call_command(*arguments)
