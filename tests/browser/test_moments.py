"""The big moments: what flies above the table, and the offer of sound and vibration."""

from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.table_page import UNHURRIED, TablePage, move_by_api

HANDS = {
    "A": "red-5 blue-2 verteidiger",
    "B": "red-5 wollig green-2 verteidiger",
    "C": "red-5 blue-4 x-mal ach-noe",
}
POSITION = {"hands": HANDS, "pile": "red-3", "stock": "yellow-5 " * 40, "turn": "B"}
ATTACK = "play wollig target=A colour=red"

# Animations stand still until the test winds them on.
HELD = """window.held = [];
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...how) {
        held.push(animate.apply(this, how));
        held.at(-1).pause();
        return held.at(-1);
    };"""
WIND = """async ms => {
    for (const each of held.filter(({playState}) => playState === "paused")) {
        if (ms < each.effect.getComputedTiming().endTime) each.currentTime = ms;
        else each.finish();
    }
    await new Promise(drawn => requestAnimationFrame(() => requestAnimationFrame(drawn)));
}"""
NOTE_VIBRATIONS = "window.shaken = []; navigator.vibrate = pattern => shaken.push(String(pattern));"
NEVER_ASKED = "if (!sessionStorage.been) localStorage.removeItem('sound'); sessionStorage.been = 1;"
OVER_MS = 4000


def wind(page, ms):
    page.evaluate(WIND, ms)


def watch(visit, player, game_id):
    page = visit(player, reduced_motion="no-preference")
    page.add_init_script(HELD)
    return TablePage(page, player, game_id).open()


def nearest(page, selector):
    """The seat, or the prompt, that an element is nearest to."""

    def middle(of):
        box = page.locator(of).bounding_box()
        return complex(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    places = {"A": "#prompt", "B": '.seat[data-seat="B"]', "C": '.seat[data-seat="C"]'}
    return min(places, key=lambda seat: abs(middle(places[seat]) - middle(selector)))


def test_the_deal_is_shown_once_and_a_touch_ends_it(site, visit):
    ada = site.player()
    game_id = site.start_game(ada, site.player(), clock=UNHURRIED)["id"]
    table = watch(visit, ada, game_id)
    page, flying = table.page, table.page.locator("#air .card")
    assert flying.count() > 2 * len(table.hand())
    assert page.evaluate("Math.max(...held.map(each => each.effect.getComputedTiming().endTime))") < 2000
    page.locator("#prompt-words").dispatch_event("pointerdown")
    wind(page, OVER_MS)
    expect(flying).to_have_count(0)

    table.open().assert_log_is_complete()
    assert page.evaluate("held.length") == 0


def test_an_attack_flies_turns_round_counts_up_and_lands(game, visit):
    game_id, players = game(POSITION)
    ada, ben, cem = players
    table = watch(visit, ada, game_id)
    page, token = table.page, table.page.locator(".token")

    def play(player, text):
        wind(page, OVER_MS)
        move_by_api(player, game_id, text)
        table.ready()

    def way():
        start = nearest(page, ".token")
        wind(page, OVER_MS)
        return start + nearest(page, ".token")

    play(ben, ATTACK)
    assert (token.inner_text(), way()) == ("+3", "BA")
    play(ada, "defend verteidiger colour=red")
    assert way() == "AB"
    play(cem, "blitz x-mal colour=red")
    expect(token).to_have_text("+3 \N{MULTIPLICATION SIGN}?")
    play(ada, "blitz red-5")
    wind(page, 300)
    expect(token).to_have_text("+9")
    wind(page, OVER_MS)
    expect(token).to_have_text("+15")

    while (now := table.view()["table"])["phase"] == "window":
        play(players["ABC".index(now["asked"][0])], "pass")
    expect(page.locator(".flying .token")).to_have_text("+15")
    assert nearest(page, ".token") == "B"
    wind(page, OVER_MS)
    expect(page.locator("#air > *")).to_have_count(0)


def test_with_reduced_motion_a_token_only_rests_until_it_is_cancelled(game, visit):
    game_id, (ada, ben, cem) = game(POSITION)
    page = visit(ada)
    page.add_init_script(HELD)
    TablePage(page, ada, game_id).open()
    move_by_api(ben, game_id, ATTACK)
    expect(page.locator("#air > *")).to_have_text(["+3"])
    assert nearest(page, ".token") == "A"
    move_by_api(cem, game_id, "blitz ach-noe cancel=wollig colour=red")
    expect(page.locator("#air > *")).to_have_count(0)
    assert page.evaluate("held.length") == 0


def test_a_last_blind_card_is_seen_to_burn_the_pile_and_a_resize_clears_the_air(game, visit):
    position = {
        "hands": {"A": "", "B": "4"},
        "up": {"A": "", "B": ""},
        "down": {"A": "star", "B": "3"},
        "pile": "3 4",
        "stock": "",
    }
    game_id, (ada, _) = game(position, people=2, variant="shithead")
    table = watch(visit, ada, game_id)
    page = table.page
    wind(page, OVER_MS)
    table.do("flip slot=1")
    expect(page.locator(".shout")).to_have_text(["It fits!", "Cleared!", "You're out!"])
    expect(page.locator('.blind-card [data-face="star"]')).to_be_hidden()
    wind(page, 1000)
    expect(page.locator('.blind-card [data-face="star"]')).to_be_visible()
    page.locator("#again").click(trial=True)

    page.set_viewport_size({"width": 640, "height": 360})
    expect(page.locator("#air > *")).to_have_count(0)
    expect(page.locator("#result")).to_have_css("opacity", "1")


def test_sound_and_vibration_are_offered_until_the_player_answers(game, visit):
    game_id, (ada, ben, _) = game(POSITION)
    page = visit(ada)
    page.add_init_script(NEVER_ASKED + NOTE_VIBRATIONS)
    table = TablePage(page, ada, game_id).open()
    offer = page.get_by_role("group", name="Sound and vibration?")
    offer.get_by_role("button", name="Switch on").focus()
    assert_accessible(page)
    offer.get_by_role("button", name="Switch on").click()
    expect(offer).to_have_count(0)
    expect(page.locator("#sound")).to_have_attribute("aria-pressed", "true")

    table.open()
    assert not page.evaluate("performance.getEntries().some(({name}) => name.includes('sound-offer'))")
    page.locator("#prompt-words").click()
    move_by_api(ben, game_id, ATTACK)
    table.ready()
    assert len(page.evaluate("shaken")) == 1

    page.locator("#menu-toggle").click()
    page.get_by_role("checkbox", name="Vibration").uncheck()
    move_by_api(ada, game_id, "defend verteidiger colour=red")
    table.ready()
    move_by_api(ben, game_id, "defend verteidiger colour=red")
    table.ready()
    assert len(page.evaluate("shaken")) == 1
