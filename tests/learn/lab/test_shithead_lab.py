"""Runs and wilds in the lab."""

from django.http import QueryDict

from games.learn.lab.forms import move_forms
from games.learn.lab.shithead import ShitheadLab
from games.learn.rulebook.pairs import plain_case
from tests.support.pub import PUB


def forms_for(card):
    lab = ShitheadLab(plain_case(PUB, "A play 4"), PUB)
    return move_forms(lab, lab.offers("B", card, last=False), "B", QueryDict())


def test_a_card_can_lead_a_run_or_take_a_wild_along():
    assert {"Lay 5, 6 and 7", "Lay 5 and Joker", "Lay 2 of them"} <= {form.label for form in forms_for("5")}


def test_a_wild_asks_for_its_rank():
    assert ("ace", "Ace") in forms_for("joker")[0].fields["as"].choices
