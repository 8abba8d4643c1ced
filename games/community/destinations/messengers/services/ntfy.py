"""Publishing to ntfy as JSON: https://docs.ntfy.sh/publish/#publish-as-json"""

from collections.abc import Sequence

import msgspec
from django.utils.translation import gettext_lazy as _

from games.community.destinations.calling.addresses import Address, checked_url
from games.community.destinations.calling.calls import Answer, Request
from games.community.destinations.calling.senders import Verdict
from games.community.destinations.messengers.lines import Line, inert
from games.community.destinations.messengers.services import base

MOST_BYTES = 3000
"""Over 4,096 the server makes a file of a message, and a phone's push service cuts it off before that."""
USUAL, HIGH = 3, 4
_NO_TOPIC = _("The address must end with the topic, as in https://ntfy.sh/our-cards-x7k2.")


class Ntfy(base.Messenger):
    fields = {  # noqa: RUF012
        "url": base.Field(
            _("The topic's address"),
            _("Such as https://ntfy.sh/our-cards-x7k2. Choose a name that nobody would guess."),
        ),
        "token": base.Field(_("Access token"), _("Only for a topic that is protected."), required=False),
    }

    def address(self, typed: Address) -> Address:
        url = checked_url(typed.url)
        folder, _slash, topic = url.path.rstrip("/").rpartition("/")
        return Address(
            url._replace(path=f"{folder}/").geturl(),
            typed.token.strip() and base.bearer_token(typed.token),
            base.matching("url", topic, r"([\w-]{1,64})", str(_NO_TOPIC)),
        )

    def fits(self, lines: Sequence[Line]) -> bool:
        return len(msgspec.json.encode(_message(lines))) <= MOST_BYTES

    def request(self, address: Address, lines: Sequence[Line], key: str) -> Request:
        body = {
            "topic": address.chat,
            "title": "madsite",
            "message": _message(lines),
            "click": lines[0].url,
            "priority": HIGH if any(line.urgent for line in lines) else USUAL,
        }
        headers = {"Authorization": f"Bearer {address.token}"} if address.token else {}
        return Request(address.url, msgspec.json.encode(body), headers)

    def read(self, address: Address, answer: Answer) -> Verdict:
        return base.verdict_behind_proxy(answer, base.fields_of(answer).get("error"))


def _message(lines: Sequence[Line]) -> str:
    return "\n".join(f"{inert(line.text)} {line.url}" for line in lines)
