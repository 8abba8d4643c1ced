"""A variant's first page: how to play, and its cards."""

from django.utils.translation import gettext

from games.engine import Json
from games.learn.rulebook.deck import preset_of
from games.learn.rulebook.differences import comparisons, differences
from games.learn.rulebook.edition import Edition
from games.learn.rulebook.texts.chapters import CHAPTERS, OPEN_QUESTIONS, Point
from games.services import variants
from games.text.words import say


def overview(edition: Edition) -> Json:
    variant, book, deck = edition.variant, edition.book, edition.deck
    chapters = [
        {
            "name": chapter.name,
            "title": gettext(chapter.title),
            "points": _points(edition, chapter.points),
            "stories": [edition.story(each) for each in book.examples(f"how-to-{chapter.name}")[:1]],
        }
        for chapter in CHAPTERS[variant.game]
        if book.has(chapter.needs)
    ]
    return {
        "variant": variants.describe(variant),
        "size": sum(map(deck.copies, deck.kinds)),
        "comparisons": comparisons(variant),
        "unchanged": not differences(variant, preset_of(variant)),
        "chapters": chapters,
        "open_questions": _points(edition, OPEN_QUESTIONS[variant.game]),
        "cards": [
            edition.mention(kind) | {"text": deck.cards[cards[0]]["text"], "copies": deck.copies(kind)}
            for kind, cards in deck.kinds.items()
        ],
    }


def _points(edition: Edition, points: tuple[Point, ...]) -> list[str]:
    return [
        edition.option(point.option) if point.option else say(point.text, hand_size=edition.variant.hand_size)
        for point in points
        if edition.book.has(point.needs)
    ]
