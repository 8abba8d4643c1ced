import random
from contextlib import suppress
from functools import partial

import pytest
from django.core.cache import cache

from accounts.models import User
from games import engine
from games.bots import random_move
from games.models import Game, Variant
from games.problems import Problem
from games.services import presence
from games.services.lobby import interventions
from games.services.views import history, lists, polling
from games.services.views.waiting_tag import waiting_tag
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


def test_a_poll_that_gets_304_makes_the_same_few_queries_for_all_its_games(people, django_assert_num_queries):
    ada, games = people[0], [start_mad(people[:3], pace="correspondence") for _ in range(2)]
    with django_assert_num_queries(4):
        waiting_tag(ada.user)
    with django_assert_num_queries(1):
        assert polling.quick_view_tag(ada.user, games[0], attending=False)


def test_quiet_hours_that_move_no_deadline_show_only_once_they_begin(people, time):
    ada, ben, _, _ = people
    game = start_mad([ada, ben], pace="correspondence", clock={"turn": 3600})
    changes = watching(ben, game)
    ok(ada.put("me/quiet-hours/", {"from": "22:00", "until": "07:00"}))
    assert not any(changes())
    ok(ada.put("me/quiet-hours/", {"from": "12:30", "until": "14:00"}))
    assert changes()[0]
    for seconds, begins_or_ends in ((1799, False), (1, True), (5399, False), (1, True)):
        time.skip(seconds)
        assert changes()[0] == begins_or_ends


def edit_account(player, **fields):
    """As the admin does: all fields are saved."""
    user = User.objects.get(pk=player.user.pk)
    vars(user).update(fields)
    user.save()


def retitle(game, title):
    variant = Variant.objects.get(games=game)
    variant.definition |= {"based_on": variant.name, "title": {"en": title, "de": title}}
    variant.revision += 1
    variant.save()


def public_action(dice, player, game, time):
    """Something that others may notice. It may well be refused."""
    view, coin = player.view(game), dice.random() < 0.5
    if view["offers"] and coin:
        return partial(player.move, game, random_move(view, dice))
    start = dice.randrange(24)
    quiet = {"from": f"{start}:00", "until": f"{(start + 9) % 24}:00"}
    return dice.choice(
        [
            partial(time.run, dice.choice([1, 11, 80, 301])),
            partial(time.skip, dice.choice([30, 3 * 3600, 11 * 3600])),
            partial(presence.stay, Game.objects.get(pk=game), player.user),
            partial(player.patch, "me/", {dice.choice(["shows_online", "bot_account"]): dice.random() < 0.5}),
            partial(player.put, f"games/{game}/pace/", {"pace": "live" if coin else "correspondence"}),
            partial(player.put, "me/quiet-hours/", quiet),
            partial(player.post, "me/vacation/", {"days": 1}),
            partial(player.delete, "me/vacation/"),
            partial(player.act, game, "return"),
            partial(edit_account, player, username=f"player{dice.random()}"),
            partial(retitle, game, f"Title {dice.random()}"),
        ]
    )


def private_action(dice, player, game):
    """Something that only its player may notice, as long as no order comes due by it."""
    orders = {"blitz_identical": dice.random() < 0.5}
    actions = [
        partial(player.put, f"games/{game}/orders/", orders),
        partial(player.put, "me/orders/", orders),
        partial(player.delete, f"games/{game}/ahead/"),
        partial(player.patch, "me/", {"bot_account": User.objects.get(pk=player.user.pk).is_bot}),
        partial(edit_account, player, email=f"{dice.random()}@example.com"),
    ]
    view = player.view(game)
    own = next(seat for seat in view["seats"] if seat["seat"] == view["you"])
    if own["online"] is None:
        actions.append(partial(presence.stay, Game.objects.get(pk=game), player.user))
    if view["ahead"] and view["ahead"]["offers"]["play"] and not own["stand_in"]:
        move = random_move({"offers": view["ahead"]["offers"]["play"]}, dice)
        actions.append(partial(player.put, f"games/{game}/ahead/", {"play": move}))
    return dice.choice(actions)


@pytest.mark.parametrize("seed", range(2))
def test_whatever_happens_a_tag_changes_with_its_answer_and_keeps_other_seats_secrets(people, time, seed):
    dice, (*players, onlooker) = random.Random(seed), people
    game = start_game(players, bots=1, variant=("mad", "shithead")[seed % 2], pace="correspondence")
    polls = [(player, path) for player in (players[0], onlooker) for path in paths(game)]
    answers = {}

    def poll():
        """The tags, each of which must have stood for one answer all along."""
        tags = []
        for player, path in polls:
            fresh = player.get(path)
            answer = ok(fresh) | {"now": None}
            assert answers.setdefault((player, path, fresh["ETag"]), answer) == answer
            tags.append(fresh["ETag"])
        assert polling.quick_view_tag(players[0].user, game, attending=False) in (tags[0], None)
        return tags

    for _ in range(20):
        cache.clear()  # The rate limits.
        public_action(dice, dice.choice(players), game, time)()
        poll()
        private_action(dice, players[0], game)()
        time.run(0)  # Else the next request would do what has come due.
        act = private_action(dice, dice.choice(players[1:]), game)
        before = poll()
        act()
        assert poll() == before, act
    for ending in (
        partial(edit_account, players[1], is_active=False),
        players[2].user.delete,
        partial(interventions.stop, game),
    ):
        with suppress(Problem):  # The game may be over.
            ending()
        poll()
    assert len(answers) > 20
