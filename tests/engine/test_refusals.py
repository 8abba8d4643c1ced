"""Every refusal gives a reason that is true, judged by the seat's own view and offers."""

import random

import pytest

from games.bots.mad.stuffed_variants import stuffed_variant
from games.engine import Refusal, load, start
from games.engine.chance import secret_from_seed
from games.engine.mad.cards import is_special
from games.engine.shapes import VERBS
from games.engine.shithead.cards import fits, to_beat
from games.text.refusals import refusal_text
from tests.engine.positions import dealt, mad, make
from tests.support.cases import build
from tests.support.random_variants import shithead_variant

KEYS = {"colour": "black", "target": "A", "plain": "yes", "weekday": "someday", "cancel": "wollig", "slot": 2}


class Refused:
    """What a seat can tell about one of its moves. Each method is named after the code that claims it."""

    def __init__(self, table, seat, move, details):
        self.engine, self.seat, self.move, self.details = table, seat, move, details
        view = table.view(seat)
        self.hand, self.table, self.own = view["hand"], view["table"], view["table"]["seats"][seat]
        self.offers = table.offers(seat)
        self.verbs = {offer.move["type"] for offer in self.offers}
        self.cards = move.get("cards", [])
        self.question = (self.table["question"] or {}).get("kind")
        self.held = self.hand + self.own.get("up", [])
        self.on_turn = self.table["phase"] == "turn" and seat in self.table["asked"]

    def alike(self):
        same = ("type", "cards", "as") if self.move["type"] != "choose" else ("type",)
        return [each for each in self.offers if all(each.move.get(k) == self.move.get(k) for k in same)]

    def unexpected_key(self):
        """No offer takes all the keys of the move."""
        return all(set(self.move) - {*offer.move, *offer.fields} for offer in self.alike())

    def missing_key(self):
        return self.details["key"] not in self.move

    def bad_value(self):
        return self.details["key"] in self.move

    def not_now(self):
        return self.move["type"] not in self.verbs

    def not_your_turn(self):
        return not self.on_turn and self.move["type"] not in ("blitz", "defend")

    def window_open(self):
        return self.table["phase"] == "window"

    def no_window(self):
        return self.table["phase"] != "window"

    def question_open(self):
        return self.table["phase"] in ("question", "look")

    def next_deal(self):
        return self.table["match"]["between"] or self.seat in self.table["out"]

    def not_awaited(self):
        return self.seat not in self.table["asked"]

    def not_asked(self):
        return not self.verbs & {"choose", "look"}

    def look_first(self):
        return "look" in self.verbs

    def card_not_held(self):
        return any(self.held.count(card) < self.cards.count(card) for card in self.cards)

    def one_card(self):
        return len(self.cards) != 1

    def no_blitzing(self):
        options = self.engine.variant.options
        return not options.get("blitzing") and not options.get("complete_four")

    def blitzing_closed(self):
        return self.table["phase"] != "window" and "blitz" not in self.verbs

    def own_card(self):
        return self.table["pile"][-1]["seat"] == self.seat

    own_answer = own_card

    def not_hit(self):
        chain, forecast = self.table["chain"], self.table["forecast"]
        return len(chain) != 1 or not any(self.seat in entry["hits"] for entry in forecast)

    def barred(self):
        return self.own["barred"]

    def banned(self):
        return self.own["banned"] and is_special(
            self.details["card"], self.table["spoiled"], self.engine.position.cards
        )

    def still_holds(self):
        return self.table["phase"] == "turn" and self.move["type"] == "blitz"

    def draw_first(self):
        """After that draw the seat may pass."""
        copy = load(self.engine.snapshot())
        copy.apply(self.seat, {"type": "draw"})
        return any(offer.move["type"] == "pass" for offer in copy.offers(self.seat))

    def draw_on(self):
        return self.own["demands"] and "draw" in self.verbs and "play" not in self.verbs

    def must_lay(self):
        return "play" in self.verbs and not self.verbs & {"draw", "pass"}

    def already_drew(self):
        return self.table["drawn"]

    def nothing_to_draw(self):
        return not self.table["stock"]

    def only_drawn_card(self):
        return "pass" in self.verbs and self.cards != [self.table["drawn"]]

    def demanded_colour(self):
        pending = any(
            each["effect"] == "demand" and each["seat"] == self.seat for each in self.table["forecast"]
        )
        return self.own["demands"] or pending

    def number_wanted(self):
        return self.question == "factor"

    def duty_colour(self):
        return self.question == "duty" and not self.engine.position.cards[self.details["card"]].wild

    def card_taken_back(self):
        return self.question == "duty"

    def only_madig(self):
        return all(offer.move.get("as", card) == "madig" for offer in self.offers for card in offer.cards())

    def game_is_ending(self):
        return any(entry["effect"] == "end" for entry in self.table["forecast"])

    def victim_banned(self):
        return any(seat["banned"] for seat in self.table["seats"].values())

    def no_victim(self):
        others = [shown for seat, shown in self.table["seats"].items() if seat != self.seat]
        return all(not shown["cards"] or shown["banned"] for shown in others)

    def does_not_fit(self):
        card = self.details["card"]
        if self.table["game"] == "shithead":
            return not fits(card, to_beat(self.engine.state.faces, self.engine.rules), self.engine.rules)
        row = self.engine.position.cards[card]
        return not row.wild and (card in self.table["spoiled"] or row.colour != self.table["colour"])

    def no_defence(self):
        """These say no more than that the card doesn't go with this verb."""
        return not self.alike()

    cannot_be_blitzed = cannot_be_played = not_four = indefensible = no_defence

    def must_play(self):
        return "play" in self.verbs

    def no_calling(self):
        return not self.engine.options.call_last_card

    def nothing_to_call(self):
        return self.own.get("call") != "owed"

    def nobody_to_catch(self):
        owing = {seat for seat, shown in self.table["seats"].items() if shown.get("call") == "owed"}
        return not (owing - {self.seat}) & set(self.move.get("target", owing))

    def catch_later(self):
        return "catch" not in self.verbs

    def chain_full(self):
        return not self.verbs & {"blitz", "defend"}

    def own_catch(self):
        return (self.table["chain"][-1]["verb"], self.table["chain"][-1]["seat"]) == ("catch", self.seat)

    def flip_first(self):
        return not self.held and "flip" in self.verbs

    def hand_first(self):
        return self.hand if self.cards and self.move["type"] != "flip" else self.held

    def no_pile(self):
        return not self.table["pile"]

    no_stock = nothing_to_draw

    def unequal_cards(self):
        return len(set(self.cards)) > 1

    not_a_run = unequal_cards

    def wild_set(self):
        return not self.engine.rules.wilds.isdisjoint(self.cards) and not self.alike()

    def no_gambling(self):
        return self.table["no_gambling"]

    def special_last(self):
        return len(self.held) == len(self.cards) and not self.own["down"]


def attempts(table, seat, dice):
    """Bare verbs, any card with any verb, and offered moves with a key too many or too few."""
    held = [*table.obstacles(seat), dice.choice(list(table.variant.deck))]
    yield from ({"type": verb} for verb in ("draw", "pass", "pickup", "gamble", dice.choice(sorted(VERBS))))
    yield {"type": "flip", "slot": 1}
    for verb in ("play", "blitz", "defend"):
        yield {"type": verb, "cards": dice.choices(held, k=dice.choice((1, 1, 1, 1, 2)))}
    if offers := table.offers(seat):
        move, key = dice.choice(offers).sample(dice), dice.choice(list(KEYS))
        yield move | {key: KEYS[key]}
        yield dict(list(move.items())[:-1]) or move


def check_game(variant, seats, seed):
    dice, codes = random.Random(seed), set()
    table, _ = start(variant, seats, secret_from_seed(seed), weekday="friday")
    while waiting := table.waiting():
        for seat in dict.fromkeys([*waiting.seats[:1], dice.choice(table.state.seats_in())]):
            offers = table.offers(seat)
            for move in attempts(table, seat, dice):
                lenient = move["type"] in ("choose", "look") and offers  # These may leave keys out.
                if lenient or any(offer.takes(move) for offer in offers):
                    continue
                with pytest.raises(Refusal) as raised:
                    table.apply(seat, move)
                code, details = raised.value.code, raised.value.details
                if code not in codes or dice.random() < 0.3:
                    assert getattr(Refused(table, seat, move, details), code)(), (seed, seat, move, code)
                codes.add(code)
        movers = [seat for seat in table.state.seats if table.offers(seat)]
        if waiting.kind == "window" and (not movers or dice.random() < 0.4):
            table.close_window()
        else:
            seat = dice.choice(movers)
            table.apply(seat, dice.choice(table.offers(seat)).sample(dice))
    return codes


@pytest.mark.parametrize(
    ("make_variant", "games", "met"),
    [
        (stuffed_variant, 35, {"draw_on", "draw_first", "must_lay", "banned", "only_madig"}),
        (shithead_variant, 15, {"flip_first", "must_play", "no_pile", "hand_first", "no_blitzing"}),
    ],
)
def test_the_reason_of_each_refusal_is_true(make_variant, games, met):
    codes = [check_game(*make_variant(random.Random(seed)), seed) for seed in range(games)]
    assert set().union(*codes) >= met


def refusal_of(table, move):
    with pytest.raises(Refusal) as raised:
        make(table, move)
    assert refusal_text(raised.value)
    return raised.value.code


MACH_MAL = "A play mach-mal target=B colour=green"
WOLLIG = "A play wollig target=B colour=red"
BAN = ["A play dummer-fehler target=D colour=red", "settle"]


@pytest.mark.parametrize(
    ("moves", "code"),
    [
        ([MACH_MAL, "settle", "B draw", "B pass"], "draw_on"),
        (["A play mach-mal target=B colour=blue", "settle", "B pass"], "must_lay"),
        (["A play red-1", "B blitz bssss", "settle", "A pass"], "draw_first"),
        ([WOLLIG, "settle", "B defend verteidiger colour=red"], "no_window"),
        ([WOLLIG, "B blitz potz-blitz colour=red", "B defend verteidiger colour=red"], "own_answer"),
        (
            ["A play joker colour=red", "B blitz madig colour=red", "A defend verteidiger colour=red"],
            "only_madig",
        ),
        ([*BAN, "B play mach-mal target=C colour=red", "C defend whys"], "victim_banned"),
        ([*BAN, "B play red-2", "C blitz mib colour=red", "settle", "D blitz mib colour=red"], "banned"),
        (["A play ach-noe colour=red weekday=someday"], "bad_value"),
        (["A play mach-mal target=B colour=red demand=black"], "bad_value"),
    ],
)
def test_a_refusal_in_mad(moves, code):
    laid = [move.split() for move in moves if len(move.split()) > 2]
    add = {seat: " ".join(words[2] for words in laid if words[0] == seat) for seat in "ABCD"}
    table = mad(add=add)
    for move in moves[:-1]:
        make(table, *["settle"] * (" play " in move), move)
    assert refusal_of(table, moves[-1]) == code


def test_a_ban_holds_for_a_blitz_until_the_seat_on_turn_acts():
    add = {"A": "dummer-fehler", "B": "mib", "D": "red-zieh-eine"}
    table = mad("A play dummer-fehler target=B colour=red", "settle", "B draw", "B pass", add=add)
    make(table, "C draw", "C pass", "D play red-zieh-eine", "settle")
    assert refusal_of(table, "B blitz mib colour=red") == table.obstacles("B")["mib"].code == "still_holds"


@pytest.mark.parametrize(
    ("position", "move", "code"),
    [
        ({"down": {"A": "5"}, "pile": "7"}, "A pickup", "flip_first"),
        ({"down": {"A": "5"}, "pile": "7", "stock": "9"}, "A gamble", "flip_first"),
        ({"up": {"A": "5"}}, "A pickup", "no_pile"),
        ({"up": {"A": "5"}, "stock": "9"}, "A gamble", "must_play"),
        ({"up": {"A": "5"}, "down": {"A": "5"}}, "A flip slot=1", "hand_first"),
        ({"up": {"A": "5"}, "pile": "9 9 9"}, "B blitz 9", "no_blitzing"),
    ],
)
def test_a_refusal_in_shithead(position, move, code):
    assert (
        refusal_of(build({"variant": "shithead", "seats": "A B", "hands": {"B": "9"}} | position), move)
        == code
    )


def test_a_refusal_while_the_face_up_cards_are_chosen():
    table, _ = dealt("shithead")
    choice = "A choose " + " ".join(table.state.hands["A"][:3])
    assert refusal_of(table, "A pickup") == "question_open"
    make(table, choice)
    assert refusal_of(table, choice) == "not_asked"


@pytest.mark.parametrize(
    ("moves", "card", "code"),
    [
        (["A play wuell-einer colour=green"], "red-5", "not_freed"),
        (
            [WOLLIG, "C blitz x-mal colour=red", "B blitz blitzableiter target=D colour=blue"],
            "red-5",
            "number_wanted",
        ),
        (
            [WOLLIG, "C blitz x-mal colour=red", "B blitz blitzableiter target=A colour=red"],
            "red-5",
            "number_owed",
        ),
    ],
)
def test_a_hint_says_what_keeps_a_number_from_being_blitzed(moves, card, code):
    table = mad(*moves, add={"A": "wuell-einer wollig", "B": "blitzableiter", "C": "x-mal"})
    assert table.obstacles("D")[card].code == code
