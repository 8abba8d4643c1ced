"""The two promises of orders, on random games with many answers: no tell, and never against their owner."""

import random
from collections import Counter
from itertools import islice

import pytest
from msgspec.structs import asdict, replace

from games.bots import plans
from games.bots.away import Away
from games.bots.order_types import USUAL, AnswerOrder, AtOnce, Orders
from games.bots.orders import follow
from games.bots.seat_view import SeatView
from games.bots.simulation.secrecy import twin
from games.engine import PRESETS, load
from games.engine.mad.cards import BA, CARDS, opens_a_game, points
from tests.engine.positions import mad, moments

SPECIALS = [card for card in PRESETS["mad"].deck if CARDS[card].special and card != BA]
KINDS = list(dict.fromkeys(CARDS[card].kind for card in SPECIALS))
EAGER = Orders(
    blitz_identical=True,
    x_mal_number="red-2",
    at_once=AtOnce(**dict.fromkeys(asdict(AtOnce()), KINDS)),
    answers=[AnswerOrder(card, 1, True, True) for card in SPECIALS],
)


def windows(seeds):
    for seed in seeds:
        for table, _ in islice(moments(seed), 150):
            if (waiting := table.waiting()) and waiting.kind == "window":
                yield table, waiting.seats


def from_the_form(dice):
    """Any orders that the site's form can make."""
    at_once = {key: dice.choice([None, dice.sample(KINDS, 12)]) for key in asdict(AtOnce())}
    number = dice.choice(["red-1", "green-2", None])
    return replace(USUAL, at_once=AtOnce(**at_once), x_mal_number=number)


def waits(table, seat, orders):
    away, seen = Away(orders), SeatView(table, seat)
    basis = plans.Basis.of(seen.view, table.variant)
    away.leave_plan(basis.fresh, basis)
    return away.next_move(seen) is None


@pytest.mark.parametrize(
    ("choose", "tells"),
    [
        (lambda dice: USUAL, False),
        (from_the_form, False),
        (lambda dice: Orders(accept_without_answer=True), True),
    ],
    ids=["usual", "form", "by the hand"],
)
def test_other_hidden_cards_never_change_whether_a_window_waits(choose, tells):
    """The last orders do tell, which shows that the twins would find it."""
    dice, same = random.Random(0), Counter()
    for table, awaited in windows(range(20)):
        for seat in awaited:
            orders = choose(dice)
            same[waits(table, seat, orders) == waits(twin(table, [], dice), seat, orders)] += 1
    assert same[True] > 300
    assert bool(same[False]) == tells


def harms(table, seat):
    """What the forecast does to the seat, by effect."""
    found = Counter()
    for entry in table.view(None)["table"]["forecast"]:
        effect = entry["effect"]
        if entry["seat"] == seat and effect in ("draw", "give", "collect", "take", "recall"):
            found["cards"] += entry.get("total", entry["amount"])
        elif entry["seat"] == seat and effect in ("skip", "ban", "demand", "open", "purge"):
            found[effect] += entry["amount"]
        elif seat in entry["hits"] and effect in ("swap", "rotate", "mix"):
            found["hand"] = 1
    return found


def closed(table):
    """A copy in which the chain has really taken effect, or None if that takes a choice."""
    table = load(table.snapshot())
    table.close_window()
    is_settled = not table.state.steps and not table.state.chain
    return table if is_settled else None


def answers(seeds):
    """Each card that eager orders lay: the seat, and the table before and after."""
    for table, _ in windows(seeds):
        for seat in table.state.seats_in():
            if (move := follow(SeatView(table, seat), EAGER)) and move["type"] != "pass":
                after = load(table.snapshot())
                after.apply(seat, move)
                yield seat, table, after


def ends(table):
    return any(entry["effect"] == "end" for entry in table.view(None)["table"]["forecast"])


def test_no_answer_leaves_its_owner_worse_off_than_passing():
    checked = Counter()
    for seat, before, after in answers(range(80)):
        if ends(before) or ends(after):
            continue
        assert harms(after, seat) <= harms(before, seat)
        checked["forecast"] += 1
        if (passed := closed(before)) and (answered := closed(after)):
            then, now, rows = passed.state.hands, answered.state.hands, before.position.cards
            assert len(now[seat]) <= len(then[seat])
            assert all(now[rival] for rival in then if rival != seat and then[rival])
            keeps_33 = then[seat] == before.state.hands[seat] and points(then[seat], rows) == 33
            gives_up_33 = keeps_33 and points(now[seat], rows) != 33  # A 0 can be shed for nothing.
            assert not gives_up_33 or not any(then[rival] for rival in then if rival != seat)
            checked["outcome"] += 1
    assert checked["forecast"] > 500
    assert checked["outcome"] > 300


@pytest.mark.parametrize("ender", ["joker", "antijoker"])
def test_with_all_hands_known_a_count_is_answered_only_by_its_loser(ender):
    dice, answered = random.Random(0), Counter()
    numbers = [card for card in PRESETS["mad"].deck if opens_a_game(card)]
    for _ in range(150):
        hands = {seat: " ".join(dice.sample(numbers, dice.randint(5, 9))) for seat in "ABC"}
        hands["D"] = "purple-7 murks-3 zu-toll zu-toll zu-toll zu-toll"
        stoppers = {"A": ender, "B": "verteidiger", "C": dice.choice(["ach-noe", "bssss", "geht-gar-nicht"])}
        table = mad(f"A play {ender} colour=red", hands=hands, add=stoppers, stock="666")
        table.state.open = table.state.seats_in()
        result = closed(table).result
        for seat in "BC":
            lays = follow(SeatView(table, seat), EAGER)["type"] != "pass"
            assert not lays or result.points[seat] == result.points[result.loser] != 33
            answered[lays, result.points[seat] == 33] += 1
    assert answered[False, True] >= 3
    assert answered[True, False] >= 3
