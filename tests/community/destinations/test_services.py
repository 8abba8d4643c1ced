"""Each messenger's requests and answers."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.community.destinations.calling.addresses import Address
from games.community.destinations.messengers import sending
from games.community.destinations.messengers.lines import Line, Mention
from games.community.destinations.messengers.services import MESSENGERS
from games.problems import Problem
from tests.community.destinations import formats
from tests.community.destinations.stand_in import HANDLES, SECRET, Call, silence
from tests.community.destinations.support import connect, later
from tests.community.notices.support import HOUR, MINUTE, change, start, troubles
from tests.support import database
from tests.support.groups import found
from tests.support.local import ok, play

every_service = pytest.mark.parametrize("service", MESSENGERS)
TRICKS = [
    *(
        "@everyone",
        "@here",
        "@room",
        "<@&123456789012345678>",
        "<@123456789012345678>",
        "<!channel>",
        "@ben_plays",
    ),
    *(
        "*",
        "**b**",
        "_i_",
        "~~s~~",
        "||",
        "`",
        "\\",
        "# ",
        "- ",
        "1. ",
        "> ",
        "[a](https://evil.com)",
        "evil.org",
    ),
    *("<b>", "&amp;", "<a href='x'>", "/start", "#tag", ":smile:", "\n", " ", "🎉", "𠜎", "a", "7", "."),
]


@every_service
@settings(max_examples=60, derandomize=True, database=None, deadline=None)
@given(words=st.lists(st.sampled_from(TRICKS), max_size=8), times=st.sampled_from([1, 1, 500]))
def test_any_text_stays_text_and_within_the_limit(service, words, times):
    messenger, text = MESSENGERS[service], f"{''.join(words) * times} wins."
    mentions = (Mention(text[:40], HANDLES[service]),) if service in HANDLES else ()
    line = sending._shortened(Line(text, "http://127.0.0.1:8000/games/1/", mentions), messenger)
    address = Address("https://chat.test/", SECRET, {"telegram": "-1", "matrix": "!a:b"}.get(service, "ours"))
    request = messenger.request(address, [line], "key")
    path = request.url.removeprefix("https://chat.test").replace("//", "/")
    headers = {"Content-Type": "application/json", **request.headers}
    seen = formats.read(service, Call(request.method, path, "wait=true", headers, request.body))
    assert seen == ([f"{' '.join(line.text.split())} {line.url}"], {each.handle for each in mentions})
    assert times > 1 or line.text == text


@pytest.mark.parametrize(
    ("service", "typed", "stored"),
    [
        (
            "discord",
            {"url": " https://discord.com/api/v10/webhooks/1/a-B_c/slack?thread_id=9&x=1\n"},
            {"url": "https://discord.com/api/v10/webhooks/1/a-B_c?wait=true&thread_id=9"},
        ),
        (
            "slack",
            {"url": "hooks.slack.com/services/T/B/x/"},
            {"url": "https://hooks.slack.com/services/T/B/x"},
        ),
        (
            "telegram",
            {"token": f"bot1:{SECRET} ", "chat": " -1001"},
            {"url": "https://api.telegram.org", "token": f"1:{SECRET}", "chat": "-1001"},
        ),
        (
            "matrix",
            {"url": "matrix.org/_matrix/client/", "token": "Bearer syt_x", "chat": "!NoServer-Name"},
            {"url": "https://matrix.org", "token": "syt_x", "chat": "!NoServer-Name"},
        ),
        ("ntfy", {"url": "ntfy.sh/our-cards/"}, {"url": "https://ntfy.sh/", "chat": "our-cards"}),
    ],
)
def test_an_address_is_taken_as_people_paste_it(service, typed, stored):
    assert MESSENGERS[service].address(Address(**typed)) == Address(**stored)


@pytest.mark.parametrize(
    ("service", "typed", "field"),
    [
        ("discord", {"url": "https://discord.com/channels/1/2"}, "url"),
        ("slack", {"url": "https://discord.com/api/webhooks/1/a"}, "url"),
        ("telegram", {"token": "@OurBot", "chat": "1"}, "token"),
        ("telegram", {"token": f"1:{SECRET}/../x", "chat": "1"}, "token"),
        ("telegram", {"token": f"1:{SECRET}", "chat": "Our group"}, "chat"),
        ("matrix", {"url": "matrix.org", "token": "a\r\nHost: b", "chat": "!a:b"}, "token"),
        ("matrix", {"url": "matrix.org", "token": "a", "chat": "#cards:matrix.org"}, "chat"),
        ("ntfy", {"url": "https://ntfy.sh"}, "url"),
    ],
)
def test_a_wrong_address_is_refused_at_its_field(service, typed, field):
    with pytest.raises(Problem) as refusal:
        MESSENGERS[service].address(Address(**typed))
    assert refusal.value.field == field


@every_service
def test_a_players_notice_arrives_and_the_address_is_neither_stored_nor_shown(
    service, people, time, stand_in
):
    ada, ben, cem, _ = people
    path = connect(ben, server := stand_in(service), time)
    if service in HANDLES:
        ok(ben.put(f"{path}handle/", {"handle": f" {HANDLES[service]} "}))
    game = start([ada, ben, cem])
    ok(ada.move(game, play("red-zieh-eine")))
    later(time, MINUTE)
    line = (
        "You are attacked: MAD with ada and cem. If nobody answers: You draw 1. You have until Thursday, "
        f"2 January, 12:01 UTC. http://127.0.0.1:8000/games/{game}/"
    )
    assert server.messages() == [([line], {HANDLES[service]} if service in HANDLES else set())]
    assert SECRET in f"{server.calls[-1]}"
    assert SECRET not in f"{database.everything()} {ok(ben.get(path))}"
    later(time, HOUR)
    assert server.calls[2:] == []


@every_service
def test_much_news_is_split_into_messages_that_fit_and_none_is_lost(service, people, time, stand_in):
    for index, each in enumerate(people):
        change(each, username="𠜎_" * 19 + str(index))
    group = found(*(each.user for each in people))
    connect(people[0], server := stand_in(service), time, f"groups/{group.pk}")
    places = [{"name": each.user.username} for each in people]
    for _ in range(22):
        ok(people[0].post(f"groups/{group.pk}/results/", {"game": "mad", "places": places}))
    later(time, 15)
    assert len(server.calls) == 2, "The service is given a breath between two messages."
    for _ in range(8):
        later(time, 3)
    messages = server.messages()
    assert len({line for message in messages for line in message.lines}) == 22
    assert sum(len(message.lines) for message in messages) == 22
    assert 1 < len(messages) < 9


@every_service
def test_a_pause_that_the_service_asks_for_is_kept(service, people, time, stand_in):
    path = connect(people[0], server := stand_in(service), time)
    server.answer = formats.BUSY[service]
    start(people[:2])
    later(time, MINUTE)
    assert ok(people[0].get(path))["last_failure"]["code"] == "busy"
    server.recover()
    start(people[:3])
    later(time, 299)
    assert len(server.messages()) == 1
    later(time, 1)
    assert len(server.lines()) == 2
    assert ok(people[0].get(path))["last_failure"]["lasting"] is False


@every_service
def test_a_chat_that_is_gone_is_turned_off_and_its_player_is_told(service, people, time, stand_in, caplog):
    ada = people[0]
    path = connect(ada, server := stand_in(service), time)
    reason, body = formats.NOT_FOUND[service]
    server.answer = 404, body
    start(people[:2])
    later(time, MINUTE)
    shown = ok(ada.get(path))
    assert (shown["on"], shown["off"]["code"]) == (False, "refused")
    assert shown["last_failure"]["text"] == f"The server refused the message. (404 {reason})"
    assert troubles(ada) == [("messenger", "stopped")]
    start(people[:2])
    later(time, HOUR)
    assert len(server.messages()) == 1
    assert "refused 404" in caplog.text
    assert SECRET not in caplog.text

    server.recover()
    assert ada.post(f"{path}test/").json()["test"] == "sending"
    later(time)
    shown = ok(ada.get(path))
    assert (shown["on"], shown["test"], troubles(ada)) == (True, "arrived", [])


@every_service
def test_a_message_that_gets_no_answer_is_tried_again(service, people, time, stand_in, settings):
    path = connect(people[0], server := stand_in(service), time)
    server.answer, usual, settings.CALL_SECONDS = silence, settings.CALL_SECONDS, 0.2
    start(people[:2])
    later(time, MINUTE)
    assert ok(people[0].get(path))["last_failure"]["code"] == "no_answer"
    server.recover()
    settings.CALL_SECONDS = usual
    later(time, MINUTE)
    first, second = server.new_calls()
    # For Matrix the path has the key by which the server drops a message that it has had.
    assert (first.path, first.body) == (second.path, second.body)


@every_service
@pytest.mark.parametrize(
    "body", [b"<html>Bad gateway", b"[]", b'{"parameters": 1, "retry_after": 1e308}', b"\xff"]
)
def test_a_proxys_answer_is_a_failure_like_any_other(service, body, people, time, stand_in):
    server = stand_in(service)
    server.answer = 502, body
    added = ok(people[0].post("me/messengers/", server.address))
    later(time)
    shown = ok(people[0].get(f"messengers/{added['id']}/"))
    assert (shown["on"], shown["test"], shown["last_failure"]["code"]) == (True, "failed", "server_error")
    later(time, HOUR)
    assert len(server.calls) == 1


def test_a_reason_that_quotes_the_secret_is_shown_without_it(people, time, stand_in):
    server = stand_in("matrix")
    server.answer = 401, {"error": f"Token '{SECRET}' is\nunknown \u0000"}
    added = ok(people[0].post("me/messengers/", server.address))
    later(time)
    assert ok(people[0].get(f"messengers/{added['id']}/"))["last_failure"]["text"].endswith(
        "(401 Token … is unknown)"
    )


def test_a_telegram_group_is_followed_when_it_becomes_a_supergroup(people, time, stand_in):
    connect(people[0], server := stand_in("telegram"), time)
    server.answer = (
        400,
        {"ok": False, "description": "Upgraded", "parameters": {"migrate_to_chat_id": -1004711}},
    )
    moved = server.answer
    server.answer = lambda handler: handler.reply(*(moved if b":-4711" in server.calls[-1].body else (200,)))
    start(people[:2])
    later(time, MINUTE)
    assert [json.loads(call.body)["chat_id"] for call in server.new_calls()] == [-4711, -1004711]
    ok(people[0].post("me/messengers/", server.address))
    later(time)
    assert len(ok(people[0].get("me/messengers/"))["messengers"]) == 1


@pytest.mark.parametrize("service", ["matrix", "ntfy"])
def test_a_proxys_404_turns_no_chat_off(service, people, time, stand_in):
    connect(people[0], server := stand_in(service), time)
    server.answer = 404, b"404 page not found"
    start(people[:2])
    later(time, MINUTE)
    server.recover()
    later(time, MINUTE)
    assert len(server.messages()) == 2


def test_adding_a_refused_chat_again_tests_it_again(people, time, stand_in):
    server = stand_in("matrix")
    for server.answer, is_on in (((403, {"errcode": "M_FORBIDDEN"}), False), ((200,), True)):
        added = ok(people[0].post("me/messengers/", server.address))
        later(time)
        assert ok(people[0].get(f"messengers/{added['id']}/"))["on"] is is_on
