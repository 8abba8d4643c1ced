"""The forecast against what then happens, in seeded games with stuffed decks and many answers."""

import random
from collections import Counter

import pytest

from games.bots.mad.stuffed_variants import stuffed_variant
from games.bots.simulation.soak import Findings, Soaking
from games.engine import load
from tests.engine.positions import mad

CARDS_MOVED = {"draw", "give", "collect", "steal", "shed", "take", "recall", "spoil"}
EFFECTS = CARDS_MOVED | {"swap", "look", "rotate", "mix", "purge", "skip", "ban", "demand", "open", "end"}


def let_it_happen(table, dice):
    """Nobody answers, and questions get random choices. The public events, up to the next wait."""
    events = table.close_window()
    while (waiting := table.waiting()) and waiting.kind in ("question", "look"):
        seat = dice.choice(waiting.seats)
        events += table.apply(seat, dice.choice(table.offers(seat)).sample(dice))
    seen = [event.seen_by(None) for event in events]
    # What follows a count or the next seat's being reached is no longer the chain's doing.
    last = next((at for at, each in enumerate(seen) if each["type"] in ("counted", "turn")), len(seen))
    return seen[: last + 1]


def what_happened(events):
    """How many cards went which way, and how often anything else happened to a seat."""
    facts = Counter()
    for event in events:
        kind, seat = event["type"], event.get("seat")
        match kind:
            case "drew":
                facts["drew", seat] += event["count"]
            case "purged":
                facts["drew", seat] -= event["count"]
            case "gave":
                facts["gave", event["from"], seat] += event["count"]
            case "took":
                facts["took", seat] += len(event["cards"])
            case "imposed":
                facts[event["effect"], seat, event["colour"]] += event["amount"]
            case "handed":
                facts["handed", event["from"], seat] += 1
            case "buried" | "spoiled":
                facts[kind, seat] += 1
    return +facts


def claims(entry, present, direction):
    """The facts that an entry foretells, and the count of each."""
    effect, seat, amount = entry["effect"], entry["seat"], entry.get("amount")
    ring = [each for each in present if each not in entry.get("seats", ())]
    ring = ring if direction == "clockwise" else ring[::-1]

    def pairs(distance):
        shifted = [(each, ring[(at + distance) % len(ring)]) for at, each in enumerate(ring)]
        return [(each, other) for each, other in shifted if each != other]

    match effect:
        case "draw":
            return [("drew", seat)], amount
        case "shed":
            return [("buried", seat)], amount
        case "take" | "recall":
            return [("took", seat)], amount
        case "spoil":
            return [("spoiled", None)], amount
        case "give":
            return [("gave", entry["from"], seat)], amount
        case "collect":
            return [("gave", giver, seat) for giver in present if giver != seat], amount
        case "steal":
            return [("gave", giver, taker) for taker, giver in pairs(1)], amount
        case "skip" | "ban" | "demand" | "wish" | "free":
            return [(effect, seat, entry.get("colour") or entry.get("value"))], amount
        case "swap":
            back = [] if entry.get("one_way") else [("handed", seat, entry["from"])]
            return [("handed", entry["from"], seat), *back], 1
        case "rotate":
            return [("handed", *pair) for pair in pairs(amount)], 1
    return [], 0


def what_is_foretold(table):
    """The facts of the whole forecast, and those of them that are only upper bounds."""
    facts, bounds, direction = Counter(), set(), table["direction"]
    present = [seat for seat in table["seats"] if seat not in table["out"] + table["resigned"]]
    for entry in table["forecast"]:
        direction = entry["value"] if entry["effect"] == "direction" else direction
        keys, count = claims(entry, present, direction)
        for key in keys:
            facts[key] += count
        bounds.update(keys if entry.get("at_most") else ())
    return +facts, bounds


def harmed(events):
    """The seats that got cards, lost their hand or its secrecy, or were put under something."""
    struck = set()
    for event in events:
        match event["type"]:
            case "drew" | "gave" if event["count"]:
                struck.add(event["seat"])
            case "took" | "buried" | "opened" | "purged" | "handed" | "dealt":
                struck.add(event["seat"])
            case "imposed" if event["effect"] in ("skip", "ban", "demand"):
                struck.add(event["seat"])
            case "shown":
                struck.add(event["from"])
            case "counted" if event["card"]:
                struck.update(event["points"])
    return struck


def check(table, dice):
    before = table.view(None)["table"]
    forecast, copy = before["forecast"], load(table.snapshot())
    effects = {entry["effect"] for entry in forecast}
    if "bound" in effects:
        return set()
    events = let_it_happen(copy, dice)
    kinds = {event["type"] for event in events}

    (foretold, bounds), happened = what_is_foretold(before), what_happened(events)
    for key in foretold.keys() | happened.keys():
        if key in bounds:
            assert happened[key] <= foretold[key], (key, forecast)
        elif key[0] != "handed" or "declined" not in kinds:
            assert happened[key] == foretold[key], (key, forecast)

    hit = {seat for entry in forecast for seat in entry["hits"]}
    authors = {node["seat"] for node in before["chain"]}
    assert harmed(events) - authors <= hit, forecast
    for entry in forecast:
        check_entry(entry, before, events, copy)
    assert ("end" in effects) == any(each["type"] == "counted" and each["card"] for each in events)
    assert ("late_wish" in effects) == ("wished" in kinds)
    return effects


def check_entry(entry, before, events, table):
    def happened(kind, **keys):
        return any(event["type"] == kind and keys.items() <= event.items() for event in events)

    effect, seat, value = entry["effect"], entry["seat"], entry.get("value")
    match effect:
        case "look":
            assert happened("shown", seat=seat, **{"from": entry["from"]})
            assert happened("shown", seat=entry["from"], **{"from": seat})
        case "show":
            assert happened("shown", seat=seat, **{"from": value})
        case "mix":
            assert happened("mixed", seats=entry["seats"])
        case "purge":
            assert happened("purged", seat=seat)
        case "open":
            assert happened("opened", seat=seat) or before["seats"][seat]["open"] is not None
        case "direction":
            assert happened("turned", direction=value)
        case "weekday":
            assert happened("wished_day", weekday=value)
        case "lift":
            assert happened("lifted", seat=value)
        case "unspoil":
            assert happened("unspoiled", card=value)
        case "relieve":
            assert happened("relieved", card=value)
        case "goes_on":
            is_over = table.result or table.is_between_deals
            assert happened("turn", seat=seat) or is_over or happened("last_call")
        case "collect" if len(before["forecast"]) == 1:
            assert entry["total"] == sum(event["count"] for event in events if event["type"] == "gave")
    # The victim of these may feel nothing: its card was laid already, or a choice or an empty hand spares it.
    spared = effect in ("take", "spoil", "steal", "open") or entry.get("picker") or entry.get("at_most")
    assert spared or happened("declined") or set(entry["hits"]) <= harmed(events), entry


class Checking(Soaking):
    def __init__(self, seed):
        dice = random.Random(seed)
        super().__init__(*stuffed_variant(dice), dice, Findings(), audit=0)
        self.effects = set()

    def _step(self, waiting):
        if waiting.kind == "window" and self.table.variant.game == "mad" and self.table.state.chain:
            self.effects |= check(self.table, random.Random(self.findings.moves))
        return super()._step(waiting)


def test_the_forecast_comes_true():
    effects = set()
    for seed in range(200):
        game = Checking(seed)
        game.play()
        effects |= game.effects
    assert effects >= EFFECTS


def forecast(*moves, **position):
    return mad(*moves, **position).view(None)["table"]["forecast"]


@pytest.mark.parametrize(
    ("moves", "hits"),
    [
        (["A play wollig target=C colour=red"], ["C"]),
        (["A play wollig target=C colour=red", "C defend hmpf colour=red"], ["C", "A"]),
        (["A play x-trem colour=red"], ["BCD"]),
        (["A play x-trem colour=red", "B blitz x-mal colour=red", "C blitz red-4"], [""]),
        (["A play geht-eine colour=red"], ["BCD"]),
        (["A play joker colour=red"], ["BCD"]),
        (["A play mischt-mal target=A,C colour=red"], ["C"]),
        (["A play tauschen target=B colour=red"], ["B"]),
        (["A play tauschen target=B colour=red", "C blitz blitzableiter target=D colour=red"], ["AD"]),
        (["A play och target=B colour=red"], ["B"]),
        (["A play och target=B colour=red", "B blitz na-gut colour=red"], ["ABCD"]),
        (["A play red-1", "C blitz schpock colour=red"], ["A"]),
        (["A play red-welche-seite direction=counter"], [""]),
    ],
)
def test_an_entry_says_whom_it_hits(moves, hits):
    add = {seat: " ".join(move.split()[2] for move in moves if move[0] == seat) for seat in "ABCD"}
    assert ["".join(entry["hits"]) for entry in forecast(*moves, add=add)] == hits


@pytest.mark.parametrize(
    ("move", "position", "amounts"),
    [
        ("red-gib-zwei target=B", {"hands": {"A": "red-1 blue-1"}}, {"amount": 2}),
        ("red-gib-zwei target=B", {"hands": {"A": "red-1"}}, {"amount": 1, "due": 2}),
        ("red-gib-zwei target=B", {"hands": {"A": ""}}, {"amount": 0, "due": 2}),
        ("wollig target=B colour=red", {"stock": "blue-6"}, {"amount": 2, "due": 3}),
        ("och target=B colour=red", {}, {"amount": 1, "total": 3}),
        ("och target=B colour=red", {"hands": {"A": ""}}, {"amount": 1, "total": 2, "at_most": True}),
    ],
)
def test_an_amount_stops_at_the_cards_that_there_are(move, position, amounts):
    (entry,) = forecast(f"A play {move}", add={"A": move.split()[0]}, **position)
    assert {key: entry[key] for key in ("amount", "due", "total", "at_most") if key in entry} == amounts


def test_no_wish_is_foretold_to_come_back_after_a_seat_that_has_resigned():
    moves = "A play zu-toll colour=blue", "B blitz x-mal colour=red", "C blitz red-4"
    table = mad(*moves, add={"A": "zu-toll", "B": "x-mal"})
    assert [entry["effect"] for entry in table.view(None)["table"]["forecast"]] == ["wish"]
    table.resign("A")
    assert table.view(None)["table"]["forecast"] == []
