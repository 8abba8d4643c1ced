"""Every way in which a stream ends. The reasons are part of the API."""

from dataclasses import dataclass
from typing import Annotated, get_args

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrPromise
from msgspec import Struct

from games.api.responses import as_problem
from games.engine.shapes import doc, one_of
from games.problems import PROBLEMS
from madsite.runtime.database.disk import Fault


@dataclass(frozen=True)
class Ending:
    close_code: int | None
    """None if the socket stays open."""
    text: StrPromise
    reconnect: bool = False
    """Whether the same request can succeed later."""


ENDINGS = {
    "game_over": Ending(None, _("The game is over.")),
    "bad_request": Ending(4400, PROBLEMS["bad_request"][1]),
    "not_authenticated": Ending(4401, PROBLEMS["not_authenticated"][1]),
    "bad_token": Ending(4401, _("This API token isn't valid.")),
    "token_expired": Ending(4401, PROBLEMS["token_expired"][1]),
    "revoked": Ending(4401, _("This API token has been revoked.")),
    "logged_out": Ending(4401, _("Your login has ended. Log in again.")),
    "suspended": Ending(4401, _("This account is suspended.")),
    "account_deleted": Ending(4401, _("This account has been deleted.")),
    "insufficient_scope": Ending(4403, PROBLEMS["insufficient_scope"][1]),
    "not_found": Ending(4404, PROBLEMS["not_found"][1]),
    "table_gone": Ending(4404, _("This table is gone, or is no longer yours to see.")),
    "too_large": Ending(1009, _("That message was too large."), reconnect=True),
    "too_many_sockets": Ending(4429, _("You have too many sockets open. Close some first."), reconnect=True),
    "rate_limited": Ending(
        4429,
        _("You have connected too often, or sent too much at once. Try again in a minute."),
        reconnect=True,
    ),
    "server_error": Ending(4500, PROBLEMS["server_error"][1], reconnect=True),
    **{fault: Ending(4503, PROBLEMS[fault][1], reconnect=True) for fault in get_args(Fault)},
    "restarting": Ending(4503, _("The server is stopping. Connect again in a moment."), reconnect=True),
}


class EndMessage(Struct, tag="end"):
    """The stream has ended, and this is why."""

    reason: Annotated[str, one_of(ENDINGS)]
    text: str
    closing: Annotated[bool, doc("The server closes the socket next.")]
    reconnect: Annotated[bool, doc("Connecting again can help.")]


class Ended(Exception):
    """Raised to end a stream."""

    def __init__(self, reason: str, text: str = "") -> None:
        self.reason = reason
        self.text = text
        """Says more than the reason's own."""
        super().__init__(reason)


def reason_for(error: Exception) -> str:
    problem = as_problem(error)
    return (
        problem.code if problem.code in ENDINGS else "bad_request" if problem.status < 500 else "server_error"
    )


def last_message(reason: str, text: str = "") -> EndMessage:
    ending = ENDINGS[reason]
    return EndMessage(reason, text or str(ending.text), ending.close_code is not None, ending.reconnect)
