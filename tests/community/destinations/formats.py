"""What each messenger's documentation demands of a request, and what a reader there would see.

Each function fails an assertion on a request that its service would refuse or misread.
"""

import html
import json
import re
from typing import NamedTuple
from urllib.parse import parse_qs, unquote


class Seen(NamedTuple):
    lines: list
    rings: set
    """Whom it notifies by name."""


def units(text):
    return len(text.encode("utf-16-le")) // 2


def shown(text, rings):
    """Fails on whatever a chat program would make live in plain text, besides the site's own link."""
    lines = text.split("\n")
    for line in lines:
        words, _space, link = line.rpartition(" ")
        assert re.fullmatch(r"http://127\.0\.0\.1:\d+/[\w/-]*", link), line
        assert not re.search(r"@\w|://|\w\.(com|org)\b|(^|\s)[#/]\w|:[a-z]+:", words), line
    return Seen([line.replace("\u200b", "") for line in lines], set(rings))


def discord(call, body):
    assert (call.method, parse_qs(call.query)["wait"]) == ("POST", ["true"])
    assert body.keys() == {"content", "allowed_mentions", "flags"}
    content, allowed = body["content"], body["allowed_mentions"]
    assert 1 <= units(content) <= 2000
    assert allowed["parse"] == []
    assert len(allowed["users"]) <= 100
    assert set(re.findall(r"(?<!\\)<@(\d+)>", content)) == set(allowed["users"])
    text = re.sub(r"(?m)^(<@\d+> )+", "", content)
    text = re.sub(r"(?m) <(http[^>]*)>$", r" \1", text)
    assert not re.search(r"(?m)[*_~|`<>\[\]#]|^[-+]|^\d+\. ", re.sub(r"\\\W|\\_", "x", text)), content
    return shown(re.sub(r"\\(\W|_)", r"\1", text), allowed["users"])


def slack(call, body):
    assert call.method == "POST"
    assert units(body["text"]) <= 4000
    assert body["mrkdwn"] is False
    assert not re.search(r"[<>]|&(?!amp;|lt;|gt;)", body["text"])
    assert 1 <= len(body["blocks"]) <= 50
    lines, rings = [], set()
    for block in body["blocks"]:
        assert block["type"] == "rich_text"
        for section in block["elements"]:
            assert section["type"] == "rich_text_section"
            keys = {"text": "text", "link": "url", "user": "user_id"}
            assert all(each.keys() == {"type", keys[each["type"]]} for each in section["elements"])
            assert all(each[keys[each["type"]]] for each in section["elements"])
            rings |= {each["user_id"] for each in section["elements"] if each["type"] == "user"}
            lines.append(
                "".join(each.get("text", each.get("url", "")) for each in section["elements"]).strip()
            )
    return shown("\n".join(lines), rings)


def telegram(call, body):
    assert (call.method, body["parse_mode"]) == ("POST", "HTML")
    assert isinstance(body["chat_id"], int) or re.fullmatch(r"@\w+", body["chat_id"])
    mention = r'(?:@(\w+)|<a href="tg://user\?id=(\d+)">[^<>]+</a>) '
    rings = ["".join(each) for each in re.findall(mention, body["text"])]
    text = re.sub(f"(?m)^({mention})+", "", body["text"])
    assert not re.search(r"[<>]|&(?!amp;|lt;|gt;|quot;)", text)
    assert 1 <= units(html.unescape(re.sub("<[^>]*>", "", body["text"]))) <= 4096
    assert len(rings) <= 50
    return shown(html.unescape(text), rings)


def matrix(call, body):
    assert call.method == "PUT"
    assert re.fullmatch(r"Bearer \S+", call.headers["Authorization"])
    assert re.fullmatch(r"/_matrix/client/v3/rooms/%21[\w%.-]+/send/m\.room\.message/\w+", call.path)
    assert len(call.body) < 64_000
    assert (body["msgtype"], body["format"]) == ("m.text", "org.matrix.custom.html")
    rings, pill = body["m.mentions"]["user_ids"], r'<a href="https://matrix\.to/#/([^"]+)">[^<>]+</a> '
    assert body["m.mentions"].keys() == {"user_ids"}
    assert set(map(unquote, re.findall(pill, body["formatted_body"]))) == set(rings)
    text = re.sub(r'<a href="(http://[^"]+)">\1</a>', r"\1", re.sub(pill, "", body["formatted_body"]))
    assert "<" not in text.replace("<br>", "")
    seen = shown(html.unescape(text.replace("<br>", "\n")), rings)
    assert shown(re.sub(r"(?m)^(@\S+:\S+ )+", "", body["body"]), rings) == seen
    return seen


def ntfy(call, body):
    assert (call.method, call.path) == ("POST", "/")
    assert body.keys() == {"topic", "title", "message", "click", "priority"}
    assert re.fullmatch(r"[-_A-Za-z0-9]{1,64}", body["topic"])
    assert 1 <= len(body["message"].encode()) <= 4096
    assert body["priority"] in range(1, 6)
    return shown(body["message"], ())


def read(service, call):
    assert call.headers["Content-Type"] == "application/json"
    return globals()[service](call, json.loads(call.body))


SUCCESSES = {
    "discord": (200, {"id": "1"}),
    "slack": (200, b"ok"),
    "telegram": (200, {"ok": True, "result": {}}),
    "matrix": (200, {"event_id": "$1"}),
    "ntfy": (200, {"id": "a", "event": "message"}),
}
BUSY = {
    "discord": (429, {"message": "You are being rate limited.", "retry_after": 299.2, "global": False}),
    "slack": (429, b"rate_limited", {"Retry-After": "300"}),
    "telegram": (429, {"ok": False, "description": "Too Many Requests", "parameters": {"retry_after": 300}}),
    "matrix": (429, {"errcode": "M_LIMIT_EXCEEDED", "error": "Too many requests", "retry_after_ms": 300_000}),
    "ntfy": (429, {"code": 42901, "http": 429, "error": "limit reached"}, {"Retry-After": "300"}),
}
"""Each asks for five minutes, in its own way."""
NOT_FOUND = {
    "discord": ("Unknown Webhook", {"message": "Unknown Webhook", "code": 10015}),
    "slack": ("no_service", b"no_service"),
    "telegram": ("Not Found", {"ok": False, "error_code": 404, "description": "Not Found"}),
    "matrix": ("Unknown room", {"errcode": "M_NOT_FOUND", "error": "Unknown room"}),
    "ntfy": ("page not found", {"code": 40401, "http": 404, "error": "page not found"}),
}
