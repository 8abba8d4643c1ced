"""What the table shows, and that it can be used by keyboard and on a crowded phone."""

from playwright.sync_api import expect

from games.engine import GAMES, PRESETS, SEATS
from tests.browser.axe import assert_accessible
from tests.browser.navigation import assert_no_sideways_scroll
from tests.browser.table_page import DESKTOP, UNHURRIED, TablePage, move_by_api

HANDS = {"A": "red-1 blue-2 wollig", "B": "green-1 green-2 wollig", "C": "blue-4 blue-5 red-1"}
POSITION = {"hands": HANDS, "pile": "red-3", "stock": "yellow-5 " * 20}

HIDDEN_CARDS = """cards => cards.filter(card => {
    card.scrollIntoView({block: "nearest"});
    const {x, y} = card.getBoundingClientRect();
    return [[3, 20], [23, 20], [13, 12], [13, 30]].some(
        ([right, down]) => !card.contains(document.elementFromPoint(x + right, y + down)));
}).map(card => card.dataset.card)"""


def test_every_card_of_every_preset_has_a_face_of_its_own(site, visit):
    cards = sorted({card for variant in PRESETS.values() for card in variant.deck})
    page = visit()
    page.goto(site.url)
    faces = page.evaluate(
        """async cards => {
            const { cardFace } = await import("/static/games/cards/faces.js");
            return cards.map(cardFace).map(face => [face.getAttribute("class"), face.innerHTML]);
        }""",
        cards,
    )
    assert [card for card, (kind, _) in zip(cards, faces, strict=True) if "unknown" in kind] == []
    # Apart from the background, so that colour is never the only difference.
    assert len({drawing for _, drawing in faces}) == len(cards)


def test_the_table_has_parts_for_every_game_and_refuses_any_other(site, visit):
    page = visit()
    page.goto(site.url)
    known = page.evaluate(
        """async games => {
            const { partsOf } = await import("/static/games/table/by-game.js");
            return games.filter(game => { try { return partsOf({ game }); } catch { return false; } });
        }""",
        [*GAMES, "skat"],
    )
    assert known == list(GAMES)


def test_a_game_is_played_by_keyboard(game, sit):
    game_id, players = game(POSITION | {"hands": HANDS | {"A": "red-1 blue-2 wollig verteidiger"}})
    table = sit(players[0], game_id, **DESKTOP)

    def press(*keys):
        table.ready()
        with table.moving():
            for key in keys:
                table.page.keyboard.press(key)
        return {key: value for key, value in table.sent[-1].move.items() if key != "at"}

    laid = press("ArrowRight", "ArrowRight", "ArrowRight", "Enter", "Escape", "Enter", "3")
    assert laid == {"type": "play", "cards": ["wollig"], "target": "B", "colour": "blue"}
    move_by_api(players[1], game_id, "defend wollig colour=red")
    assert press("b", "Enter") == {"type": "defend", "cards": ["verteidiger"], "colour": "red"}
    for player, text in [(1, "pass"), (1, "draw"), (1, "pass"), (2, "play red-1")]:
        move_by_api(players[player], game_id, text)
    expect(table.page.locator("#prompt")).to_contain_text("Your turn")
    assert press("d") == {"type": "draw"}
    assert press("p") == {"type": "pass"}


def test_the_countdown_follows_the_server_when_the_phones_clock_is_wrong(game, visit, site):
    game_id, players = game(POSITION, clock={"turn": 80})
    page = visit(players[0])
    page.clock.install(time="2001-01-01T00:00:00Z")
    page.goto(f"{site.url}/games/{game_id}/")
    first = int(page.get_by_role("timer").inner_text())
    assert 50 < first <= 80
    expect(page.get_by_role("timer")).not_to_have_text(str(first))


def test_an_onlooker_sees_open_hands_only(game, sit, site):
    game_id, _ = game(POSITION | {"open": "C"})
    page = sit(site.player(), game_id).page
    expect(page.locator("#prompt")).to_contain_text("You are watching.")
    expect(page.locator(".seat")).to_have_count(3)
    expect(page.locator(".seat .card, #hand .card")).to_have_count(3)
    expect(page.locator("#resign")).to_have_attribute("hidden", "")


def test_cards_shown_to_one_seat_appear_on_its_page_only(game, sit):
    game_id, players = game(POSITION | {"hands": HANDS | {"A": "tauschen red-1", "B": "hmpf green-6"}})
    ada, cem = sit(players[0], game_id), sit(players[2], game_id)
    cem.assert_log_is_complete()
    from_the_deal = cem.page.locator('[data-face="green-6"]').count()
    ada.do("play tauschen target=B colour=red")
    move_by_api(players[1], game_id, "defend hmpf colour=red")
    ada.do("pass")
    expect(ada.page.locator('#note [data-face="green-6"]')).to_be_visible()
    cem.assert_log_is_complete()
    expect(cem.page.locator('[data-face="green-6"]')).to_have_count(from_the_deal)


def test_cards_picked_during_a_look_are_sent_before_it_ends(game, visit):
    position = {"hands": HANDS | {"A": "na-gut red-1"}, "turn": "B", "options": {"peek_seconds": 60}}
    game_id, players = game(POSITION | position | {"stock": "yellow-5 " * 30 + "joker"})
    page = visit(players[0])
    page.clock.install()
    table = TablePage(page, players[0], game_id).open()
    move_by_api(players[1], game_id, "play wollig target=A colour=red")
    table.do("blitz na-gut colour=red")
    table.do("look")
    table.ready()
    table.option("cards", "joker").click()
    page.clock.fast_forward(59_500)
    expect(table.card("joker")).to_be_visible()
    assert table.sent[-1].move["cards"] == ["joker"]


def test_with_ten_seats_every_card_of_a_hand_can_be_tapped_on_a_small_phone(site, game, sit):
    def holding(count):
        hand = " ".join(PRESETS["mad"].cards()[::3][:count])
        return POSITION | {"hands": dict.fromkeys(SEATS, "green-1 green-2") | {"A": hand}}

    game_id, players = game(holding(1), people=1, bots=9)
    table = sit(players[0], game_id)
    for count in (8, 20, 60):
        site.arrange(game_id, holding(count))
        table.ready()
        for part in ("#prompt", "#pile", ".seat:last-child"):
            expect(table.page.locator(part)).to_be_in_viewport(ratio=1)
        assert_no_sideways_scroll(table.page)
        assert len(table.hand()) == count
        assert table.page.locator("#hand .card").evaluate_all(HIDDEN_CARDS) == []


def test_open_hands_leave_room_for_the_players_own_and_a_tap_lays_them_out(game, sit):
    many = " ".join(f"{colour}-{number}" for colour in ("green", "yellow") for number in range(1, 7))
    hands = dict.fromkeys(SEATS[:6], "green-1 green-2") | {
        "A": f"{many} {many} {many} {many} verteidiger",
        "B": f"wollig {many} {many}",
    }
    game_id, (ada, ben, *_) = game(POSITION | {"hands": hands, "open": "B", "turn": "B"}, people=6)
    table = sit(ada, game_id)
    page, laid_out = table.page, table.page.locator("#note .card")
    table.ready()
    page.get_by_role("button", name=f"The hand of {ben.name}: green 1").tap()
    expect(laid_out).to_have_count(25)
    assert_accessible(page)

    move_by_api(ben, game_id, "play wollig target=C colour=red")
    table.ready()
    assert laid_out.count() == 0
    for part in ("#prompt", "#pile", "#hand"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_a_hand_that_scrolls_brings_a_defence_into_sight(game, sit):
    hands = HANDS | {"A": "green-1 green-2 blue-1 " * 30 + "verteidiger"}
    game_id, (ada, ben, _) = game(POSITION | {"hands": hands, "turn": "B"})
    table = sit(ada, game_id)
    expect(table.card("verteidiger")).not_to_be_in_viewport()
    move_by_api(ben, game_id, "play wollig target=A colour=red")
    expect(table.card("verteidiger")).to_be_in_viewport(ratio=0.5)


def test_the_chain_tells_computer_players_apart_on_a_small_phone(game, sit):
    hands = {"A": "wollig wollig red-1", "B": "wollig blue-1"}
    game_id, (ada,) = game(POSITION | {"hands": hands}, people=1, bots=1, bot_level="strong")
    table = sit(ada, game_id)
    table.do("play wollig target=B colour=red")
    names = table.page.locator(".chain .by")
    expect(names).to_have_text(["You", "Robo Rita"])
    assert names.last.evaluate("name => name.lastChild.data") == "Rita"


def test_the_name_of_the_game_is_whole_on_a_small_phone_in_german(site, sit):
    ada = site.player()
    game_id = site.start_game(ada, bots=1, variant="shithead", clock=UNHURRIED)["id"]
    title = sit(ada, game_id, locale="de-DE").page.locator("h1")
    assert title.evaluate("title => title.scrollWidth - title.clientWidth") == 0
