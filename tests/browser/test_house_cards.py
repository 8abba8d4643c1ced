"""Every house wild and every kind of offer, made through the page of a phone."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from games.engine import SEATS, WEEKDAYS
from games.engine.mad.cards import HOUSE_WILDS
from games.engine.moves import _KEY_TYPES as MOVE_KEYS
from games.engine.shapes import VERBS
from tests.browser.table_page import as_move, move_by_api

TODAY = datetime.now(UTC).weekday()
OTHER_DAY = WEEKDAYS[TODAY - 3]
HANDS = {"A": "red-1 blue-2", "B": "green-1 green-2 wollig", "C": "blue-4 blue-5 yellow-6"}
TABLE = {
    "pile": "red-3",
    "stock": "yellow-1 yellow-2 yellow-3 yellow-4 yellow-5 " * 4,
    "weekday": WEEKDAYS[TODAY],
}
ATTACK = "B play wollig target=A colour=red"

CALLING = {"call_last_card": True}
CALLED = '#call:has-text("MAD! called")'

SEAT_B = '.seat[data-seat="B"]'
SEAT_C = '.seat[data-seat="C"]'


def holds(seat, count):
    return f'{seat} .hand-size[aria-label^="{count} card"]'


def in_hand(card):
    return f'#hand [data-card="{card}"]'


def wished(colour):
    return f'.match[data-colour="{colour}"]'


def example(card, moves, shows, **position):
    """Seat A holds `card` and is at the page. `shows` finds what only this card's effect puts on it."""
    hands = HANDS | {"A": f"{HANDS['A']} {card}"} | position.get("hands", {})
    return card, moves.split("; "), shows, TABLE | position | {"hands": hands, "turn": moves[0]}


EXAMPLES = [
    example("mib", "B play wollig target=C colour=red; A blitz mib colour=purple; C pass", wished("purple")),
    example("wuell-einer", "A play wuell-einer colour=blue; C blitz blue-4", holds(SEAT_C, 2)),
    example(
        "hosen-runter", "A play hosen-runter target=B colour=red; B pass", f'{SEAT_B} [data-face="wollig"]'
    ),
    example(
        "madig",
        "B play red-6; A blitz madig colour=red",
        holds(SEAT_B, 3),
        hands={"B": "red-6"},
    ),
    example(
        "du-arsch",
        "B play red-6; A blitz du-arsch reason='<b>Not</b> again' colour=red",
        '#forecast q:text-is("<b>Not</b> again")',
        hands={"B": "red-6 wollig green-1"},
    ),
    example(
        "och", "A play och target=B colour=red; B pass; C choose blue-4; A choose blue-2", holds(SEAT_B, 5)
    ),
    example("x-trem", "A play x-trem colour=red; B pass; C pass", in_hand("yellow-6")),
    example(
        "geht-eine",
        "A play geht-eine colour=red; B pass; C pass",
        in_hand("green-1"),
        hands={"B": "green-1 green-1"},
    ),
    example(
        "mischt-mal",
        "A play mischt-mal target=A,B colour=red; B pass; B choose throw=paper; A choose throw=rock",
        f"#board:has({holds(SEAT_B, 2)}) #hand .card:nth-child(3)",
    ),
    example(
        "geht-gar-nicht",
        "B play red-6; A blitz geht-gar-nicht colour=red; B pass",
        '#spoiled [data-face="red-6"]',
        hands={"B": "red-6 green-1"},
    ),
    example(
        "dummer-fehler",
        "A play dummer-fehler target=C colour=red; C pass",
        f'{SEAT_C}:has-text("no specials")',
    ),
    example("antijoker", "A play antijoker plain=yes colour=green", wished("green")),
    example(
        "mach-mal",
        "A play mach-mal target=C demand=green colour=red; C pass",
        f'{SEAT_C}:has-text("must make Green")',
    ),
    example(
        "schpock",
        "B play wollig target=C colour=red; A blitz schpock colour=red; B pass; C pass",
        in_hand("wollig"),
    ),
    example(
        "ach-noe",
        f"{ATTACK}; A blitz ach-noe cancel=wollig weekday={OTHER_DAY} colour=red; B pass",
        f'#facts:has-text("{OTHER_DAY}")',
    ),
    example(
        "ach-noe",
        "A play ach-noe lift=B colour=red",
        f"{SEAT_B}:not(:has(.card))",
        open="A B",
        spoiled="red-5",
    ),
    example("ach-noe", "A play ach-noe unspoil=red-5 colour=red", "#spoiled:empty", spoiled="red-5"),
    example(
        "blitzableiter", f"{ATTACK}; A blitz blitzableiter target=C colour=red; C pass", holds(SEAT_C, 6)
    ),
    example(
        "potz-blitz",
        "B play wollig target=C colour=red; A blitz potz-blitz colour=red; C pass",
        holds(SEAT_C, 7),
    ),
    example(
        "x-mal",
        "B play wollig target=C colour=red; A blitz x-mal colour=red; B blitz green-2; C pass",
        holds(SEAT_C, 9),
    ),
    example(
        "na-gut",
        f"{ATTACK}; A blitz na-gut colour=red; A look; A choose yellow-5 yellow-5",
        in_hand("yellow-5"),
        options={"peek_seconds": 60},
    ),
    example(
        "na-gut",
        "B play wollig target=C colour=red; C blitz x-mal colour=red; "
        "A blitz na-gut factor=4 colour=red; C pass",
        holds(SEAT_C, 13),
        hands={"C": "x-mal blue-4"},
    ),
    example(
        "na-gut",
        "B play tauschen target=A colour=red; A blitz na-gut colour=red; B pass; A look; A choose swap=yes",
        in_hand("green-6"),
        hands={"B": "tauschen green-6"},
        options={"peek_seconds": 60},
    ),
    example(
        "na-gut",
        "B play och target=A colour=red; A blitz na-gut colour=red; B pass; C pass; A look from=C; "
        "A choose yellow-6; A look; A choose green-6",
        '#hand:has([data-card="yellow-6"]) [data-card="green-6"]',
        hands={"B": "och green-5 green-6"},
        options={"peek_seconds": 60},
    ),
    example("whys", f"{ATTACK}; A defend whys; B pass; B choose colour=green", holds(SEAT_B, 5)),
    example("whys", "C play whys; A choose colour=purple", wished("purple"), hands={"C": "whys blue-4"}),
    example("hmpf", f"{ATTACK}; A defend hmpf colour=red; B pass", holds(SEAT_B, 5)),
    example("bssss", f"{ATTACK}; A blitz bssss; B pass; B play green-1", holds(SEAT_B, 2)),
    example("ba", "A play ba as=wollig target=C colour=blue; C pass", holds(SEAT_C, 6)),
    example("ba", "A play ba as=red-welche-seite direction=counter", '#facts:has-text("Counter-clockwise")'),
    example("ba", "A play ba as=red-6", '#pile [data-face="red-6"]'),
    example(
        "blitzableiter",
        "B play mischt-mal target=B,C colour=red; A blitz blitzableiter instead=B target=A colour=green",
        wished("green"),
        hands={"B": "mischt-mal green-1", "C": "verteidiger blue-4"},
    ),
    example(
        "ach-noe",
        f"{ATTACK}; C blitz schpock colour=red; A blitz ach-noe cancel=wollig colour=green",
        wished("green"),
        hands={"C": "schpock blue-4"},
    ),
    example("ba", "A draw; A pass", f"#board:has({SEAT_B}.awaited) {in_hand('yellow-1')}"),
    example("ba", "A play ba as=red-6 call=yes", CALLED, hands={"A": "ba red-1"}, options=CALLING),
    example("ba", "A play ba as=red-6; A call", CALLED, hands={"A": "ba red-1"}, options=CALLING),
    example(
        "ba",
        "B play red-6; A catch target=B; B pass",
        holds(SEAT_B, 3),
        hands={"B": "red-6 red-1"},
        options=CALLING,
    ),
    # This one ends the game.
    example("antijoker", "A play antijoker colour=red; B pass; C pass", '#result .own:has-text("you lose")'),
]


def shithead_example(moves, shows, **position):
    hands = {"A": "5 5 6", "B": "1 2", "C": "7 7"} | position.get("hands", {})
    return "shithead", moves.split("; "), shows, {"pile": "3", "turn": "A"} | position | {"hands": hands}


SHITHEAD_EXAMPLES = [
    shithead_example("A play 5 5", '#pile .card:nth-child(3) [data-face="5"]'),
    shithead_example("A pickup", in_hand("9"), pile="9"),
    shithead_example("A gamble", in_hand("1"), pile="9", stock="1"),
    shithead_example(
        "A play 8", '#pile [data-face="8"]', hands={"A": ""}, up={"A": "8 9"}, down={"A": "1 1"}
    ),
    shithead_example("A flip slot=2", '#pile [data-face="8"]', hands={"A": ""}, down={"A": "1 8"}),
    shithead_example("A flip slot=1", in_hand("9"), hands={"A": ""}, down={"A": "1 8"}, pile="9"),
]


def test_the_examples_make_every_kind_of_move_that_the_engine_knows():
    own = [
        as_move(move[2:]) for _, moves, *_ in EXAMPLES + SHITHEAD_EXAMPLES for move in moves if move[0] == "A"
    ]
    assert {move["type"] for move in own} == VERBS
    assert {key for move in own for key in move} == {"type", *MOVE_KEYS}


def test_every_house_wild_has_an_example():
    assert {card for card, *_ in EXAMPLES} == set(HOUSE_WILDS)


@pytest.mark.parametrize(("variant", "examples"), [("mad", EXAMPLES), ("shithead", SHITHEAD_EXAMPLES)])
def test_each_example_is_played_through_the_page(site, game, sit, subtests, variant, examples):
    """One page sees all examples, since loading it takes longer than playing one."""
    game_id, players = game(examples[0][-1], variant=variant)
    table = sit(players[0], game_id)
    errors = []
    table.page.on("console", lambda line: line.type == "error" and errors.append((line.text, line.location)))
    for card, moves, shows, position in examples:
        with subtests.test(card, moves=moves):
            site.arrange(game_id, position)
            table.ready()
            expect(table.page.locator(shows)).to_have_count(0)
            for move in moves:
                seat, _, text = move.partition(" ")
                if seat == "A":
                    table.do(text)
                else:
                    move_by_api(players[SEATS.index(seat)], game_id, text)
            expect(table.page.locator(shows).first).to_be_attached()
    assert errors == []


def test_the_victims_of_a_card_are_marked_and_its_player_is_not(game, sit):
    game_id, players = game(example("x-trem", "A", "")[-1])
    page = sit(players[1], game_id).page
    move_by_api(players[0], game_id, "play x-trem colour=red")
    expect(page.locator(".bubble.at-you")).to_be_visible()
    expect(page.locator(".seat.hit")).to_have_attribute("data-seat", "C")
