"""The printed deck, as Chromium's PDF has it."""

from collections import Counter
from io import BytesIO
from itertools import cycle

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect
from pypdf import PdfReader

from games.engine import PRESETS, NewCard
from games.engine.mad.blanks import DESIGNS, EMBLEMS, FIRST_EFFECTS
from games.engine.mad.numbers import Number
from games.engine.options import default_options
from games.formats.variant_files import write

MM = 72 / 25.4
A4, LETTER = (210, 297), (215.9, 279.4)
BOXES = """(selector) => [...document.querySelectorAll(selector)].map((card) => {
    const [box, sheet] = [card, card.closest(".sheet")].map((each) => each.getBoundingClientRect());
    const left = box.left - (sheet.left + sheet.right) / 2;
    return [left, box.top - sheet.top, box.width, box.height].map((px) => Math.round(px / 96 * 254) / 10);
})"""
"""In millimetres: a card's left edge from the middle of its sheet, its top, its width and its height."""
OVERFLOWING = """() => [...document.querySelectorAll(".summary, .words, .name")]
    .filter((box) => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth).length"""


def wordiest_variant():
    """All of MAD, and as many new cards, house rules and words as can be."""
    words = "Wer zuletzt lacht, mischt am längsten, und wer weint, gibt. " * 5
    new_cards = {
        f"new-{at}": NewCard(
            name={"de": f"Donaudampfschiff-Kapitän Nr {at:02}"},
            text={"de": words},
            emblem=emblem,
            colours=[] if design.wild_only or at % 2 else ["yellow"],
            effect=effect,
            amount=design.most,
            then="ban" if effect in FIRST_EFFECTS and effect != "ban" else "",
            blitz=True,
            defend=False,
        )
        for at, (effect, design), emblem in zip(range(20), DESIGNS.items(), cycle(EMBLEMS), strict=False)
    }
    switched = {name: not value for name, value in default_options("mad").items() if isinstance(value, bool)}
    added = {card: 1 for kind, new in new_cards.items() for card in new.ids(kind)}
    return replace(
        PRESETS["mad"],
        name="wordiest",
        based_on="mad",
        title={"de": "W" * 40},
        text={"de": words},
        deck=added | dict.fromkeys(PRESETS["mad"].deck, 1),
        new_cards=new_cards,
        numbers={str(face): Number(effect="purge", amount=3, points=20) for face in range(1, 7)},
        options=switched | {"blitzing": True, "joker_max_hand": 3, "target_score": 100},
    )


def printed(page):
    expect(page.locator("#print")).to_be_enabled()
    return PdfReader(BytesIO(page.pdf(prefer_css_page_size=True))).pages


def size_of(sheet):
    return pytest.approx((sheet.mediabox.width / MM, sheet.mediabox.height / MM), abs=0.5)


@pytest.mark.parametrize(("paper", "size", "sheets"), [("A4", A4, 6), ("Letter", LETTER, 7)])
def test_each_card_has_its_size_its_back_and_room_to_the_edge(site, visit, paper, size, sheets):
    page = visit(color_scheme="dark")
    page.goto(f"{site.url}/rules/shithead/")
    page.get_by_role("link", name="Print the deck").click()
    page.get_by_label(paper).check()
    expect(page.locator("#amount")).to_have_text(f"52 cards, {2 * sheets + 1} pages")
    pages = printed(page)
    assert [size_of(each) for each in pages] == [size] * (2 * sheets + 1)
    assert "traditional game" in pages[-1].extract_text()

    page.set_viewport_size({"width": 800, "height": 600})
    page.emulate_media(media="print")
    fronts, backs = (page.evaluate(BOXES, f".{side} .paper-card") for side in ("fronts", "backs"))
    assert {tuple(sorted(box[2:])) for box in fronts} == {(63, 88)}
    assert backs == [
        pytest.approx([-left - width, top, width, height]) for left, top, width, height in fronts
    ]
    page_margin = 6
    for left, top, width, height in fronts:
        assert 10 <= left + size[0] / 2 <= size[0] - width - 10
        assert 13 <= top + page_margin <= size[1] - height - 13


def test_the_choices_decide_what_is_printed_and_outlast_a_reload(site, visit):
    page = visit()
    page.goto(f"{site.url}/rules/shithead/print/")
    page.get_by_label("The second deck, for more than 5 players").check()
    page.get_by_label("Their backs").uncheck()
    page.reload()
    expect(page.locator("#amount")).to_have_text("104 cards, 13 pages")
    cards = page.locator("[data-card]").evaluate_all("(cards) => cards.map((card) => card.dataset.card)")
    assert Counter(cards) == dict.fromkeys(PRESETS["shithead"].deck, 8)
    page.get_by_label("The cards").uncheck()
    assert len(printed(page)) == 1
    page.get_by_label("The rules on one page").uncheck()
    expect(page.locator("#print")).to_be_disabled()


def test_the_wordiest_variant_has_all_its_words_and_one_page_of_rules(site, visit):
    name = site.player().post("me/variants/", {"toml": write(wordiest_variant())}).json()["name"]
    page = visit(locale="de")
    page.goto(f"{site.url}/variants/{name}/")
    page.get_by_role("link", name="Karten drucken").click()
    page.get_by_label("Letter").check()
    expect(page.locator('[data-card="yellow-new-0"]')).to_contain_text("zieht 20 Karten")
    expect(page.locator(".saying")).to_have_count(20)
    expect(page.locator('[data-card="red-1"] .words')).to_contain_text("20 Punkte")
    assert page.evaluate(OVERFLOWING) == 0
    page.locator("[name=cards]").uncheck()
    (summary,) = printed(page)
    text = "".join(summary.extract_text().split())
    assert all(words in text for words in ("Nr19", "Bssss", "Baschl", "höchstens3"))
