"""Discord's "Execute Webhook": https://discord.com/developers/docs/resources/webhook"""

import re
from collections.abc import Sequence
from urllib.parse import parse_qs, urlencode

import msgspec
from django.utils.translation import gettext_lazy as _

from games.community.destinations.calling.addresses import Address, checked_url
from games.community.destinations.calling.calls import Answer, Request
from games.community.destinations.calling.senders import Verdict
from games.community.destinations.messengers.lines import Line, inert, utf16_length
from games.community.destinations.messengers.services import base

LONGEST = 2000
SUPPRESS_EMBEDS = 4
_MARKUP = re.compile(r"[\\*_~|`<>\[\]#]|^[-+]|(?<=\d)\.(?= )")
_NO_WEBHOOK = _("That is no webhook of Discord. Its address begins with https://discord.com/api/webhooks/.")


class Discord(base.Messenger):
    fields = {  # noqa: RUF012
        "url": base.Field(
            _("Webhook address"),
            _("In the channel's settings, go to Integrations, make a webhook and copy its URL."),
        )
    }
    handles = base.Handles(
        r"(?:<@!?)?([0-9]{17,20})>?",
        _(
            "Your user ID, a long number. In Discord, turn on Developer Mode in the advanced settings, then "
            "open your profile and choose “Copy User ID”."
        ),
    )

    def address(self, typed: Address) -> Address:
        url = checked_url(typed.url)
        pattern = r"(/api(?:/v\d+)?/webhooks/\d+/[\w-]+)(?:/slack|/github)?/?"
        path = base.matching("url", url.path, pattern, str(_NO_WEBHOOK))
        # Without `wait`, Discord also answers with success if it drops the message.
        query = {"wait": ["true"], "thread_id": parse_qs(url.query).get("thread_id", [])[:1]}
        return Address(url._replace(path=path, query=urlencode(query, doseq=True)).geturl())

    def fits(self, lines: Sequence[Line]) -> bool:
        return utf16_length(_content(lines)) <= LONGEST

    def request(self, address: Address, lines: Sequence[Line], key: str) -> Request:
        mentioned = sorted({each.handle for line in lines for each in line.mentions})
        body = {
            "content": _content(lines),
            "allowed_mentions": {"parse": [], "users": mentioned},
            "flags": SUPPRESS_EMBEDS,
        }
        return Request(address.url, msgspec.json.encode(body))

    def read(self, address: Address, answer: Answer) -> Verdict:
        said = base.fields_of(answer)
        return base.verdict(answer, said.get("message"), said.get("retry_after"))


def _content(lines: Sequence[Line]) -> str:
    return "\n".join(
        " ".join([*(f"<@{each.handle}>" for each in line.mentions), _escaped(line.text), f"<{line.url}>"])
        for line in lines
    )


def _escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", inert(text))
