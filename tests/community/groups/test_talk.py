import json

import pytest
from django.http import QueryDict

from accounts.models import User
from games.community.chat import writing
from games.community.chat.models import Message
from games.community.chat.reading import ChatFeed
from games.community.moderation import reports
from games.community.moderation.models import Report
from games.community.privacy import deletion, export
from games.models import Game
from games.services import access, kept
from tests.community.groups.scene import page_of, table_of
from tests.support.groups import found
from tests.support.local import ok, refusal


@pytest.fixture
def group(people):
    return found(*(each.user for each in people[:3]))


@pytest.fixture
def table(people, group):
    """Public, so that an outsider can watch it. Cem is the member who does."""
    return table_of(group, *people[:2], private=False)


@pytest.fixture(params=["table", "group"])
def chat(request, group):
    if request.param == "group":
        return f"groups/{group.pk}/talk/"
    return f"games/{request.getfixturevalue('table')}/chat/"


def say(player, chat, text="Hello", **headers):
    return player.post(chat, {"text": text}, headers)


def texts(player, chat):
    return [message["text"] for message in ok(player.get(f"{chat}?after=0"))["messages"]]


def test_a_member_talks_at_a_table_as_one_who_watches(people, table):
    ada, _ben, cem, outsider = people[:4]
    chat = f"games/{table}/chat/"
    assert [ok(say(each, chat))["watching"] for each in (ada, cem)] == [False, True]
    assert refusal(outsider.get(chat)) == refusal(say(outsider, chat)) == (403, "not_seated")
    assert 'data-member="cem"' in page_of(cem).get(f"/games/{table}/").text
    assert "data-member" not in page_of(outsider).get(f"/games/{table}/").text


def test_a_member_whom_the_host_has_removed_is_out_of_its_chat(people, group):
    ada, ben = people[:2]
    game = ada.open(group=group.pk)["id"]
    ok(ben.act(game, "join"))
    ok(ada.delete(f"games/{game}/seats/B/"))
    assert refusal(say(ben, f"games/{game}/chat/")) == (403, "not_seated")


def test_a_socket_hears_the_chat_only_while_its_player_is_a_member(
    people, group, table, django_assert_num_queries
):
    ada, _ben, cem = people[:3]
    game = access.load(table)
    feed = ChatFeed(game, QueryDict())

    def heard(text):
        ok(say(ada, f"games/{table}/chat/", text))
        feed.stale = True
        return [each.text for news in feed.news(game, cem.user) for each in news.messages]

    assert heard("One") == ["One"]
    group.members.filter(user=cem.user).delete()
    assert heard("Two") == []
    with django_assert_num_queries(0):
        feed.news(game, cem.user)


def test_whoever_leaves_can_neither_read_nor_write_nor_report(people, group, chat):
    ada, _ben, cem = people[:3]
    said = ok(say(ada, chat))["id"]
    group.members.filter(user=cem.user).delete()
    assert {cem.get(chat).status_code, say(cem, chat).status_code} <= {403, 404}
    assert refusal(cem.post("reports/", {"reason": "spam", "message": said})) == (404, "not_found")


@pytest.mark.parametrize("blocks", [False, True])
def test_muting_and_blocking_hide_a_member(people, chat, blocks):
    ada, ben, cem = people[:3]
    ok(say(cem, chat))
    assert (
        ada.put("me/blocks/cem/", {}) if blocks else ada.post("me/mutes/", {"name": "cem"})
    ).status_code == 204
    assert (texts(ada, chat), texts(ben, chat)) == ([], ["Hello"])


def test_a_message_is_reported_and_removed_by_a_moderator(people, chat):
    ada, _ben, cem = people[:3]
    ok(cem.post("reports/", {"reason": "spam", "message": ok(say(ada, chat))["id"]}))
    report, boss = Report.objects.get(), User.objects.create_superuser("boss")
    elsewhere = found(ada.user)
    ok(say(ada, f"groups/{elsewhere.pk}/talk/", "Said elsewhere"))
    cem.client.force_login(boss)
    assert "Said elsewhere" not in cem.client.get(f"/admin/moderation/report/{report.pk}/change/").text
    reports.remove_message(boss, report.message)
    assert texts(ada, chat) == [None]


def test_messages_are_in_the_download_and_go_with_the_account(people, chat):
    ada, _ben, cem = people[:3]
    ok(say(cem, chat))
    assert [each["text"] for each in json.loads(b"".join(export.document(cem.user)))["chat"]] == ["Hello"]
    deletion.delete(cem.user)
    assert texts(ada, chat) == [None]


def test_a_key_counts_once_and_the_rate_is_limited(people, chat):
    cem = people[2]
    assert len({ok(say(cem, chat, **{"Idempotency-Key": "k"}))["id"] for _ in range(2)}) == 1
    for _ in range(writing.BURST - 1):
        ok(say(cem, chat))
    assert refusal(say(cem, chat)) == (429, "rate_limited")


def test_authors_and_organisers_delete_messages(people, group):
    ada, ben, cem = people[:3]
    talk = f"groups/{group.pk}/talk/"
    first, second = (ok(say(ben, talk))["id"] for _ in range(2))
    assert refusal(cem.delete(f"{talk}{first}/")) == (403, "not_organiser")
    assert refusal(cem.delete(f"groups/{found(cem.user).pk}/talk/{first}/")) == (404, "not_found")
    assert ben.delete(f"{talk}{first}/").status_code == ada.delete(f"{talk}{second}/").status_code == 204
    assert [each["removed"] for each in ok(cem.get(f"{talk}?after=2"))["messages"]] == [True, True]


def test_only_a_members_own_oldest_messages_make_room(people, group, monkeypatch):
    monkeypatch.setattr(writing, "KEPT_IN_A_GROUP", 2)
    ada, ben = people[:2]
    talk = f"groups/{group.pk}/talk/"
    for player, text in zip((ada, ben, ben, ben), "abcd", strict=True):
        ok(say(player, talk, text))
    assert texts(ada, talk) == ["a", "c", "d"]


def test_the_page_says_a_form_once_and_keeps_a_refused_text(people, group):
    browser, talk = page_of(people[1]), f"/groups/{group.pk}/talk/"
    for text in ("<b>Hi</b>", "<b>Hi</b>", "After Back"):
        assert browser.post(talk, {"text": text, "key": "k"}).status_code == 302
    assert Message.objects.count() == 2
    assert "&lt;b&gt;Hi" in browser.get(group.get_absolute_url()).text
    refused = browser.post(talk, {"text": "x" * 501}).text
    assert "1 to 500 characters" in refused
    assert "x" * 501 in refused


def test_the_page_mutes_and_reports(people, group):
    browser, talk = page_of(people[1]), f"/groups/{group.pk}/talk/"
    said = ok(say(people[2], talk[1:], "Rude words"))["id"]
    browser.post(f"{talk}{said}/report/", {"reason": "abuse"})
    assert Report.objects.get().text == "Rude words"
    assert "Rude words" not in browser.post(f"{talk}mute/", {"name": "cem"}, follow=True).text
    assert "Rude words" in browser.post(f"{talk}mute/", {"name": "cem", "undo": ""}, follow=True).text


def test_the_page_gives_the_year_of_an_old_message(people, group):
    ok(say(people[0], f"groups/{group.pk}/talk/"))
    Message.objects.update(time="2020-03-04T12:00:00Z")
    assert "March 4, 2020, 12:00" in page_of(people[0]).get(f"/groups/{group.pk}/talk/").text


@pytest.mark.parametrize("private", [False, True])
def test_a_watching_member_gets_no_more_of_a_game_than_any_spectator(people, table, private):
    cem, outsider = people[2:4]
    paths = [f"games/{table}/{part}" for part in ("", "events/", "replay/", "positions/")]
    spectators = [ok(outsider.get(path)) for path in paths]
    Game.objects.filter(pk=table).update(private=private)
    kept.forget(table)
    spectators[0]["private"] = private
    assert [ok(cem.get(path)) for path in paths] == spectators
    for part in ("positions/?seat=A", "positions/?seat=all", "record/"):
        assert cem.get(f"games/{table}/{part}").status_code == 409
