"""Names, chat and Du Arsch reasons with markup, emoji or right-to-left text. The table has a browser test."""

import json
import re
from email import message_from_bytes, policy
from html.parser import HTMLParser
from urllib.parse import quote

import pytest
from django.core import mail
from django.test import Client

from accounts.models import User
from games.community.club.models import Block, Rating
from games.models import Game
from games.text.isolation import isolated
from tests.community.notices.conftest import push_service  # noqa: F401
from tests.community.notices.support import HOUR, change, later, signed_in
from tests.support.downloads import body
from tests.support.hostile_text import NAMES, REASON, SAID, TAG
from tests.support.local import ok, play, start_game, start_mad

ISOLATE = re.compile("\u2068[^\u2066-\u2069\u202a-\u202e\n]*\u2069")
UNRULY = re.compile("[א-ת\u2066-\u2069\u202a-\u202e]")
SARA, DAVID, MARKED = NAMES


def can_reorder(sentence):
    return bool(UNRULY.search(ISOLATE.sub("", sentence)))


class Page(HTMLParser):
    """`loose` are the texts that could reorder their neighbours."""

    def __init__(self, html):
        super().__init__()
        self.tags, self.text, self.loose, self._apart = set(), "", [], False
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self._apart = tag in ("bdi", "option") or ("dir", "auto") in attributes

    def handle_endtag(self, tag):
        self._apart = False

    def handle_data(self, data):
        self.text += data
        if can_reorder(data) and not self._apart:
            self.loose.append(data.strip())


class Scene:
    def __init__(self, people):
        self.sara, self.david, self.marked, self.dot = people
        for index, (player, name) in enumerate(zip(people, (*NAMES, "dot"), strict=True)):
            change(player, username=name, email=f"player{index}@example.org")
            Rating.objects.create(user=player.user, game="mad", mu=25, sigma=1, points=1500, games=9)
        self.running = self._insult(people)
        self.finished = self._insult(people)
        for player in people[1:]:
            ok(player.act(self.finished, "resign"))
        start_game(people[:3])
        self.open = self.sara.open()["id"]
        assert self.sara.act(self.open, "invitations", {"name": "dot"}).status_code == 204
        for player in (self.david, self.marked):
            Block.objects.create(blocker=self.dot.user, blocked=player.user)
        said = ok(self.marked.act(self.running, "chat", {"text": SAID}))
        ok(self.dot.post("reports/", {"reason": "abuse", "message": said["id"], "comment": SAID}))
        ok(self.dot.post("reports/", {"reason": "abuse", "player": DAVID, "game": self.running}))

    def _insult(self, people):
        game = start_mad(
            people, pace="correspondence", hands={"B": "du-arsch blue-1", "A": "red-zieh-eine joker"}
        )
        ok(self.sara.move(game, play("red-zieh-eine")))
        ok(self.david.move(game, play("du-arsch", verb="blitz", reason=REASON, colour="red")))
        return game


@pytest.fixture
def scene(people):
    return Scene(people)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Jürgen <b> 🎉", "Jürgen <b> 🎉"),
        ("محمد", "\u2068محمد\u2069"),
        ("a\u202eb\u2069c", "abc"),
        ("א\u2029ב", "\u2068א ב\u2069"),
    ],
)
def test_only_what_needs_it_is_isolated(text, expected):
    assert isolated(text) == expected


def test_on_pages(scene):
    invite = Game.objects.get(pk=scene.open).invite_url
    own = ["/games/", "/games/open/", "/club/", "/club/best/mad/", "/club/blocked/", f"/games/{scene.open}/"]
    own += [f"/games/{scene.finished}/replay/", f"/games/{scene.running}/report/"]
    own += [path % quote(name) for name in (SARA, MARKED) for path in ("/@%s/", "/games/new/?invite=%s")]
    visits = [(signed_in(scene.dot), own), (signed_in(scene.sara), ["/preferences/"]), (Client(), [invite])]
    loose, read = {}, ""
    for client, paths in visits:
        for path in paths:
            response = client.get(path)
            page = Page(response.text)
            assert (response.status_code, "x-mark" in page.tags) == (200, False), path
            loose |= {path: page.loose} if page.loose else {}
            read += page.text
    assert loose == {}
    assert all(name in read for name in NAMES)


def test_in_the_admin(scene, admin_client):
    paths = ["accounts/user/", "accounts/apitoken/", "games/game/", f"games/game/{scene.running}/change/"]
    paths += [f"accounts/user/{scene.marked.user.pk}/{page}/" for page in ("change", "delete")]
    paths += [f"games/move/{Game.objects.get(pk=scene.running).moves.last().pk}/change/", "chat/message/"]
    paths += ["moderation/report/", "moderation/report/1/change/", "moderation/report/2/change/"]
    paths += [f"moderation/do/suspend/{scene.marked.user.pk}/", "moderation/do/remove-message/1/"]
    for path in paths:
        page = Page(admin_client.get(f"/admin/{path}").text)
        assert "x-mark" not in page.tags, path
        assert TAG in page.text or SARA in page.text, path


def test_in_mail_and_push(people, time, push_service, settings):  # noqa: F811
    settings.HAS_MAIL_SERVER = True
    browser = push_service.browser(people[0])
    scene = Scene(people)
    Game.objects.exclude(pk=scene.running).delete()
    later(time, HOUR)
    (sent,) = mail.outbox
    letter = message_from_bytes(sent.message().as_bytes(), policy=policy.default)
    assert letter.get_content_type() == "text/plain"
    (push,) = browser.messages
    for text in (letter["Subject"], letter.get_content(), push["title"]):
        assert all(name in text for name in (DAVID, MARKED)), text
    texts = [push["title"], push["body"], letter["Subject"], sent.body]
    assert [text for text in texts if can_reorder(text)] == []


def test_in_the_api_and_in_files(scene):
    """Data comes back as it was sent. Sentences are safe to show as they are."""
    events = scene.dot.events(scene.running)
    (laid,) = [event for event in events if "reason" in event.get("keys", ())]
    assert laid["keys"]["reason"] == REASON
    assert f"why {TAG} 🎉 %s" in laid["text"]
    view = scene.dot.view(scene.running)
    assert [seat["name"] for seat in view["seats"]] == [*NAMES, "dot"]
    replay = ok(scene.dot.get(f"games/{scene.finished}/positions/?seat=all"))
    told = list(sentences([events, view, replay, ok(scene.sara.get(f"games/{scene.running}/hints/"))]))
    assert any(SARA in sentence for sentence in told)
    assert [sentence for sentence in told if can_reorder(sentence)] == []
    assert ok(scene.sara.get(f"games/{scene.running}/chat/"))["messages"][0]["text"] == SAID

    browser = signed_in(scene.marked)
    for path, texts in ((f"/games/{scene.finished}/record/", [REASON]), ("/account/export/", [REASON, SAID])):
        response = browser.get(path)
        assert response["Content-Type"] == "application/json"
        assert re.fullmatch(r'attachment; filename="[a-z0-9-]+\.json"', response["Content-Disposition"])
        content = json.dumps(json.loads(body(response)))
        assert all(json.dumps(text) in content for text in (*NAMES, *texts))


def test_in_the_mail_of_an_account(db, client, settings):
    settings.HAS_MAIL_SERVER = True
    User.objects.create_user(SARA, "sara@example.org", "kitchen-table-42")
    client.post("/accounts/password/reset/", {"email": "sara@example.org"})
    assert SARA in mail.outbox[0].body
    assert not can_reorder(mail.outbox[0].body)


def sentences(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        if isinstance(value, dict | list):
            yield from sentences(value)
        elif key == "text" and value:
            yield value
