import random

import pytest

from games import engine
from games.bots import random_move
from games.models import Game
from games.services import presence
from games.services.views import history, lists
from tests.support.local import ok, play, refusal, start_game, start_mad


class Poller:
    """Fails unless the tag changes exactly when the answer does."""

    def __init__(self, player, path):
        self.player, self.path = player, path
        self.tag = self.answer = None

    def changed(self):
        polled = self.player.get(self.path, **{"If-None-Match": self.tag or ""})
        fresh = self.player.get(self.path)
        answer = ok(fresh) | {"now": None}
        changed = answer != self.answer
        assert (fresh["ETag"] != self.tag) == changed, self.path
        assert (polled.status_code, polled["ETag"]) == (200 if changed else 304, fresh["ETag"]), self.path
        self.tag, self.answer = fresh["ETag"], answer
        return changed


def paths(game):
    return f"games/{game}/", f"games/{game}/events/", "me/waiting/"


def watching(player, game):
    pollers = [Poller(player, path) for path in paths(game)]

    def changes():
        return [poller.changed() for poller in pollers]

    changes()
    return changes


def test_a_known_tag_gets_304_and_nothing_is_built(people, monkeypatch):
    ada, game = people[0], start_mad(people[:3])
    tags = {path: ada.get(path)["ETag"] for path in paths(game)}
    for path in tags:
        ok(ada.get(path, **{"If-None-Match": '"other"'}))
    for module, builder in ((engine, "load"), (history, "moves_after"), (lists, "waiting_for")):
        monkeypatch.delattr(module, builder)
    for path, tag in tags.items():
        for known in (tag, tag.removeprefix("W/"), f'"other", {tag}'):
            response = ada.get(path, **{"If-None-Match": known})
            assert (response.status_code, response.content, response["ETag"]) == (304, b"", tag)


def test_a_tag_opens_no_private_table(people):
    game = people[0].open(private=True, seats=2, bots=1)["id"]
    for path in paths(game)[:2]:
        assert refusal(people[1].get(f"games/{10**30}/", **{"If-None-Match": "*"})) == (404, "not_found")
        assert refusal(people[1].get(path, **{"If-None-Match": "*"})) == (404, "not_found")


@pytest.mark.parametrize(("variant", "pace"), [("mad", "correspondence"), ("shithead", "live")])
def test_tags_follow_a_game(people, time, variant, pace):
    dice = random.Random(7)
    game = start_game(people[:2], bots=1, variant=variant, pace=pace)
    watchers = [watching(player, game) for player in (people[0], people[3])]
    seen = set()
    for _ in range(25):
        view = (player := dice.choice(people[:2])).view(game)
        if view["offers"] and dice.random() < 0.7:
            ok(player.move(game, random_move(view, dice) | {"at": view["at"]}))
        else:
            time.run(dice.choice([0.5, 11, 41]))
        seen.update(changes()[0] for changes in watchers)
    assert seen == {True, False}


def test_tags_follow_what_changes_without_a_move(people, time):
    ada, ben, _, _ = people
    ok(ben.patch("me/", {"shows_online": True}))
    game = start_mad([ada, ben], pace="correspondence")
    changes = watching(ada, game)
    view, lists_too = [True, False, False], [True, False, True]
    for act, expected in [
        (lambda: presence.stay(Game.objects.get(pk=game), ben.user), lists_too),
        (lambda: ok(ada.put("me/orders/", {"accept_without_answer": True})), view),
        (lambda: time.skip(80), lists_too),
        (lambda: ok(ben.patch("me/", {"shows_online": False})), lists_too),
        (lambda: ok(ben.patch("me/", {"bot_account": True})), lists_too),
        (lambda: ok(ben.put(f"games/{game}/pace/", {"pace": "live"})), view),
        (lambda: time.skip(301), view),
        (lambda: ok(ben.post("me/vacation/", {"days": 1})), lists_too),
        (lambda: time.skip(24 * 3600), lists_too),
    ]:
        act()
        assert changes() == expected
    for path in paths(game):
        assert ada.get(path)["ETag"] != ada.get(path, **{"Accept-Language": "de"})["ETag"]


def test_a_poll_is_a_look_at_the_table(people, time):
    ada, ben, _, _ = people
    game = ada.open(seats=2)["id"]
    time.skip(600)
    ok(ben.act(game, "join"))
    path, reader = f"games/{game}/", ada.with_scope("read")
    known = {"If-None-Match": reader.get(path)["ETag"]}
    assert reader.get(path, **known).status_code == 304
    arrived = ada.get(path, **known)
    assert ok(arrived)["seats"][0]["arrived"]
    time.skip(21)
    assert ada.get(path, **{"If-None-Match": arrived["ETag"]}).status_code == 304
    assert ada.user.seats.get().seen == time.now


def test_no_tag_gives_away_an_order_a_move_ahead_or_a_hidden_presence(people):
    ada, ben, _, _ = people
    game = start_mad(people[:3], pace="correspondence")
    others, own = watching(ada, game), Poller(ben, f"games/{game}/")
    own.changed()
    ok(ben.put(f"games/{game}/ahead/", {"play": play("red-2")}))
    assert own.changed()
    ok(ben.put(f"games/{game}/orders/", {"blitz_identical": True}))
    ok(ben.put("me/quiet-hours/", {"from": "22:00", "until": "07:00"}))
    presence.stay(Game.objects.get(pk=game), ben.user)
    assert others() == [False] * 3
