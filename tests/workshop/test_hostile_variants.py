"""A player's variant is shown to strangers, whatever its words and however much it changes."""

import pytest
from django.urls import reverse
from django.utils import timezone

from games.community.notices.models import Notice, Topic
from games.community.notices.sending.wording import news_of
from games.engine.mad.checks import MOST_NEW_CARDS
from games.engine.shapes import SUITS
from games.models import Game
from games.services import descriptions
from games.text import cards
from games.text.isolation import isolated
from tests.support.hostile_text import TAG
from tests.support.local import ok

OVERRIDE, HEBREW = "\u202e", "שלום"


def with_cards(author, count, words):
    """Make a variant whose cards' colours each have their own number of copies."""
    card = {"name": words, "text": words, "emblem": "bomb", "effect": "draw", "colours": SUITS}
    new = {f"c{number}": card for number in range(count)}
    deck = {f"{colour}-{kind}": copies for kind in new for copies, colour in enumerate(SUITS, 1)}
    return author.make("mad", title=words, text=words, new_cards=new, deck=deck | {"red-1": 40}, max_seats=3)


def test_its_words_are_no_markup_and_turn_no_sentence_round(ada, ben):
    name = with_cards(ada, 1, {"en": f"{TAG}{OVERRIDE}{HEBREW}"}).name
    game = Game.objects.get(pk=ada.api.open(variant=name)["id"])
    pages = [f"/variants/{name}/", f"/lab/?variant={name}", f"/games/new/?variant={name}"]
    pages += [f"/rules/{name}/{page}" for page in ("", "cards/red-c0/", "print/")]
    pages += [game.invite_url, reverse("open-games")]
    for path in pages:
        page = ben.client.get(path, follow=True).text
        assert (HEBREW in page, TAG in page, OVERRIDE in page) == (True, False, False), path
    (news,) = news_of([Notice(user=ben.user, game=game, topic=Topic.INVITED, due=timezone.now())])
    assert isolated(TAG + HEBREW) in news.headline
    assert isolated(TAG + HEBREW) in " ".join(news.lines)
    assert OVERRIDE not in " ".join(news.lines)
    assert OVERRIDE in ok(ada.api.get(f"me/variants/{name}/"))["file"]["title"]["en"]


@pytest.mark.parametrize("title", ["\u200b", f" {OVERRIDE} "])
def test_a_title_needs_something_to_see(ada, title):
    file = ok(ada.api.get("variants/shithead/file/"))["file"] | {"title": {"en": title}}
    assert "title.en" in ada.api.post("me/variants/", {"file": file}).json()["text"]


def test_telling_its_differences_takes_no_time_by_the_square_of_its_cards(ada, monkeypatch):
    variant, named = with_cards(ada, MOST_NEW_CARDS, {"en": "Hm"}), []
    monkeypatch.setattr(cards, "coloured", lambda colour, name: named.append(name) or name)
    assert descriptions.summary(variant).differences
    assert 0 < len(named) <= MOST_NEW_CARDS * len(SUITS) ** 2
