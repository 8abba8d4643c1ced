from playwright.sync_api import expect

from tests.browser.navigation import follow
from tests.browser.table_page import DESKTOP, TablePage, move_by_api
from tests.browser.test_reconnecting import Line
from tests.community.chat.test_chat import ODD
from tests.support.usual_positions import MAD, for_seats


def say(player, game_id, text):
    return player.post(f"games/{game_id}/chat/", {"text": text}).raise_for_status().json()["id"]


def test_a_conversation_from_the_unread_mark_to_a_suspension(site, game, visit):
    game_id, (ada, ben) = game(for_seats(MAD, 2), people=2)
    boss = visit(site.player(is_staff=True, is_superuser=True))
    page = visit(ada, **DESKTOP)
    line = Line(page)
    TablePage(page, ada, game_id).open()
    toggle, field, lines = (
        page.locator(name) for name in ("#chat-toggle", "#chat-text", "#chat-lines li > p")
    )

    rude = say(ben, game_id, ODD)
    expect(toggle).to_have_accessible_name("Chat, unread: 1")
    expect(page.locator("#announcer")).to_contain_text(f"{ben.name} writes:")
    assert not page.evaluate("performance.getEntries().some(({name}) => name.includes('/chat/panel.'))")
    toggle.click()
    expect(lines).to_have_text([ODD])
    expect(toggle).to_have_accessible_name("Chat")

    # Neither a key of the table nor a question that comes up takes what is typed.
    seq = ada.view(game_id)["seq"]
    page.keyboard.type("ds? ")
    assert ada.view(game_id)["seq"] == seq
    move_by_api(ada, game_id, "play red-gib-zwei target=B")
    move_by_api(ben, game_id, "pass")
    expect(page.locator("#chooser")).to_be_visible()
    page.keyboard.type("1 b\n")
    expect(lines).to_have_text([ODD, "ds? 1 b"])
    expect(field).to_have_value("")
    expect(page.locator("#sound")).to_have_attribute("aria-pressed", "false")

    page.get_by_role("button", name="Mute or report").click()
    page.get_by_role("button", name="Mute", exact=True).click()
    expect(lines).to_have_text(["ds? 1 b"])
    say(ben, game_id, "while muted")
    page.get_by_role("button", name="Unmute").click()
    expect(lines).to_have_text([ODD, "ds? 1 b", "while muted"])
    page.get_by_role("button", name="Mute or report").click()

    page.get_by_role("button", name="Report this message").first.click()
    page.get_by_label("Insults or harassment").check()
    page.locator("#report-form").get_by_role("button", name="Report").click()
    expect(page.locator("#chat-note")).to_contain_text("The admins have your report")
    boss.goto(f"{site.url}/admin/moderation/do/remove-message/{rude}/")
    follow(boss.get_by_role("button", name="Remove the message"))
    expect(lines.first).to_have_text("This message was removed.")

    line.dead = True
    say(ben, game_id, "while away")
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.locator("#connection")).not_to_be_empty()
    line.dead = False
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(lines.last).to_have_text("while away")

    socket = ada.socket("me/")
    boss.goto(f"{site.url}/admin/moderation/do/suspend/")
    boss.get_by_label("The player's name").fill(ada.name)
    follow(boss.get_by_role("button", name="Continue"))
    boss.get_by_label("Reason").fill("Gibberish")
    boss.get_by_role("button", name="Suspend the account").click()
    assert socket.until("end")["reason"] == "suspended"
    expect(page.locator("blockquote")).to_have_text("Gibberish")
