"""What each messenger has to say of itself."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from math import ceil
from typing import Any, ClassVar, NamedTuple

import msgspec
from django.utils.translation import gettext as _
from django_stubs_ext import StrPromise

from games.community.destinations.calling.addresses import Address
from games.community.destinations.calling.calls import Answer, Request
from games.community.destinations.calling.senders import Verdict
from games.community.destinations.messengers.lines import Line
from games.community.notices.models import Failure
from games.problems import bad_request

GONE = (401, 403, 404, 410)


class Field(NamedTuple):
    label: StrPromise
    help: StrPromise
    required: bool = True


class Handles(NamedTuple):
    pattern: str
    """It admits one person, and never a role or a whole room. Its group is what is kept."""
    help: StrPromise


class Messenger(ABC):
    fields: ClassVar[Mapping[str, Field]]
    """The parts of an `Address` that its page asks for."""
    handles: ClassVar[Handles | None] = None

    @abstractmethod
    def address(self, typed: Address) -> Address:
        """Return what is stored, or raise a `Problem` that names the field."""

    @abstractmethod
    def fits(self, lines: Sequence[Line]) -> bool:
        """Whether one message holds them."""

    @abstractmethod
    def request(self, address: Address, lines: Sequence[Line], key: str) -> Request:
        """`key` is the same whenever this message is tried again."""

    @abstractmethod
    def read(self, address: Address, answer: Answer) -> Verdict:
        """Say what a failure means."""


def verdict(answer: Answer, reason: object, seconds: object = None) -> Verdict:
    """Return the usual meaning of a status. `reason` and the `seconds` to wait are from the body."""
    return Verdict(
        detail=reason if isinstance(reason, str) else "",
        retry_after=str(ceil(seconds)) if isinstance(seconds, int | float) else answer.retry_after,
        is_final=answer.failure == Failure.REFUSED,
        is_gone=answer.status in GONE,
    )


def verdict_behind_proxy(answer: Answer, reason: object, seconds: object = None) -> Verdict:
    """The same for a server that people run themselves. While it restarts, its proxy can answer 404."""
    found = verdict(answer, reason, seconds)
    return found if found.detail else found._replace(is_final=False, is_gone=False)


def fields_of(answer: Answer) -> dict[str, Any]:
    """Return the answer's JSON object. A proxy in between can have sent anything else."""
    try:
        return msgspec.json.decode(answer.body, type=dict[str, Any])
    except (ValueError, RecursionError):
        return {}


def matching(field: str, typed: str, pattern: str, text: str) -> str:
    """Return the pattern's group, or refuse the field with `text`."""
    if not (found := re.fullmatch(pattern, typed.strip(), re.ASCII)):
        raise bad_request(field, text)
    return found[1]


def bearer_token(typed: str) -> str:
    text = _("That isn't an access token. Copy it again, with nothing round it.")
    return matching("token", typed, r"(?:Bearer )?([!-~]+)", text)
