"""What players report, and what admins do about a report, its message, variant and game."""

from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from games.community.chat import muting, rooms, writing
from games.community.chat.models import Message
from games.community.moderation import rights, tasks
from games.community.moderation.models import Report
from games.models import Game, Variant
from games.problems import Problem, bad_request
from games.services import access, packs, variants
from games.services.lobby import interventions
from games.services.timing.clocks import DAY
from games.workshop import removal
from madsite.runtime.database import locks

MOST_A_DAY = 20


def reportable_message(user: User, message_id: int) -> Message:
    """Return somebody else's message that `user` can read. Raises a `Problem`."""
    message = Message.objects.filter(pk=message_id).exclude(text="").select_related("author").first()
    if not (message and rooms.may_read(user, message)):
        raise Problem("not_found", _("That message isn't there, or has already been removed."))
    if message.author == user:
        raise bad_request("message", _("That is your own message."))
    return message


@transaction.atomic
def report_message(user: User, message_id: int, reason: str, comment: str = "") -> Report:
    """Report a message that `user` can read."""
    rooms.lock_room_of(reportable_message(user, message_id))
    message = reportable_message(user, message_id)
    about = {"player": message.author, "game": message.game, "message": message, "text": message.text}
    return file(user, reason=reason, comment=comment, **about)


@transaction.atomic
def report_player(
    user: User, name: str, reason: str, comment: str = "", game_id: int | None = None
) -> Report:
    player = muting.find_other(user, name, "player")
    game = None if game_id is None else access.visible_game(user, game_id, lock=True)
    text = "\n".join([player.username, *(_du_arsch_reasons(game, player) if game else ())])
    return file(user, reason=reason, comment=comment, player=player, game=game, message=None, text=text)


def reportable(user: User, name: str, game_id: int | None = None) -> tuple[Variant, Game | None]:
    """Return somebody else's unlisted variant, and the game in which `user` has met it. Raises a `Problem`.

    A game still shows a variant that its link no longer finds.
    """
    game = None if game_id is None else access.visible_game(user, game_id)
    variant = game.variant if game and game.variant.name == name else variants.find(name)
    if not (variant and (author := removal.answerable_for(variant))):
        raise Problem("not_found", _("No player has such a variant. It may have been deleted or removed."))
    if author == user:
        raise bad_request("variant", _("That is your own variant."))
    return variant, game if game and game.variant_id == variant.pk else None


@transaction.atomic
def report_variant(
    user: User, name: str, reason: str, comment: str = "", game_id: int | None = None
) -> Report:
    """Report a variant with its texts, and with those that it had when the game was opened."""
    variant, game = reportable(user, name, game_id)
    lines = [*removal.authors_words(variant.rules), *(removal.authors_words(game.rules) if game else ())]
    about = {
        "player": removal.answerable_for(variant),
        "variant": variant,
        "game": game,
        "text": "\n".join(dict.fromkeys(lines)),
    }
    return file(user, reason=reason, comment=comment, **about)


def remove_variant(admin: User, variant: Variant) -> None:
    rights.require(admin, "moderation.remove_variant")
    removal.remove(variant)
    rights.log(admin, variant, _("Removed the variant."))


@transaction.atomic
def close(admin: User, report: Report, outcome: str = "") -> None:
    rights.require(admin, "moderation.close_report")
    still_open = Report.objects.filter(pk=report.pk, closed=None)
    if not still_open.update(closed=timezone.now(), closed_by=admin, outcome=outcome):
        raise Problem("bad_request", _("This report is already closed."))
    rights.log(admin, report, " ".join([_("Closed the report."), outcome]).strip())


@transaction.atomic
def remove_message(admin: User, message: Message) -> None:
    rights.require(admin, "chat.remove_message")
    if not writing.erase_one(message):
        raise Problem("bad_request", _("This message has already been removed."))
    rights.log(admin, message, _("Removed the message."))


def file(user: User, **fields: Any) -> Report:
    """Store a report. Sending the same again, as after a lost answer, makes no second one."""
    locks.until_commit(f"reports of {user.pk}")
    if same := user.reports_filed.filter(closed=None, **fields).first():
        return same
    if wait := writing.seconds_to_wait(user.reports_filed.all(), "created", most=MOST_A_DAY, seconds=DAY):
        text = _("You have sent %(most)d reports in a day, which is the most. The admins will read them.")
        raise Problem("rate_limited", text % {"most": MOST_A_DAY}, retry_after=wait)
    report = user.reports_filed.create(**fields)
    tasks.alert_soon(report)
    return report


def _du_arsch_reasons(game: Game, player: User) -> list[str]:
    """Return what the player wrote with Du Arsch, as a spectator got it: the game may still be running."""
    seat = game.seat_of(player)
    moves = packs.moves(game, seat.taken_over or 0) if seat else []
    moves = [move for move in moves if seat and move.seat == seat.letter]
    laid = [event for move in moves for event in move.seen_by(None) if event["type"] == "laid"]
    return [event["keys"]["reason"] for event in laid if event["keys"].get("reason")]


@transaction.atomic
def end_game(admin: User, game: Game, why: str = "") -> None:
    """End a game with no winner. `why` is for the log alone."""
    rights.require(admin, "moderation.end_game")
    interventions.stop(game.pk)
    rights.log(admin, game, " ".join([_("Ended the game."), why]).strip())
