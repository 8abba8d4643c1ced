"""A variant's first page: how to play, and its cards."""

from django.utils.translation import gettext

from games.engine import Json
from games.engine.options import preset_of
from games.learn.rulebook.contents import Contents
from games.learn.rulebook.rulebook import Rulebook
from games.learn.rulebook.texts import Paragraph
from games.services import descriptions, variants
from games.text.differences import comparisons, differences, option_rules
from games.text.words import say


def overview(rulebook: Rulebook) -> Json:
    variant, contents, deck = rulebook.variant, rulebook.contents, rulebook.deck
    chapters = [
        {
            "name": chapter.name,
            "title": gettext(chapter.title),
            "paragraphs": paragraphs(contents, written),
            "stories": [rulebook.story(each) for each in contents.examples(f"how-to-{chapter.name}")[:1]],
        }
        for chapter, written in contents.chapters.items()
        if contents.has(chapter.needs)
    ]
    return {
        "variant": descriptions.describe(variant),
        "can_be_copied": bool(variants.find(variant.name)),
        "size": len(variant.cards()),
        "house_rules": option_rules(variant.game, rulebook.source.options),
        "comparisons": comparisons(variant, apart=rulebook.source.options),
        "unchanged": not rulebook.source.options and not differences(variant, preset_of(variant)),
        "chapters": chapters,
        "open_questions": paragraphs(contents, contents.open_questions),
        "cards": [
            rulebook.mention(kind) | {"text": deck.cards[cards[0]]["text"], "copies": contents.copies(kind)}
            for kind, cards in contents.kinds.items()
        ],
    }


def paragraphs(contents: Contents, written: tuple[Paragraph | str, ...]) -> list[str]:
    """Return those that apply to the variant, in the active language."""
    every = (Paragraph(each) if isinstance(each, str) else each for each in written)
    return [_worded(contents, each) for each in every if contents.has(each.needs)]


def _worded(contents: Contents, paragraph: Paragraph) -> str:
    if paragraph.option:
        return contents.option_text(paragraph.option)
    if paragraph.made_by:
        return paragraph.made_by(contents.variant)
    return say(paragraph.text, **contents.options, hand_size=contents.variant.hand_size)
