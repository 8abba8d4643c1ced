"""The `sendMessage` of Telegram's bots: https://core.telegram.org/bots/api#sendmessage"""

import re
from collections.abc import Sequence
from html import escape

import msgspec
from django.utils.translation import gettext_lazy as _

from games.community.destinations.calling.addresses import Address, checked_url
from games.community.destinations.calling.calls import Answer, Request
from games.community.destinations.calling.senders import Verdict
from games.community.destinations.messengers.lines import Line, Mention, inert, utf16_length
from games.community.destinations.messengers.services import base

SERVER = "https://api.telegram.org"
LONGEST = 4096
"""Telegram leaves the tags out of its count. We don't."""
_SUPERGROUP = re.compile(r"-100[0-9]{1,13}")
_NO_TOKEN = _("That is no token of a Telegram bot. It has a number, a colon and about 35 characters.")
_NO_CHAT = _("A chat ID is a number, which begins with a minus for a group, or the @name of a channel.")


class Telegram(base.Messenger):
    fields = {  # noqa: RUF012
        "token": base.Field(
            _("The bot's token"), _("In Telegram, send /newbot to @BotFather. It gives you one.")
        ),
        "chat": base.Field(
            _("Chat ID"),
            _(
                "Add the bot to the chat, and send /start there. Then open "
                "api.telegram.org/botTOKEN/getUpdates with its token in place of TOKEN, and copy the id "
                "after “chat”, with any minus."
            ),
        ),
    }
    handles = base.Handles(
        r"@?([A-Za-z]\w{3,31}|[0-9]{1,16})",
        _("Your @username in Telegram, or if you have none, your user ID."),
    )

    def address(self, typed: Address) -> Address:
        return Address(
            checked_url(typed.url or SERVER)._replace(query="").geturl().rstrip("/"),
            base.matching("token", typed.token, r"(?:bot)?([0-9]+:[\w-]{20,})", str(_NO_TOKEN)),
            base.matching("chat", typed.chat, r"(-?[0-9]{1,16}|@[A-Za-z]\w{3,31})", str(_NO_CHAT)),
        )

    def fits(self, lines: Sequence[Line]) -> bool:
        return utf16_length(_html(lines)) <= LONGEST

    def request(self, address: Address, lines: Sequence[Line], key: str) -> Request:
        body = {
            "chat_id": address.chat if address.chat.startswith("@") else int(address.chat),
            "text": _html(lines),
            "parse_mode": "HTML",
            "link_preview_options": {"is_disabled": True},
        }
        return Request(f"{address.url}/bot{address.token}/sendMessage", msgspec.json.encode(body))

    def read(self, address: Address, answer: Answer) -> Verdict:
        said = base.fields_of(answer)
        more = said["parameters"] if isinstance(said.get("parameters"), dict) else {}
        # A group gets a new ID when Telegram makes it a supergroup.
        moved = str(more.get("migrate_to_chat_id"))
        if _SUPERGROUP.fullmatch(moved) and not _SUPERGROUP.fullmatch(address.chat):
            return Verdict(moved_to=msgspec.structs.replace(address, chat=moved))
        verdict = base.verdict(answer, said.get("description"), more.get("retry_after"))
        return verdict._replace(is_gone=verdict.is_gone or "chat not found" in verdict.detail)


def _html(lines: Sequence[Line]) -> str:
    return "\n".join(
        " ".join([*map(_mention, line.mentions), escape(f"{inert(line.text)} {line.url}", quote=False)])
        for line in lines
    )


def _mention(mention: Mention) -> str:
    if not mention.handle.isdigit():
        return f"@{mention.handle}"
    return f'<a href="tg://user?id={mention.handle}">{escape(inert(mention.name), quote=False)}</a>'
