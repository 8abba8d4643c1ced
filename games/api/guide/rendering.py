"""A page of the manual as HTML, with links that lead to this site."""

import posixpath
import re
from collections import Counter, deque
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from urllib.parse import urlsplit

from django.urls import reverse
from markdown_it import MarkdownIt
from markdown_it.token import Token

from games.api.guide import files

_markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
_LOCAL_SITE = re.compile(r"\b(http|ws)://127\.0\.0\.1:8000\b")


@dataclass(frozen=True)
class Heading:
    tag: str
    anchor: str
    text: str


@dataclass(frozen=True)
class Page:
    title: str
    sections: list[Heading]
    html: str


@cache
def page(file: str, site_url: str) -> Page:
    """In the clients' guide, commands get `site_url`. An operator's mean the local address that they name."""
    text = files.text(file)
    if file.startswith(files.GUIDE):
        text = _LOCAL_SITE.sub(lambda found: site_url.replace("http", found[1], 1), text)
    tokens = _markdown.parse(text)
    title, *headings = _anchored(tokens)
    _label_cells(tokens)
    for token in tokens:
        if token.children:
            token.children = list(_linked(token.children, file))
    html = _markdown.renderer.render(tokens, _markdown.options, {})
    # What is too wide scrolls by itself, also by keyboard.
    html = re.sub(r"<(pre|table)\b", r'<\1 tabindex="0"', html)
    return Page(title.text, [each for each in headings if each.tag == "h2"], html)


def _anchored(tokens: list[Token]) -> list[Heading]:
    """Give each heading the id that GitHub does, so that one link works in both places."""
    headings, seen = [], Counter[str]()
    for token, content in pairwise(tokens):
        if token.type == "heading_open":
            text = _plain(content)
            slug = re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-")
            anchor = f"{slug}-{seen[slug]}" if seen[slug] else slug
            seen[slug] += 1
            token.attrSet("id", anchor)
            headings.append(Heading(token.tag, anchor, text))
    return headings


def _label_cells(tokens: list[Token]) -> None:
    """Name each cell's column in a table of over two, whose rows a phone shows as stacks."""
    columns: deque[str] = deque()
    for token, content in pairwise(tokens):
        if token.type == "table_open":
            table, columns = token, deque()
        elif token.type == "th_open":
            columns.append(_plain(content))
        elif token.type == "td_open" and len(columns) > 2:
            table.attrSet("class", "stacks")
            token.attrSet("data-column", columns[0])
            columns.rotate(-1)


def _plain(inline: Token) -> str:
    return "".join(each.content for each in inline.children or ())


def _linked(tokens: list[Token], file: str) -> Iterator[Token]:
    """A link to what isn't served becomes plain text, and the reference's address becomes a link."""
    own_addresses = reverse("api-docs"), reverse("api-schema")
    link: Token | None = None
    for token in tokens:
        if token.type == "link_open":
            link, target = token, _target(str(token.attrs["href"]), file)
            token.attrs["href"], token.hidden = target or "", not target
        elif token.type == "link_close" and link:
            token.hidden, link = link.hidden, None
        elif token.type == "code_inline" and not link and token.content in own_addresses:
            yield from (
                Token("link_open", "a", 1, {"href": token.content}),
                token,
                Token("link_close", "a", -1),
            )
            continue
        yield token


def _target(href: str, file: str) -> str | None:
    parts = urlsplit(href)
    if parts.scheme or not parts.path:
        return href
    address = files.address(posixpath.normpath(posixpath.join(posixpath.dirname(file), parts.path)))
    return address and parts._replace(path=address).geturl()
