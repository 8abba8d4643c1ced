"""Every way in which the site says no. The codes are part of the API."""

from datetime import datetime
from http import HTTPStatus

import msgspec
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrPromise

from games.engine import Json, Malformed, Refusal
from games.text.refusals import FORBIDDEN, MALFORMED, refusal_text
from games.text.words import NO_NAMES, Names

PROBLEMS: dict[str, tuple[int, StrPromise]] = {
    "bad_json": (400, _("That isn't valid JSON.")),
    "bad_request": (400, _("Something is wrong with this request.")),
    "missing_at": (400, _("A move needs “at”: the string from the view that it answers.")),
    "bad_shape": (400, _("This key is unknown, or its value is of the wrong kind or out of range.")),
    "no_answer_card": (400, _("An order can't answer with that card. Choose another.")),
    "no_condition": (400, _("Say when the order should answer with this card.")),
    "no_number": (400, _("X-Mal needs a number card.")),
    "bad_case": (400, _("The referee can't play this case.")),
    "bad_variant": (400, _("This variant can't be played.")),
    "not_offered": (
        400,
        _("You can't leave that move for later now. Your cards or the table may have changed."),
    ),
    "ranked_twice": (400, _("A plan can rank each card only once.")),
    "not_authenticated": (401, _("Log in, or send an API token.")),
    "bad_token": (401, _("This API token isn't valid. Send it as “Authorization: Bearer TOKEN”.")),
    "token_expired": (401, _("This API token has expired.")),
    "csrf_failed": (403, _("The security check failed. Reload the page and try again.")),
    "read_only": (403, _("This token can only read. Make one that can play in your preferences.")),
    "insufficient_scope": (403, _("This token gets only notices. That needs one with a wider scope.")),
    "not_for_apps": (403, _("No app may do that. It takes a token from the player's own preferences.")),
    "password_needed": (403, _("That takes your password. Do it in your preferences, or use an API token.")),
    "suspended": (403, _("This account is suspended.")),
    "not_seated": (403, _("You have no seat at this table.")),
    "not_host": (403, _("Only the host can do that.")),
    "removed": (403, _("The host has removed you from this table.")),
    "not_admitted": (403, _("You can't take a seat at this table.")),
    "not_invited": (403, _("To take over a seat in this game, ask one of its players for the link.")),
    "not_member": (403, _("Only the group's members can do that.")),
    "not_organiser": (403, _("Only the group's organisers can do that.")),
    "account_needed": (403, _("Guests can't do that. Complete your account first.")),
    "no_guests": (403, _("This site takes no guests. Sign up to play.")),
    "no_such_player": (404, _("No player has that name.")),
    "not_found": (404, _("There is nothing here, or it isn't yours to see.")),
    "method_not_allowed": (405, _("This address doesn't take that method.")),
    "too_late": (409, _("Too late: the game has moved on.")),
    "not_started": (409, _("The game hasn't started yet.")),
    "not_over": (409, _("That would show hidden cards, so it has to wait until the game is over.")),
    "already_started": (409, _("The game has already started.")),
    "no_seat_to_take": (409, _("No computer player is left to take over from.")),
    "seats_kept": (409, _("The free seats are kept for the last game's players, and no more fit in.")),
    "still_playing": (409, _("The next game has to wait until you are out of this one.")),
    "played_on": (409, _("The others have played on without you. Open a new table instead.")),
    "variant_removed": (
        409,
        _("This game's variant can't be played on this site any more. Open a new table instead."),
    ),
    "already_seated": (409, _("That player already sits at this table.")),
    "name_taken": (409, _("That name is taken.")),
    "only_a_guest": (409, _("That player is a guest, and has to complete their account to sit here.")),
    "not_a_guest": (409, _("Your account is complete.")),
    "declined": (409, _("That player has declined. The link still lets them in.")),
    "blocked": (409, _("You have blocked that player. Unblock them first.")),
    "too_many_destinations": (409, _("There are too many messengers or webhooks. Remove one first.")),
    "too_many_blocks": (409, _("You have blocked too many players.")),
    "people_only": (409, _("A rated table is for people only: no computer players, and no bot accounts.")),
    "stays_bot": (409, _("This account has played as a bot, so it stays one. Only an admin can undo that.")),
    "too_few_players": (409, _("There aren't enough players yet. Invite someone, or add a computer player.")),
    "too_many_games": (409, _("You have too many unfinished games. Finish or leave some first.")),
    "too_many_tables": (
        409,
        _("Too many of your tables are waiting for players. Start or leave some first."),
    ),
    "too_many_invitations": (409, _("You have sent too many invitations. Share the link instead.")),
    "chat_full": (409, _("You have written the most messages that one table takes.")),
    "too_many_apps": (409, _("You have too many apps. Remove one first.")),
    "too_many_variants": (409, _("You have too many variants. Delete one first.")),
    "edit_conflict": (409, _("The variant has been saved since that revision. Read it again.")),
    "trials_busy": (409, _("Too many trials are under way. Try again when one has ended.")),
    "too_many_groups": (409, _("You are in too many groups. Leave one first.")),
    "group_full": (409, _("The group is full.")),
    "already_member": (409, _("That player is already a member.")),
    "last_organiser": (409, _("A group needs an organiser. Make somebody else one first.")),
    "competition_over": (409, _("This season or cup is over.")),
    "too_many_corrections": (409, _("This cup has had too many corrections.")),
    "all_rounds_dealt": (409, _("The last round has been dealt. Join the next season.")),
    "season_not_over": (409, _("The next season can be planned once this one is over.")),
    "too_many_competitions": (409, _("The group has too many seasons and cups under way.")),
    "night_over": (409, _("This game night is over, or has been called off.")),
    "night_not_on": (409, _("The game night isn't on now. It opens half an hour before its start.")),
    "no_such_date": (409, _("That date is past, or the game night has been moved since.")),
    "night_full": (409, _("The game night has too many visitors.")),
    "too_many_nights": (409, _("There are too many game nights under way.")),
    "name_in_use": (409, _("Somebody in the group has that name.")),
    "played_on_site": (409, _("This game was played on the site, so its result can't be changed.")),
    "not_correspondence": (409, _("That works only in a game by correspondence.")),
    "not_live": (409, _("Only a live game can be paused. By correspondence, take a vacation instead.")),
    "paused": (409, _("The game is paused.")),
    "no_pause_left": (409, _("This game has used up its time for pauses.")),
    "not_alone": (409, _("The computer players wait for you only while you are the only person playing.")),
    "people_left": (409, _("The rest can be skipped once only computer players are left.")),
    "on_vacation": (409, _("You are already on vacation. End it first.")),
    "too_large": (413, _("This request is too large.")),
    "not_json": (415, _("Send JSON, with “Content-Type: application/json”.")),
    "key_reused": (422, _("You have already used this idempotency key for another move.")),
    "rate_limited": (429, _("Too many requests. Wait a second and try again.")),
    "too_early": (429, _("Against people, a bot account blitzes no sooner than a computer player would.")),
    "server_error": (500, _("Something went wrong on our side. Please try again.")),
    "disk_full": (503, _("The server's disk is full. All clocks stand until it has room. Try again later.")),
    "disk_read_only": (
        503,
        _("The server's data is read-only. All clocks stand until that is mended. Try again later."),
    ),
    "disk_failed": (
        503,
        _("The server's disk is full or failing. All clocks stand until that is mended. Try again later."),
    ),
}
STATUSES = (
    dict.fromkeys(MALFORMED, 400)
    | dict.fromkeys(FORBIDDEN, 422)
    | {code: status for code, (status, _text) in PROBLEMS.items()}
)
"""Of every code that the API can answer: those above, and the engine's refusals of a move."""


class Problem(Exception):
    """A request was refused, and has changed nothing. `text` is in the language active when it is raised."""

    def __init__(
        self,
        code: str,
        text: str = "",
        *,
        field: str | None = None,
        status: int = 0,
        retry_after: int = 1,
        retry_at: datetime | None = None,
    ) -> None:
        self.code = code
        self.status = status or STATUSES[code]
        self.text = text or str(PROBLEMS[code][1])
        self.field = field
        self.retry_after = retry_after
        """The seconds to wait after a 429."""
        self.retry_at = retry_at
        super().__init__(self.text)

    @classmethod
    def of_refusal(cls, refusal: Refusal, names: Names = NO_NAMES) -> "Problem":
        status = 400 if isinstance(refusal, Malformed) else 422
        return cls(
            refusal.code, refusal_text(refusal, names), field=refusal.details.get("key"), status=status
        )

    def as_json(self) -> Json:
        body = {
            "status": self.status,
            "title": HTTPStatus(self.status).phrase,
            "code": self.code,
            "text": self.text,
            "detail": self.text,
        }
        if self.status == HTTPStatus.TOO_MANY_REQUESTS:
            body["retry_after"] = self.retry_after
        if self.retry_at:
            body["retry_at"] = msgspec.to_builtins(self.retry_at)
        return body | {"field": self.field} if self.field else body


def bad_request(field: str, text: str) -> Problem:
    return Problem("bad_request", text, field=field)
