"""Slack's incoming webhooks: https://docs.slack.dev/messaging/sending-messages-using-incoming-webhooks"""

import re
from collections.abc import Sequence
from html import escape

import msgspec
from django.utils.translation import gettext_lazy as _

from games.community.destinations.calling.addresses import Address, checked_url
from games.community.destinations.calling.calls import Answer, Request
from games.community.destinations.calling.senders import Verdict
from games.community.destinations.messengers.lines import Line, inert, utf16_length
from games.community.destinations.messengers.services import base
from games.engine import Json

LONGEST = 3000
_NO_WEBHOOK = _("That is no webhook of Slack. Its address begins with https://hooks.slack.com/services/.")


class Slack(base.Messenger):
    fields = {  # noqa: RUF012
        "url": base.Field(
            _("Webhook address"),
            _("At api.slack.com/apps, create an app. Under Incoming Webhooks, add one and copy its URL."),
        )
    }
    handles = base.Handles(
        r"(?:<?@)?([UW][A-Z0-9]{6,20})>?",
        _("Your member ID, such as U012AB3CD. Choose “Copy member ID” in your profile's menu."),
    )

    def address(self, typed: Address) -> Address:
        url = checked_url(typed.url)
        path = base.matching("url", url.path, r"(/services/\w+/\w+/\w+)/?", str(_NO_WEBHOOK))
        return Address(url._replace(path=path, query="").geturl())

    def fits(self, lines: Sequence[Line]) -> bool:
        return utf16_length(_preview(lines)) + sum(len(line.url) for line in lines) <= LONGEST

    def request(self, address: Address, lines: Sequence[Line], key: str) -> Request:
        # Slack's markup has no escape for * and _. The text of a rich text block is taken as it is.
        body = {
            "text": _preview(lines),
            "mrkdwn": False,
            "blocks": [{"type": "rich_text", "elements": list(map(_section, lines))}],
            "unfurl_links": False,
            "unfurl_media": False,
        }
        return Request(address.url, msgspec.json.encode(body))

    def read(self, address: Address, answer: Answer) -> Verdict:
        code = answer.body.strip()
        return base.verdict(answer, code.decode() if re.fullmatch(rb"[a-z_]+", code) else None)


def _preview(lines: Sequence[Line]) -> str:
    """Return what a phone's notification shows."""
    return "\n".join(escape(inert(line.text), quote=False) for line in lines)


def _section(line: Line) -> Json:
    elements = []
    for each in line.mentions:
        elements += [{"type": "user", "user_id": each.handle}, {"type": "text", "text": " "}]
    elements += [{"type": "text", "text": f"{inert(line.text)} "}, {"type": "link", "url": line.url}]
    return {"type": "rich_text_section", "elements": elements}
