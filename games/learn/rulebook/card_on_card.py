"""The card-on-card page: the written rows, and every other answer that the engine knows."""

from django.utils.translation import gettext

from games.engine import Json
from games.learn.rulebook import stories
from games.learn.rulebook.contents import Row
from games.learn.rulebook.examples import role_in
from games.learn.rulebook.links import row_id
from games.learn.rulebook.rulebook import Rulebook


def card_on_card(rulebook: Rulebook) -> Json:
    contents, links = rulebook.contents, rulebook.links
    lines: dict[tuple[str, str], Json] = {}
    for row in contents.rows:
        lines[row.upper, row.beneath] = {
            "text": row_text(rulebook, row),
            "overruled": not row.holds,
            "refused": all(example.laying(row.upper).refusal for example in row.examples),
            "examples": [
                {
                    "story": stories.as_paragraph(example.verdict, rulebook.deck),
                    "lab": links.in_lab(example.case),
                }
                for example in row.examples
            ],
        }
    for pair in contents.pairs:
        wanted = pair.role in contents.joining_roles and pair.beneath not in contents.written_tops
        if wanted and (pair.upper, pair.beneath) not in lines:
            lines[pair.upper, pair.beneath] = {
                "text": contents.pair_text(pair),
                "lab": links.in_lab(pair.case),
            }
    mentions = {kind: rulebook.mention(kind) for kind in contents.tops}
    sections = []
    for upper in contents.kinds:
        own = [
            lines[upper, beneath] | {"id": row_id(upper, beneath), "beneath": mentions[beneath]}
            for beneath in contents.tops
            if (upper, beneath) in lines
        ]
        if own:
            sections.append(mentions[upper] | {"lines": own})
    tops = (mentions[kind] for kind in {beneath for _upper, beneath in lines})
    return {
        "sections": sorted(sections, key=lambda each: -len(each["lines"])),
        "tops": sorted(tops, key=lambda each: each["name"].casefold()),
        "count": len(lines),
    }


def row_text(rulebook: Rulebook, row: Row) -> str:
    """Return the written rule, or the engine's own account where the variant overrules that."""
    if row.holds:
        return gettext(row.rule.text)
    entry = next(example for example in row.examples if not example.holds).laying(row.upper)
    if entry.refusal:
        return stories.why_refused(entry.refusal, rulebook.deck)
    return rulebook.contents.role_text(role_in(entry.events), row.beneath)
