import re


def as_sent(page):
    """What a browser sends for the page's untouched fields."""
    fields = [
        tag for tag in re.findall(r"<input [^>]*>", page.text) if '"radio"' not in tag or " checked" in tag
    ]
    return dict(found for tag in fields for found in re.findall(r'name="(.*?)" value="(.*?)"', tag))
