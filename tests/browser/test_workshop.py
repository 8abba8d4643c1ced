"""From a blank in the workshop to a card on the table."""

import re

from playwright.sync_api import expect

from tests.browser.navigation import follow
from tests.browser.table_page import DESKTOP, UNHURRIED, TablePage, move_by_api
from tests.support.site import eventually
from tests.workshop.test_trials import PATIENCE


def leave_time(page):
    for label, seconds in (("for a turn", 600), ("to answer a card", 600), ("for which a card", 0)):
        page.get_by_role("group", name="Live").get_by_label(f"Seconds {label}").fill(str(seconds))


def test_an_admin_draws_a_card_tries_and_publishes_it_and_a_player_blitzes_it(own_site, visit):
    boss, friend, third = (
        own_site.player(is_staff=True, is_superuser=True),
        own_site.player(),
        own_site.player(),
    )
    page = visit(boss, **DESKTOP)
    page.goto(f"{own_site.url}/admin/games/variant/")
    follow(page.get_by_role("link", name="New variant"))
    follow(page.get_by_role("link", name="MAD for starters"))
    page.get_by_label("Title in English").fill("Kitchen rules")
    page.get_by_label("Title in German").fill("Küchenregeln")
    page.get_by_label("Most seats").fill("3")
    page.get_by_label("Most turns").fill("20")
    leave_time(page)

    # With seven other cards in the deck, every hand of eight has the new one.
    expect(page.locator("#total")).to_have_text("159")
    for group in page.locator("[data-sets-group]").all():
        group.fill("0")
    page.get_by_role("button", name="Add a card").click()
    card = page.locator(".new-card")
    card.get_by_label("Name in English").fill("Doppelwumms")
    assert card.locator("[data-preview] text").evaluate("name => name.getBBox().width") < 88
    card.get_by_label("Name in English").fill("Volley")
    card.get_by_label("Name in German").fill("Salve")
    card.get_by_label("Text in English").fill("Everyone but me draws 2.")
    card.get_by_label("Text in German").fill("Alle außer mir ziehen 2.")
    card.get_by_label("Effect", exact=True).select_option(label="It only wishes a colour")
    expect(card.get_by_label("It hits")).to_be_hidden()
    expect(card.get_by_label("Can be defended")).to_be_hidden()
    card.get_by_label("Effect", exact=True).select_option(label="Victims may lay no specials")
    expect(card.locator('[data-field="defend"]')).to_contain_text("may answer with: Whys?, Hmpf.")
    card.get_by_label("Effect", exact=True).select_option(label="Victims draw cards")
    card.get_by_label("Cards (1").fill("2")
    card.get_by_label("It hits").select_option(label="everybody but its player")
    card.get_by_label("Can be blitzed").check()
    card.get_by_role("radio", name="Bomb").check()
    card.get_by_label("Copies").fill("40")
    expect(card.get_by_label("Id", exact=True)).to_have_attribute("placeholder", "volley")
    expect(card.locator("[data-rule]")).to_contain_text("Every other player draws 2 cards.")
    expect(card.locator("[data-preview]")).to_have_text("Volley")
    card.get_by_label("Second effect").select_option("skip")
    expect(card.locator("[data-preview] .signs > *")).to_have_count(2)
    card.get_by_label("Second effect").select_option("")
    expect(page.locator("#total")).to_have_text("40")

    follow(page.get_by_role("button", name="Save as a draft"))
    expect(page.locator("#deck .errorlist")).to_contain_text("opens on an ordinary number")
    page.get_by_label("red 1").fill("7")
    follow(page.get_by_role("button", name="Save as a draft"))

    follow(page.get_by_role("link", name="Trial"))
    page.get_by_role("spinbutton", name="Games").fill("2")
    follow(page.get_by_role("button", name="Play the games"))
    expect(page.locator("#chart-cards")).to_contain_text("Volley", timeout=PATIENCE * 1000)
    follow(page.get_by_role("link", name="Edit", exact=True))
    follow(page.get_by_role("button", name="Save and publish"))
    expect(page.locator("h1 .stage")).to_have_text("published")

    page.goto(f"{own_site.url}/games/new/")
    page.get_by_label("Kitchen rules").check()
    page.locator('[name="seats"][value="3"]').check()
    page.locator('[name="private"]').uncheck()
    page.get_by_role("button", name="Open the table").click()
    page.wait_for_url("**/games/1/")
    for player in (friend, third):
        player.post("games/1/join/").raise_for_status()

    # The dealer is the only one of three who isn't on turn.
    on_turn = {entry["seat"] for entry in boss.view(1)["waiting_for"]}
    players = dict(zip("ABC", (boss, friend, third), strict=True))
    (dealer,) = (player for seat, player in players.items() if seat not in on_turn)
    table = TablePage(visit(dealer), dealer, 1).open()
    expect(table.card("volley").locator('image[href*="/bomb."]').first).to_be_attached()
    expect(table.card("volley").locator(".signs > *")).to_have_count(1)
    table.do("blitz volley colour=red")
    for seat in on_turn:
        move_by_api(players[seat], 1, "pass")
    expect(table.page.locator("#log")).to_contain_text("Volley")
    hands = {seat: 10 if seat in on_turn else 7 for seat in players}
    eventually(lambda: {seat: len(player.view(1)["hand"]) for seat, player in players.items()} == hands)
    assert " ERROR " not in own_site.output()


def add_card(page, name):
    page.get_by_role("button", name="Add a card").click()
    for label in ("Name in English", "Name in German", "Text in English", "Text in German"):
        page.locator(".new-card").last.get_by_label(label).fill(name)


def save_and_try_and_go_back(page):
    follow(page.get_by_role("button", name="Save and try"))
    assert "/trial/" in page.url
    page.go_back()
    assert "/change/" in page.url


def test_back_shows_what_was_saved_or_else_what_was_entered(own_site, visit):
    page = visit(own_site.player(is_staff=True, is_superuser=True))
    page.goto(f"{own_site.url}/admin/games/variant/add/?from=mad")
    page.get_by_label("Title in English").fill("Kitchen rules")
    page.get_by_label("Most turns").fill("1")
    add_card(page, "First")
    add_card(page, "Second")
    page.get_by_label("Can be blitzed").last.check()

    # A trial's page that heard of the trial's end would load itself again, in the middle of going back.
    page.route("**/progress/", lambda route: route.abort())
    page.route("**/new/**", lambda route: route.fulfill(status=503, body="Down"), times=1)
    follow(page.get_by_role("button", name="Save and try"))
    expect(page.locator("body")).to_have_text("Down")
    page.go_back()
    expect(page.get_by_label("Can be blitzed").last).to_be_checked()
    save_and_try_and_go_back(page)
    expect(page.locator("[data-shows-name]")).to_have_text(["· First", "· Second"])

    page.get_by_label("Remove this card").first.check()
    save_and_try_and_go_back(page)
    follow(page.get_by_role("button", name="Save and publish"))
    expect(page.locator(".messages")).to_contain_text("“Kitchen rules” is published.")
    expect(page.locator("[data-shows-name]")).to_have_text(["· Second"])
    page.goto(f"{own_site.url}/admin/games/variant/")
    expect(page.locator("tr .field-origin", has_not_text="is a preset")).to_have_count(1)


def test_a_refused_form_survives_a_reload_and_is_not_left_without_a_warning(site, visit):
    page, warnings = visit(site.player(is_staff=True, is_superuser=True)), []
    page.on("dialog", lambda dialog: (warnings.append(dialog.type), dialog.accept()))
    page.goto(f"{site.url}/admin/games/variant/add/?from=shithead")
    page.get_by_label("Most seats").fill("99")
    follow(page.get_by_role("button", name="Save as a draft"))
    expect(page.locator("#refusal")).to_be_visible()

    for _ in range(2):
        page.reload()
        expect(page.get_by_label("Most seats")).to_have_value("99")
        page.get_by_label("Most seats").click()
    assert warnings == ["beforeunload"] * 2


def test_a_player_makes_a_variant_shares_it_and_plays_it_with_a_friend(site, visit):
    ada, friend = site.player(), site.player()
    page = visit(ada)
    page.goto(site.url)
    follow(page.get_by_role("link", name="Workshop"))
    follow(page.get_by_role("link", name="New variant"))
    follow(page.get_by_role("link", name="MAD for starters"))
    page.get_by_label("Title in English").fill("Red only")
    page.get_by_label("Most seats").fill("2")
    page.get_by_label("Hand size").fill("2")
    leave_time(page)
    page.locator('[name="options-blitzing"]').uncheck()
    for group in page.locator("[data-sets-group]").all():
        group.fill("0")
    page.get_by_label("red 1").fill("20")
    follow(page.get_by_role("button", name="Save", exact=True))
    link = page.get_by_label("Whoever has this link").input_value()

    # The friend reads German, and gets the only title that there is.
    theirs = visit(friend, locale="de")
    theirs.goto(link)
    expect(theirs.locator("h1")).to_contain_text("Red only")
    expect(theirs.locator("main")).to_contain_text("2 Karten")
    follow(theirs.get_by_role("link", name="Tisch eröffnen"))
    theirs.get_by_role("button", name="Tisch eröffnen").click()
    theirs.wait_for_url(re.compile(r"/games/\d+/$"))
    game = int(theirs.url.split("/")[-2])
    page.goto(friend.view(game)["invite"])
    page.get_by_role("button", name="Take a seat").click()

    eventually(lambda: ada.view(game)["status"] == "running")
    tables = {"A": TablePage(theirs, friend, game).open(), "B": TablePage(page, ada, game).open()}
    while (view := ada.view(game))["status"] == "running":
        table = tables[view["waiting_for"][0]["seat"]]
        may_play = any(offer["move"]["type"] == "play" for offer in table.view()["offers"])
        table.do("play red-1" if may_play else "pass")
        eventually(lambda: ada.view(game)["seq"] > view["seq"])
    assert (view["variant"]["title"], view["rated"]) == ("Red only", False)
    for table in tables.values():
        expect(table.page.locator("#outcome li")).to_have_count(2)


def test_a_removed_variants_words_leave_a_table_that_is_open_in_a_browser(site, visit):
    author, ben = site.player(), site.player()
    file = author.get("variants/shithead/file/").json()["file"] | {"title": {"en": "Rude title"}}
    name = author.post("me/variants/", {"file": file}).json()["name"]
    game = site.start_game(author, ben, variant=name, clock=UNHURRIED)["id"]
    table = TablePage(visit(ben), ben, game).open()
    expect(table.page.locator("body")).to_contain_text("Rude title")

    admin = visit(site.player(is_staff=True, is_superuser=True))
    admin.goto(f"{site.url}/variants/{name}/")
    follow(admin.get_by_role("link", name="Remove the variant"))
    follow(admin.get_by_role("button", name="Remove the variant"))
    expect(table.page.locator("body")).not_to_contain_text("Rude title")
