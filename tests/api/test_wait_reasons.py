"""`me/waiting/` says why each game waits."""

from games.services.views.waiting import WaitingList
from games.services.views.waiting_changes import WaitingChanges
from tests.support.local import ok, play, start_game, start_mad

PASS = {"type": "pass"}


def reasons(people):
    listed = {each.user.username: ok(each.get("me/waiting/"))["games"] for each in people}
    return {name: games[0]["reason"] for name, games in listed.items() if games}


def test_a_turn_an_attack_and_a_question(people, time):
    ada, ben, cem, _ = people
    game = start_mad([ada, ben, cem], pace="correspondence", hands={"A": "red-gib-zwei red-5 red-6 red-7"})
    assert reasons(people) == {"ada": "turn"}
    ok(ada.move(game, play("red-gib-zwei", target="B")))
    assert reasons(people) == {"ben": "attacked"}
    assert ok(ada.get("me/games/"))["games"][0]["reason"] is None
    ok(ben.move(game, PASS))
    time.run(11)
    assert reasons(people) == {"ada": "question"}


def test_a_window_that_hits_nobody(people):
    game = start_mad(people[:3], pace="correspondence", hands={"A": "red-5"})
    ok(people[0].move(game, play("red-5")))
    assert reasons(people) == {"ben": "window", "cem": "window"}


def test_shitheads_choice_of_cards_is_a_question(people):
    start_game(people[:2])
    assert reasons(people) == {"ada": "question", "ben": "question"}


def test_the_reason_is_back_after_a_pause(people, time):
    ada, ben, _, _ = people
    game = start_mad([ada, ben], hands={"A": "red-gib-zwei red-5 red-6 red-7"})
    ok(ada.move(game, play("red-gib-zwei", target="B")))
    for player in (ada, ben):
        ok(player.put(f"games/{game}/pause/", {}))
    assert reasons(people) == {}
    for player in (ada, ben):
        ok(player.delete(f"games/{game}/pause/"))
    time.stay_up(6)
    assert reasons(people) == {"ben": "attacked"}


def test_a_new_reason_with_the_same_deadline_is_news(people, time):
    ada, ben, _, _ = people
    clock = {"guard": 0, "answer": 3600, "turn": 3600}
    game = start_mad([ada, ben], pace="correspondence", clock=clock, hands={"A": "red-zieh-eine red-5 red-6"})
    ok(ada.move(game, play("red-zieh-eine")))
    before, whole, brief = ben.get("me/waiting/"), WaitingList(), WaitingChanges()
    whole.if_changed(ben.user)
    brief.if_changed(ben.user)
    ok(ben.move(game, PASS))
    time.run(0)
    after = ben.get("me/waiting/", **{"If-None-Match": before["ETag"]})
    (old,), (new,) = ok(before)["games"], ok(after)["games"]
    assert (old["deadline"], old["reason"], new["reason"]) == (new["deadline"], "attacked", "turn")
    assert whole.if_changed(ben.user)[0].reason == "turn"
    assert brief.if_changed(ben.user, [game]).games[0].reason == "turn"
