"""Which events a program gets, and what happens when it fails."""

import json
import socket

import jsonschema_rs
import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.community.destinations import dispatch, tasks
from games.community.destinations.webhooks import events, forms, sending, subscribing
from games.community.notices.deciding import fresh
from games.community.notices.models import Destination, Notice, Topic
from tests.api.schema.strict import strict_document
from tests.community.club.support import block, invite, lose
from tests.community.competitions.seasons.support import League
from tests.community.destinations.stand_in import silence
from tests.community.destinations.support import Program, later
from tests.community.notices.support import DAY, HOUR, MINUTE, start, troubles
from tests.support.groups import found
from tests.support.local import ok, play, refusal, start_game, start_mad
from tests.support.site import eventually


@pytest.fixture
def program(people, stand_in):
    """Ben's."""
    return Program(people[1], stand_in())


def checked(sent):
    """The events by their type, after holding each against the OpenAPI document."""
    document = strict_document()
    for event in sent:
        body = document["webhooks"][event["type"]]["post"]["requestBody"]["content"]["application/json"]
        jsonschema_rs.validate(body["schema"] | {"components": document["components"]}, event)
    return {event["type"]: event["data"] for event in sent}


@pytest.mark.parametrize("pace", ["live", "correspondence"])
def test_a_game_from_the_invitation_to_its_end(pace, people, time, program):
    ada, ben, cem, _ = people
    ok(ben.put("me/quiet-hours/", {"from": "11:00", "until": "13:00"}))
    invite(ada, ada.open(seats=3)["id"], ben)
    invited = checked(program.events())["game.invited"]
    assert (invited["from"], invited["text"]) == ("ada", "You are invited: Shithead with ada")

    game = start_mad([ada, ben, cem], pace=pace)
    program.events()
    time.skip(1)
    ok(ada.move(game, play("red-zieh-eine")))
    [attack] = program.events()
    url, title = f"http://127.0.0.1:8000/games/{game}/", "MAD with ada and cem"
    assert checked([attack])["game.attacked"] == {
        "player": "ben",
        "text": f"You are attacked: {title}",
        "game": {"id": game, "url": url, "title": title, "pace": pace, "group": None},
        "reason": "attacked",
        "deadline": ben.view(game)["waiting_for"][0]["deadline"],
    }
    lose(game, ben, cem)
    over = checked(program.events())
    assert [(kind, data["place"], data["winner"]) for kind, data in over.items()] == [("game.over", 3, "ada")]


def test_a_turn_is_told_once_and_is_dropped_when_it_has_passed(people, time, program):
    ada, ben, _cem, _dot = people
    game = start([ben, ada])
    program.events()
    for mover in (ben, ada):
        time.skip(1)
        ok(mover.move(game, {"type": "draw"}))
        assert program.types() == []
        ok(mover.move(game, {"type": "pass"}))
    assert checked(program.events())["game.turn"]["reason"] == "turn"
    ok(ben.post("me/vacation/", {"days": 1}))
    assert program.types() == []
    for mover in (ben, ada, ben):
        time.skip(1)
        ok(mover.move(game, {"type": "draw"}))
        ok(mover.move(game, {"type": "pass"}))
    assert (program.types(), program.deliveries("state")[0]) == ([], ("dropped",))


def test_a_wait_is_told_again_after_a_pause(people, time, program):
    game = start_mad([people[1], people[0]])
    for each in people[:2]:
        ok(each.put(f"games/{game}/pause/", {}))
    program.events()
    for each in people[:2]:
        ok(each.delete(f"games/{game}/pause/"))
    time.run(10)
    assert program.types() == ["game.turn"]


def test_a_latecomer_is_told_of_the_wait_that_they_take_over(people, program):
    game = start_mad([people[0]], bots=2)
    ok(people[0].move(game, play("red-zieh-eine")))
    code = people[0].view(game)["late_invite"].split("/")[-2]
    ok(people[1].act(game, "take-seat", {"seat": "B", "invite": code}))
    assert program.types() == ["game.attacked"]


def test_chat_is_what_its_player_could_read_at_that_moment(people, time, stand_in):
    ada, ben, cem, dot = people
    program, game = Program(ben, stand_in(), events=["chat.message"]), start_game([ada, ben, cem, dot])
    talk = f"groups/{found(ada.user, ben.user).pk}/talk/"
    ben.post("me/mutes/", {"name": "cem"})
    block(ben, dot)
    for each in people:
        ok(each.act(game, "chat", {"text": f"<b>{each.user.username}</b>"}))
    ok(ada.post(talk, {"text": "In the group"}))
    assert ada.delete(f"{talk}{ok(ada.post(talk, {'text': 'Oops'}))['id']}/").status_code == 204
    sent = program.events()
    checked(sent)
    assert [each["data"]["text"] for each in sent] == ["ada: <b>ada</b>", "ada: In the group"]
    ok(ada.post(talk, {"text": "Too late"}))
    assert ben.delete(talk.replace("talk", "membership")).status_code == 204
    assert program.events() == []


def test_a_groups_rounds_results_and_champion(people, time, stand_in):
    wanted = ["group.round", "group.result", "group.champion"]
    member, outsider = (Program(each, stand_in(), events=wanted) for each in (people[1], people[3]))
    league = League(people[:3], time, planned_rounds=1, table_size=3)
    league.wait()
    [table] = checked(member.events())["group.round"]["round"]["tables"]
    assert table["game"] == league.running()[0].pk
    league.finish("cem", "ada", "ben")
    sent = checked(member.events())
    assert sent["group.result"]["result"]["places"][0]["player"]["name"] == "cem"
    assert sent["group.champion"]["competition"]["champions"] == ["cem"]
    assert outsider.events() == []


def test_a_token_for_notices_gets_no_chat_and_sees_only_its_own_webhooks(people, stand_in, program):
    bridge, url = people[1].with_scope("notices"), stand_in().url
    assert refusal(bridge.post("me/webhooks/", {"url": url, "events": ["chat.message"]})) == (
        403,
        "insufficient_scope",
    )
    own = Program(bridge, stand_in())
    assert own.shown()["events"] == ["game.turn", "game.attacked", "game.over", "game.invited"]
    for caller in (bridge, people[1]):
        assert refusal(caller.patch(own.path, {"events": ["group.result"]})) == (403, "insufficient_scope")
    assert refusal(bridge.get(program.path)) == (404, "not_found")
    assert [len(ok(each.get("me/webhooks/"))["webhooks"]) for each in (bridge, people[1])] == [1, 2]


def test_the_same_address_gives_the_same_webhook_only_to_the_same_token(people, program):
    again = Program(program.player, program.server, events=["game.over"])
    assert (again.path, again.secret, again.shown()["events"]) == (
        program.path,
        program.secret,
        ["game.over"],
    )
    assert Program(program.player.with_scope("read"), program.server).secret != program.secret
    for number in range(subscribing.MOST - 2):
        ok(program.player.post("me/webhooks/", {"url": f"{program.server.url}/{number}"}))
    assert refusal(program.player.post("me/webhooks/", {"url": program.server.url})) == (
        409,
        "too_many_destinations",
    )


def say(people, times=1):
    game = start_game([people[0], people[1]], pace="correspondence")
    for number in range(times):
        ok(people[0].act(game, "chat", {"text": f"Line {number}"}))


@pytest.fixture
def listener(people, stand_in):
    return Program(people[1], stand_in(), events=["chat.message"])


def test_a_failed_event_comes_again_with_its_id_and_is_listed(people, time, listener):
    listener.server.answer = (500,)
    say(people)
    listener.events()
    assert listener.deliveries("state", "attempts", "failure", "status") == [
        ("waiting", 1, "server_error", 500)
    ]
    listener.server.answer = 503, b"", {"Retry-After": "600"}
    later(time, MINUTE)
    listener.server.recover()
    later(time, 599)
    assert len(listener.server.calls) == 2
    later(time, 1)
    assert len({(call.headers["webhook-id"], call.body) for call in listener.server.calls}) == 1
    assert len({call.headers["webhook-timestamp"] for call in listener.server.calls}) == 3
    sent_as = listener.server.calls[0].headers["webhook-id"]
    assert listener.deliveries("id", "state", "attempts", "failure") == [(sent_as, "delivered", 3, None)]


def test_an_event_that_always_fails_holds_up_no_other(people, time, listener):
    def choke(handler):
        handler.reply(500 if b"Line 0" in listener.server.calls[-1].body else 204)

    listener.server.answer = choke
    say(people)
    for _ in range(8):
        later(time, 15 * MINUTE)
    say(people, 2)
    later(time)
    assert listener.deliveries("state") == [("delivered",), ("waiting",), ("waiting",)]


def test_a_dead_one_is_called_once_for_each_retry_and_turned_off_after_three_days(people, time, listener):
    listener.server.answer = (404,)
    say(people, 9)
    assert len(listener.events()) == 9
    for _ in range(23):
        later(time, 3 * HOUR)
    assert (len(listener.events()), listener.shown()["on"]) == (23, True)
    later(time, 3 * HOUR)
    assert (listener.shown()["off"]["code"], troubles(people[1])) == ("failing", [("webhook", "stopped")])
    listener.server.recover()
    listener.events()
    later(time, HOUR)
    assert (listener.events(), set(listener.deliveries("state"))) == ([], {("dropped",)})
    ok(people[1].patch(listener.path, {"on": True}))
    say(people)
    assert listener.types() == ["chat.message"]


def test_one_failure_after_the_site_was_down_turns_nothing_off(people, time, listener):
    listener.server.answer = (500,)
    say(people)
    later(time)
    later(time, 5 * DAY)
    assert (listener.shown()["on"], listener.deliveries("state")) == (True, [("failed",)])


def test_gone_turns_it_off_at_once_and_a_test_brings_what_was_held_up(people, time, listener):
    listener.server.answer = (500,)
    say(people, 4)
    listener.events()
    listener.server.recover()
    assert people[1].post(f"{listener.path}test/").status_code == 202
    assert sorted(checked(sent := listener.events())) == ["chat.message", "test"]
    assert len(sent) == 5
    listener.server.answer = (410,)
    say(people, 2)
    assert (len(listener.events()), listener.shown()["off"]["code"]) == (1, "refused")


def test_only_the_last_deliveries_are_kept(people, listener, monkeypatch):
    monkeypatch.setattr(sending, "KEPT", 3)
    say(people, 8)
    assert (len(listener.events()), len(listener.deliveries("id"))) == (8, 4)


def test_dead_ones_delay_no_other(people, stand_in, monkeypatch):
    """The dead are released only by the last event's arrival, and would else outlast the test's patience."""
    monkeypatch.setitem(dispatch.THREADS, False, 3)
    dead = [Program(people[1], stand_in(), events=["chat.message"]) for _ in range(8)]
    for each in dead:
        each.server.answer = silence
    Destination.objects.exclude(pk__in=Destination.objects.order_by("pk")[:2].values("pk")).update(slow=True)
    alive, hanging = Program(people[1], stand_in(), events=["chat.message"]), []

    def answer(handler):
        if json.loads(alive.server.calls[-1].body)["data"]["text"].endswith("Line 2"):
            hanging.append(max(len(each.server.calls) for each in dead))
            for each in dead:
                each.server.released.set()
        handler.reply(204)

    alive.server.answer = answer
    say(people, 3)
    tasks.call()
    assert (len(alive.events()), hanging) == (3, [1])


def test_lookups_that_hang_delay_no_other(people, stand_in, monkeypatch):
    alive, real, hanging = Program(people[1], stand_in(), events=["chat.message"]), socket.getaddrinfo, []
    for number in range(dispatch.OF_ONE_ACCOUNT):
        ok(people[2].post("me/webhooks/", {"url": f"https://slow.test/{number}", "events": ["chat.message"]}))

    def look_up(host, *arguments, **options):
        if host != "slow.test":
            eventually(lambda: len(hanging) == dispatch.OF_ONE_ACCOUNT)
            return real(host, *arguments, **options)
        hanging.append(host)
        eventually(lambda: alive.server.calls)
        raise socket.gaierror

    monkeypatch.setattr(socket, "getaddrinfo", look_up)
    ok(people[0].act(start_game(people[:3]), "chat", {"text": "Hello"}))
    assert alive.types() == ["chat.message"]


def test_what_is_queued_as_its_webhook_is_removed_is_cleared_away(people, time, program):
    removed = list(Destination.objects.all())
    assert people[1].delete(program.path).status_code == 204
    fresh.add_for(removed, Topic.TEST, time.now)
    connection.check_constraints()
    assert (program.events(), Notice.objects.count()) == ([], 0)


def test_a_live_move_takes_no_query_for_players_without_webhooks(
    people, program, django_capture_on_commit_callbacks
):
    def asked():
        game = start_mad(people[:3])
        with CaptureQueriesContext(connection) as queries:
            ok(people[0].move(game, play("red-zieh-eine")))
        return any("notices_" in query["sql"] for query in queries)

    assert asked()
    with django_capture_on_commit_callbacks(execute=True):
        assert people[1].delete(program.path).status_code == 204
    assert not asked()


def test_the_form_offers_every_event():
    assert list(forms.EVENTS) == list(events.BY_NAME)
