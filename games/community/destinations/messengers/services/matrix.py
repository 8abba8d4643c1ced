"""A message to a Matrix room: https://spec.matrix.org/latest/client-server-api/#mroommessage"""

from collections.abc import Sequence
from html import escape
from urllib.parse import quote

import msgspec
from django.utils.translation import gettext_lazy as _

from games.community.destinations.calling.addresses import Address, checked_url
from games.community.destinations.calling.calls import Answer, Request
from games.community.destinations.calling.senders import Verdict
from games.community.destinations.messengers.lines import Line, inert
from games.community.destinations.messengers.services import base

MOST_BYTES = 60_000
"""A whole event may have 65,536."""
_NO_ROOM = _("A room's ID begins with !. A name that begins with # won't do.")


class Matrix(base.Messenger):
    fields = {  # noqa: RUF012
        "url": base.Field(_("Home server"), _("The address for clients, such as https://matrix.org.")),
        "token": base.Field(
            _("Access token"), _("Of an account that you have made for this, and that has joined the room.")
        ),
        "chat": base.Field(
            _("Room ID"),
            _("It is in the room's advanced settings, and begins with !. Messages aren't encrypted."),
        ),
    }
    handles = base.Handles(
        r"(?=.{,255}$)(@[a-z0-9._=/+-]+:[A-Za-z0-9.-]+(?::[0-9]{1,5})?)",
        _("Your Matrix ID, such as @ada:matrix.org."),
    )

    def address(self, typed: Address) -> Address:
        url = checked_url(typed.url)
        return Address(
            url._replace(path=url.path.partition("/_matrix")[0].rstrip("/"), query="").geturl(),
            base.bearer_token(typed.token),
            base.matching("chat", typed.chat, r"(![!-~]{1,254})", str(_NO_ROOM)),
        )

    def fits(self, lines: Sequence[Line]) -> bool:
        return len(_content(lines)) <= MOST_BYTES

    def request(self, address: Address, lines: Sequence[Line], key: str) -> Request:
        url = (
            f"{address.url}/_matrix/client/v3/rooms/{quote(address.chat, safe='')}/send/m.room.message/{key}"
        )
        return Request(url, _content(lines), {"Authorization": f"Bearer {address.token}"}, "PUT")

    def read(self, address: Address, answer: Answer) -> Verdict:
        said = base.fields_of(answer)
        wait = said.get("retry_after_ms")
        seconds = min(wait, 10**9) / 1000 if isinstance(wait, int) else None
        return base.verdict_behind_proxy(answer, said.get("error") or said.get("errcode"), seconds)


def _content(lines: Sequence[Line]) -> bytes:
    plain = (
        " ".join([*(each.handle for each in line.mentions), inert(line.text), line.url]) for line in lines
    )
    content = {
        # An m.notice would ring for nobody, not even for those whom it mentions.
        "msgtype": "m.text",
        "body": "\n".join(plain),
        "format": "org.matrix.custom.html",
        "formatted_body": "<br>".join(map(_html, lines)),
        # Even an empty one matters: without it, servers look for names in the text.
        "m.mentions": {"user_ids": sorted({each.handle for line in lines for each in line.mentions})},
    }
    return msgspec.json.encode(content)


def _html(line: Line) -> str:
    pills = (
        _link(f"https://matrix.to/#/{quote(each.handle, safe='')}", inert(each.name))
        for each in line.mentions
    )
    return " ".join([*pills, escape(inert(line.text)), _link(line.url, line.url)])


def _link(url: str, text: str) -> str:
    return f'<a href="{escape(url)}">{escape(text)}</a>'
