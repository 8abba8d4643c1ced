"""The form for a game at the real table, in a browser with no scripts."""

import pytest

from games.community.privacy import deletion
from games.community.results.models import Result
from tests.community.notices.support import signed_in
from tests.community.results.support import places
from tests.support.local import ok


class Form:
    def __init__(self, kitchen, path="results/new/"):
        self.client, self.path = signed_in(kitchen.boss), f"/{kitchen.path}{path}"
        self.page = self.client.get(self.path)

    @property
    def names(self):
        return [choice.name for choice, _place in self.page.context["choices"]]

    def send(self, **changes):
        sheet = self.page.context["sheet"]
        return self.client.post(self.path, vars(sheet) | {"order": sheet.written_order} | changes)

    def press(self, **changes):
        self.page = self.send(**changes)
        return self.page


@pytest.fixture
def form(kitchen):
    return Form(kitchen)


def test_taps_a_tie_and_a_new_name(kitchen, form):
    for tap in ("@ada", "@ben", "@ada"):
        form.press(tap=tap)
    form.press(tap="@cem", tied="on")
    assert "saved yet" in form.press(name="Oma", save="").text
    form.press(tap="@ada")
    assert not Result.objects.exists()
    saved = kitchen.boss.get(form.send(save="", shuffler="@cem").url[1:])
    assert places(ok(saved)) == [
        ("ben", 1, 83.3, False),
        ("cem", 1, 83.3, True),
        ("Oma", 3, 33.3, False),
        ("ada", 4, 0, False),
    ]


def test_a_form_sent_twice_enters_once_and_a_changed_one_again(form):
    assert form.send(order="@ada @ben", save="").url == form.send(order="@ada @ben", save="").url
    form.send(order="@ben @ada", save="")
    assert Result.objects.count() == 2


@pytest.mark.parametrize(
    ("fault", "said"),
    [
        ({"day": "2025-01-02"}, "still to come"),
        ({"day": "soon"}, "valid date"),
        ({"game": "skat"}, "Choose the game"),
        ({"name": "Cem"}, "cem is in this group already"),
        ({"order": "@ada @dot @ben"}, "no longer in the group"),
    ],
)
def test_a_refusal_keeps_the_taps(form, fault, said):
    assert said in form.press(**{"order": "@ada @ben", "save": ""} | fault).text
    assert form.page.context["sheet"].order == [["@ada"], ["@ben"]]
    assert not Result.objects.exists()


def test_the_usual_crowd_comes_first_or_the_same_players(kitchen):
    ok(kitchen.add("Oma"))
    once = ok(kitchen.enter("ben", "cem", day="2024-12-30"))["id"]
    for _ in range(2):
        ok(kitchen.enter("cem", "Oma", game="shithead"))
    usual, again = Form(kitchen), Form(kitchen, f"results/new/?like={once}")
    assert (usual.names, again.names) == (["cem", "Oma", "ben", "ada"], ["cem", "ben", "Oma", "ada"])
    filled = [(each.page.context["sheet"].game, each.page.context["sheet"].day) for each in (usual, again)]
    assert filled == [("shithead", "2025-01-01"), ("mad", "2024-12-30")]


def test_a_correction_keeps_those_who_have_gone(people, kitchen):
    before = ok(kitchen.enter({"name": "ada", "shuffles": True}, "ben", "cem"))
    deletion.delete(people[1].user)
    kitchen.group.members.filter(user=people[2].user).delete()
    path = f"results/{before['id']}/"
    assert Form(kitchen, f"{path}change/").send(game="shithead", save="").url == f"/{kitchen.path}{path}"
    after = kitchen.get(path)
    assert (after["game"], places(after)[0], len(after["places"])) == ("shithead", ("ada", 1, 100, True), 3)


def test_deleting_twice_is_no_error(people, kitchen):
    path = f"/{kitchen.path}results/{ok(kitchen.enter('ada', 'ben'))['id']}/delete/"
    assert [signed_in(people[0]).post(path).status_code for _ in range(2)] == [302, 302]
    assert not Result.objects.exists()
