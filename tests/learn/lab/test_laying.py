from random import Random
from urllib.parse import urlencode

import pytest

from games.engine import PRESETS
from games.learn.rulebook.mad.rows import RULES
from tests.support.reading import links, words

pytestmark = pytest.mark.django_db


class Visitor:
    """Sends the lab's forms as a browser would."""

    def __init__(self, client, query=""):
        self.client = client
        self.page = client.get(f"/lab/?{query}")

    def send(self, **fields):
        query = f"{urlencode(self.page.context['hidden_fields'])}&{urlencode(fields, doseq=True)}"
        self.page = self.client.get(f"/lab/lay/?{query}", follow=True)
        assert self.page.status_code == 200
        return self

    def lay(self, who, card, **more):
        return self.send(who=who, card=card, **more)

    def confirm(self, way=0, **changes):
        return self.send(way=way, **self.forms[way].initial | changes)

    def follow(self, text):
        self.page = self.client.get(links(self.page, text)[0])
        return self

    @property
    def forms(self):
        return self.page.context.get("forms") or []

    @property
    def step(self):
        return self.page.context["steps"][-1]

    @property
    def moves(self):
        return self.page.context["case"].moves


def after(client, *moves, **set_up):
    return Visitor(client, urlencode({"move": moves} | set_up, doseq=True))


WOLLIG = "A play wollig target=B colour=red"


def test_a_chain_is_told_with_its_forecast_its_reasons_and_its_result(client):
    visitor = Visitor(client).lay("A", "wollig").confirm().lay("C", "potz-blitz").confirm()
    assert visitor.step["did"] == "Makes the action one stronger."
    assert visitor.step["rule"]["text"] == "The victim draws one card more."
    assert visitor.step["rule"]["url"] == "/rules/mad/card-on-card/#potz-blitz-on-wollig"
    visitor.lay("D", "x-mal").confirm().lay("A", "green-3")
    assert visitor.step["forecast"] == ["Ben draws 12: Wollig 3, +1, times 3"]
    assert "Ben draws 12 cards." in visitor.follow("Close the chain").step["sentences"]
    assert len(visitor.follow("Take back").follow("Take back").moves) == 3


def test_any_seat_can_begin_with_any_ordinary_card(client):
    assert Visitor(client).lay("C", "yellow-zieh-eine").step["forecast"] == ["Dana draws 1"]


def test_only_the_keys_that_the_offers_need_are_asked(client):
    def asked(*moves, who, card):
        return [list(form.fields) for form in after(client, *moves).lay(who, card).forms]

    assert asked(who="A", card="tauschen") == [["target", "colour"], ["colour"]]
    assert asked(WOLLIG, who="C", card="du-arsch") == [["colour", "reason"]]
    assert asked(WOLLIG, "B defend whys", who="D", card="blitzableiter") == [["target"]]
    assert asked(WOLLIG, who="C", card="bssss") == []


def test_a_wrong_choice_is_asked_again(client):
    visitor = Visitor(client).lay("A", "mischt-mal").confirm(target=["A", "B", "C"])
    assert "Those choices don't go together" in words(visitor.page)
    assert visitor.confirm(target=["A", "D"]).step["forecast"] == ["Ada and Dana mix their hands once"]


def test_a_refused_card_says_why_and_gives_way_to_the_next(client):
    visitor = after(client, "A play hosen-runter target=B colour=red").lay("C", "x-mal")
    told = words(visitor.page)
    assert "Not as a blitz: X-Mal can't be blitzed on this card." in told
    assert "Not on turn: It isn't your turn." in told
    assert "A hand can't be more open than open." in told
    assert len(visitor.lay("B", "verteidiger").confirm().moves) == 2


def test_a_card_that_must_wait_for_its_turn_says_why_it_is_no_answer(client):
    visitor = after(client, WOLLIG).lay("B", "red-5")
    assert "Not as a defence: Red 5 is no defence against this." in words(visitor.page)
    assert "The chain closes first." in words(visitor.page)
    assert "Ben draws 3 cards." in words(visitor.confirm().page)


def test_ba_asks_what_it_stands_for(client):
    visitor = (
        after(client, WOLLIG, "C blitz x-mal colour=red").lay("D", "ba").send(**{"as": "x-mal"}).confirm()
    )
    assert visitor.step["rule"]["url"].endswith("#x-mal-on-x-mal")


def test_a_last_card_can_be_answered_with_madig(client):
    visitor = Visitor(client).lay("A", "red-5", last="yes").lay("C", "madig").confirm()
    assert visitor.step["forecast"] == ["Ada draws 3"]


def test_a_late_wish_is_asked_and_dummy_cards_are_not(client):
    visitor = after(client, "A play red-gib-zwei target=B", "B defend whys").follow("Close the chain")
    assert "Cem gets 2 cards from Ada." in words(visitor.page)
    assert "Cem: Wish a colour." in words(visitor.page)
    assert "Cem wishes purple." in words(visitor.confirm(colour="purple").page)


def test_a_bound_seat_can_draw_and_pass(client):
    moves = (WOLLIG, "C blitz x-mal colour=red", "D blitz blitzableiter target=A colour=purple", "settle")
    visitor = after(client, *moves).follow("Ada draws").follow("Ada passes")
    assert "Ben draws 3 cards" not in words(visitor.page)
    assert [seat["cards"] for seat in visitor.page.context["seats"]] == [6, 5, 5, 5]


@pytest.mark.parametrize(
    ("moves", "row"),
    [
        (["A play tauschen plain=yes colour=red", "C blitz x-mal colour=red"], ("x-mal", "zu-toll")),
        (["A play red-5 last=yes", "C blitz bssss"], ("bssss", "last-card")),
        (
            [WOLLIG, "C blitz x-mal colour=red", "D blitz red-2", "B defend hmpf colour=red"],
            ("hmpf", "x-mal"),
        ),
        ([WOLLIG, "C blitz x-mal colour=red", "D blitz red-2", "A blitz x-mal colour=red"], None),
        (
            ["A play red-5", "B blitz potz-blitz colour=red", "C blitz blitzableiter target=A colour=red"],
            None,
        ),
        ([WOLLIG, "settle", "C blitz potz-blitz colour=red"], None),
    ],
)
def test_the_rule_that_is_quoted_is_the_one_that_applied(client, moves, row):
    rule = after(client, *moves).step.get("rule")
    assert (rule and rule["text"]) == (row and RULES[row].text)


def test_a_pile_of_shithead(client):
    visitor = Visitor(client, "variant=shithead&seats=2").lay("A", "7").confirm(way=1)
    assert visitor.step["forecast"] == ["Ben needs 7 or higher"]
    assert visitor.lay("B", "3").step["refusal"] == "3 doesn't go on the pile now."
    assert "Ben burns the pile." in visitor.lay("B", "7").confirm(way=1).step["sentences"]
    visitor.lay("B", "9").confirm().follow("Ada takes the pile")
    assert "Ada picks up the pile: 1 card." in visitor.step["sentences"]


def test_the_lab_speaks_german(client):
    page = client.get(
        "/lab/", {"move": [WOLLIG, "C blitz potz-blitz colour=red"]}, headers={"Accept-Language": "de"}
    )
    assert (
        "Macht die Aktion um eins stärker. Potz Blitz auf Wollig Das Opfer zieht eine Karte mehr."
        in words(page)
    )


def wander(client, dice, name, taps):
    """Taps at random. A card that stands out must go, with the choices that the lab proposes."""
    visitor = Visitor(client, f"variant={name}&seats={dice.randint(2, 6)}&hand={dice.randint(1, 6)}")
    for _ in range(taps):
        context = visitor.page.context
        if context.get("question"):
            visitor.confirm()
        elif not context.get("trays"):
            return
        elif context["actions"]["close"] and dice.random() < 0.2:
            visitor.follow("Close the chain")
        else:
            seat = dice.choice(context["seats"])["letter"]
            cards = context["trays"][-1]["cards"] if dice.random() < 0.8 else context["trays"][0]["cards"]
            going = [card for card in cards if seat in card["goes"]]
            card = dice.choice(going if going and dice.random() < 0.9 else cards)
            begun = any(not step["refusal"] for step in context["steps"])
            visitor.lay(seat, card["id"])
            if card["id"] == "ba" and visitor.page.context.get("player") and not visitor.forms:
                visitor.send(**{"as": dice.choice(cards)["id"]})
            if visitor.page.context.get("player"):
                visitor.confirm(dice.randrange(len(visitor.forms)))
            assert not visitor.page.context.get("player"), visitor.page.request
            if begun and card in going and card["id"] != "ba":
                assert not visitor.step["refusal"], visitor.moves


@pytest.mark.parametrize(("name", "seed"), [*((name, 0) for name in PRESETS), ("mad", 1), ("mad", 2)])
def test_random_taps_never_lead_to_a_dead_end(client, name, seed):
    wander(client, Random(seed), name, taps=12)
