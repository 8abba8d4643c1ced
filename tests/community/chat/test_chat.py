import pytest

from games.community.chat import writing
from games.community.chat.models import Message
from games.community.chat.reading import ChatFeed
from games.services import access
from tests.support.local import ok, refusal, start_game, stored

ODD = '<img src=x onerror="alert(1)"> &amp; 👩‍👩‍👧 \u202e مرحبا %(name)s'


def say(player, game, text):
    return player.act(game, "chat", {"text": text})


def read(player, game, query=""):
    return ok(player.get(f"games/{game}/chat/?{query}"))


def texts(player, game):
    return [message["text"] for message in read(player, game, "after=0")["messages"]]


@pytest.fixture
def game(people):
    return start_game(people[:3])


def test_the_seated_talk_before_during_and_after_the_game(people):
    ada, ben = people[:2]
    game = ada.open(seats=2)["id"]
    ok(say(ada, game, "before"))
    ok(ben.act(game, "join"))
    before = stored(game)
    ok(say(ben, game, ODD))
    assert stored(game) == before
    ok(ben.act(game, "resign"))
    ok(say(ada, game, " after\n\tall\u2028"))
    assert texts(ben, game) == ["before", ODD, "after all"]


def test_a_spectator_neither_reads_nor_writes(people, game):
    ada, _, _, dot = people
    ok(say(ada, game, "among us"))
    dot.view(game)
    for response in (
        say(dot, game, "A holds a 2"),
        dot.get(f"games/{game}/chat/"),
        dot.put(f"games/{game}/chat/mute/", ""),
    ):
        assert refusal(response) == (403, "not_seated")
    assert ChatFeed(access.load(game), {"chat_after": 0}).news(access.load(game), dot.user) == []
    assert refusal(say(dot, ada.open(private=True)["id"], "hello")) == (404, "not_found")


@pytest.mark.parametrize("text", ["", " \n", "\u200b \u202e", "x" * 501, "a\0b", None, ["a"]])
def test_what_is_no_message_is_refused(people, game, text):
    response = say(people[0], game, text)
    assert (*refusal(response), response.json()["field"]) == (400, "bad_request", "text")
    assert not Message.objects.exists()


def test_the_rate_and_the_share_of_a_table_are_each_players_own(people, game, time, monkeypatch):
    ada, ben = people[:2]
    for _ in range(10):
        ok(say(ada, game, "😀" * 500))
        time.skip(1)
    response = say(ada, game, "more")
    assert (*refusal(response), response["Retry-After"]) == (429, "rate_limited", "10")
    ok(say(ben, game, "calm down"))
    time.skip(10)
    ok(say(ada, game, "more"))
    time.skip(60)
    monkeypatch.setattr(writing, "MOST_IN_A_GAME", 11)
    assert refusal(say(ada, game, "more")) == (409, "chat_full")
    ok(say(ben, game, "at last"))


def test_pages_go_back_in_time_and_polling_misses_no_change(people, game):
    ada, ben = people[:2]
    ids = [ok(say(ada, game, str(number)))["id"] for number in range(5)]
    newest = read(ben, game, "limit=3")
    ok(say(ada, game, "5"))
    older = read(ben, game, f"limit=3&cursor={newest['next']}")
    assert [message["text"] for message in newest["messages"] + older["messages"]] == list("43210")
    assert older["next"] is None

    writing.erase(game, [ids[1]])
    first = read(ben, game, f"after={newest['revision']}&limit=1")
    second = read(ben, game, f"after={first['revision']}&limit=1")
    assert [message["text"] for message in first["messages"]] == ["5"]
    assert [(each["id"], each["text"], each["removed"]) for each in second["messages"]] == [
        (ids[1], None, True)
    ]
    assert read(ben, game, f"after={second['revision']}")["messages"] == []
    assert refusal(ben.get(f"games/{game}/chat/?after=-1")) == (400, "bad_request")


def test_a_mute_holds_at_every_table_for_the_one_who_asked(people, game):
    ada, ben, cem, _ = people
    other = start_game([ada, ben])
    for table, player in ((game, ben), (game, cem), (other, ben)):
        ok(say(player, table, player.user.username))
    assert ada.post("me/mutes/", {"name": "Ben"}).status_code == 204
    assert (texts(ada, game), texts(ada, other), texts(cem, game)) == (["cem"], [], ["ben", "cem"])
    assert read(ada, game)["muted"] == {"table": False, "players": ["ben"], "blocked": []}
    assert read(ben, game)["muted"]["players"] == []
    assert ok(ada.get("me/mutes/")) == {"players": [{"name": "ben"}], "next": None}
    assert refusal(ada.post("me/mutes/", {"name": "ada"})) == (400, "bad_request")
    assert refusal(ada.post("me/mutes/", {"name": "nobody"})) == (404, "no_such_player")
    assert ada.delete("me/mutes/ben/").status_code == 204
    assert texts(ada, game) == ["ben", "cem"]


def test_a_muted_table_and_a_blocked_player_are_silent(people, game):
    ada, ben, cem, _ = people
    ok(say(ben, game, "ben"))
    ok(say(cem, game, "cem"))
    assert ada.put(f"games/{game}/chat/mute/", "").status_code == 204
    assert (texts(ada, game), texts(ben, game)) == ([], ["ben", "cem"])
    assert ada.delete(f"games/{game}/chat/mute/").status_code == 204
    ada.user.blocks.create(blocked=cem.user)
    assert (texts(ada, game), read(ada, game)["muted"]["blocked"]) == (["ben"], ["cem"])


def test_a_deleted_account_takes_its_words_with_it(people, game):
    ada, ben = people[:2]
    revision = ok(say(ben, game, "my address is"))["revision"]
    ada.post("me/mutes/", {"name": "cem"})
    ben.user.delete()
    [message] = read(ada, game, f"after={revision}")["messages"]
    assert (message["name"], message["text"], message["removed"]) == (None, None, True)


def test_a_feed_sends_a_long_backlog_whole_and_then_costs_no_query(
    people, game, time, django_assert_num_queries
):
    ada = people[0].user
    Message.objects.bulk_create(
        Message(game_id=game, author=ada, text="x", time=time.now, revision=each) for each in range(1, 251)
    )
    table = access.load(game)
    feed = ChatFeed(table, {"chat_after": 20})
    sent = [message.revision for news in feed.news(table, ada) for message in news.messages]
    assert sent == list(range(21, 251))
    with django_assert_num_queries(0):
        assert feed.news(table, ada) == []


def test_the_socket_pushes_and_resumes_and_tells_a_spectator_nothing(site):
    ada, ben, dot = site.player(), site.player(), site.player()
    game = ada.post("games/", {"variant": "shithead", "seats": 2}).json()["id"]
    path = f"games/{game}/"

    def says(text):
        ada.post(f"{path}chat/", {"text": text}).raise_for_status()

    def hears(socket):
        news = socket.until("chat")
        assert "seq" not in news
        return [message["text"] for message in news["messages"]], news["revision"]

    listening, watching = ben.socket(path), dot.socket(path)
    listening.until("view")
    watching.until("view")
    says("anybody?")
    ben.post(f"{path}join/").raise_for_status()
    heard, revision = hears(listening)
    assert heard == ["anybody?"]
    listening.connection.close()
    says("one")
    says("two")
    resumed = ben.socket(f"{path}?chat_after={revision}")
    assert hears(resumed)[0] == ["one", "two"]

    ben.post(f"{path}resign/").raise_for_status()
    resumed.until("end")
    says("well played")
    assert hears(resumed)[0] == ["well played"]
    ben.post("me/mutes/", {"name": ada.name}).raise_for_status()
    assert resumed.until("chat")["muted"]["players"] == [ada.name]
    watching.send(type="ping")
    watching.until("end")
    watching.until("heartbeat")
    assert "chat" not in [message["type"] for message in watching.messages]


def say_once(player, game, text, key):
    return player.post(f"games/{game}/chat/", {"text": text}, {"Idempotency-Key": key})


def test_a_message_that_is_sent_again_with_its_key_counts_once(people, game):
    ada, ben = people[:2]
    first = ok(say_once(ada, game, "hello", "k"))
    for _ in range(writing.BURST + 1):
        assert ok(say_once(ada, game, "hello ", "k")) == first
    assert refusal(say_once(ada, game, "other", "k")) == (422, "key_reused")
    assert refusal(say_once(ada, game, "other", "k" * 201)) == (400, "bad_request")
    ok(say_once(ben, game, "hello", "k"))
    ok(say_once(ada, game, "hello", "another"))
    assert texts(ben, game) == ["hello"] * 3


def test_sending_a_removed_message_again_does_not_bring_it_back(people, game):
    first = ok(say_once(people[0], game, "rude", "k"))
    writing.erase(game, [first["id"]])
    again = ok(say_once(people[0], game, "rude", "k"))
    assert (again["id"], again["text"]) == (first["id"], None)
    assert Message.objects.count() == 1
