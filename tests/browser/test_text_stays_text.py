"""Markup stays text at the table and in the replay, and right-to-left text moves none of its neighbours."""

from playwright.sync_api import expect

from tests.browser.table_page import DESKTOP, UNHURRIED, await_offer, move_by_api
from tests.support.hostile_text import NAMES, REASON, SAID, TAG
from tests.support.usual_positions import MAD, for_seats

# Each Hebrew text here is one word, so on every line the words must stand in their written order.
OUT_OF_ORDER = """() => {
    const last = new Map(), found = [];
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const node = texts.currentNode;
        let block = node.parentElement;
        if (block.closest("svg, .unseen")) continue;
        while (getComputedStyle(block).display === "inline") block = block.parentElement;
        for (const word of node.data.matchAll(/[A-Za-z0-9]+|[א-ת]+/g)) {
            const range = new Range();
            range.setStart(node, word.index);
            range.setEnd(node, word.index + word[0].length);
            const box = range.getClientRects()[0], before = last.get(block);
            if (!box) continue;
            if (before && Math.abs(box.top - before.top) < 5 && box.left < before.left)
                found.push(block.textContent);
            last.set(block, box);
        }
    }
    return found;
}"""


def assert_only_text(page, *texts):
    for text in texts:
        expect(page.get_by_text(text).locator("visible=true").first).to_be_visible()
    expect(page.locator("x-mark")).to_have_count(0)
    assert page.evaluate(OUT_OF_ORDER) == []


def test_the_table_the_chat_the_result_and_the_replay(site, sit):
    sara, david, marked = (site.player(name) for name in NAMES)
    watcher = site.player()
    game = site.start_game(sara, david, marked, watcher, variant="mad", clock=UNHURRIED)["id"]
    site.arrange(game, for_seats(MAD, 4, hands={"B": "du-arsch blue-1"}))
    table = sit(watcher, game, **DESKTOP)
    page = table.page
    move_by_api(sara, game, "play red-zieh-eine")
    table.ready()
    assert_only_text(page, *NAMES)

    insult = {"type": "blitz", "cards": ["du-arsch"], "reason": REASON, "colour": "red"}
    david.move(await_offer(david, game, "blitz"), insult).raise_for_status()
    expect(page.locator("#log")).to_contain_text(f"why {TAG} 🎉 %s")
    assert_only_text(page, f"why {TAG} 🎉 %s")
    sara.post(f"games/{game}/chat/", {"text": SAID}).raise_for_status()
    page.locator("#chat-toggle").click()
    assert_only_text(page, f"say {TAG} &lt; 🎉")

    for player in (david, marked, watcher):
        player.post(f"games/{game}/resign/").raise_for_status()
    expect(page.locator("#outcome li").first).to_be_visible()
    assert_only_text(page)

    page.goto(f"{site.url}/games/{game}/replay/")
    expect(page.locator("body[data-move]")).to_be_attached()
    page.keyboard.press("End")
    assert_only_text(page, *NAMES, f"why {TAG} 🎉 %s")

    page.evaluate(
        "document.body.append(Object.assign(document.createElement('p'), {textContent: 'with שרה, דוד'}))"
    )
    assert page.evaluate(OUT_OF_ORDER) == ["with שרה, דוד"]
