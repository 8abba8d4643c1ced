"""The card-on-card table: the written rows, and every other answer that the engine knows."""

from games.engine import Json
from games.learn.rulebook import stories
from games.learn.rulebook.deck import is_number
from games.learn.rulebook.edition import Edition
from games.learn.rulebook.links import row_id
from games.learn.rulebook.texts.roles import ANSWERS


def card_on_card(edition: Edition) -> Json:
    book, links = edition.book, edition.links
    lines: dict[tuple[str, str], Json] = {}
    for row in book.rows:
        lines[row.upper, row.beneath] = {
            "text": edition.tell_row(row),
            "overruled": not row.holds,
            "refused": all(example.laying(row.upper).refusal for example in row.examples),
            "examples": [
                {
                    "story": stories.in_one_breath(example.verdict, edition.deck),
                    "lab": links.in_lab(example.case),
                }
                for example in row.examples
            ],
        }
    for pair in book.pairs:
        like_a_number = is_number(pair.beneath) or pair.beneath == "last-card"
        if pair.role in ANSWERS and not like_a_number and (pair.upper, pair.beneath) not in lines:
            lines[pair.upper, pair.beneath] = {
                "text": edition.tell_pair(pair),
                "lab": links.in_lab(pair.case),
            }
    mentions = {kind: edition.mention(kind) for kind in book.tops}
    sections = [
        mentions[upper]
        | {
            "lines": [
                lines[upper, beneath] | {"id": row_id(upper, beneath), "beneath": mentions[beneath]}
                for beneath in book.tops
                if (upper, beneath) in lines
            ]
        }
        for upper in book.kinds
    ]
    return {
        "sections": sorted(
            (each for each in sections if each["lines"]), key=lambda each: -len(each["lines"])
        ),
        "tops": sorted(
            (mentions[kind] for kind in {beneath for _upper, beneath in lines}),
            key=lambda each: each["name"].casefold(),
        ),
        "count": len(lines),
    }
