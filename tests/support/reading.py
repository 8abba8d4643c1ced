"""Pages as their readers see them."""

import html
import re

from django.utils.html import strip_tags


def words(page):
    """The text of a response, or of a piece of one."""
    markup = page if isinstance(page, str) else page.text
    return " ".join(html.unescape(strip_tags(markup.replace("><", "> <"))).split())


def links(page, text=r".*?"):
    """The addresses of the links with this text."""
    markup = page if isinstance(page, str) else page.text
    return [html.unescape(url) for url in re.findall(rf'<a [^>]*?href="([^"]*)"[^>]*>{text}</a>', markup)]
