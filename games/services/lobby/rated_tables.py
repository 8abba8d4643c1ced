"""Who may sit at a rated table, and what being a bot has to do with that."""

from django.db.models import Exists, OuterRef, Q
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from games.models import Cause, Game, Move, Pace, Status
from games.problems import Problem


def check_seat(user: User, game: Game) -> None:
    """Refuse a rated seat to a bot, and to a player whose clock would stand still.

    The mark is read afresh, since it is set under the same lock as a seat is taken.
    """
    if not game.rated:
        return
    if User.objects.filter(pk=user.pk, is_bot=True).exists():
        raise Problem("people_only")
    if game.pace == Pace.CORRESPONDENCE and user.vacation_end(timezone.now()):
        text = _("You are on vacation. End it before you sit down at a rated table by correspondence.")
        raise Problem("on_vacation", text)


def check_marking(user: User, *, is_bot: bool) -> None:
    """Refuse to mark a player at a rated table as a bot, or to unmark an account that has played as one."""
    if is_bot == user.is_bot:
        return
    if not is_bot and stays_bot(user):
        raise Problem("stays_bot", field="bot_account")
    if is_bot and user.seats.filter(game__rated=True).exclude(game__status=Status.FINISHED).exists():
        text = _("You sit at a rated table, which is for people only. Finish or leave it first.")
        raise Problem("people_only", text, field="bot_account")


def stays_bot(user: User) -> bool:
    """Return whether the account was dealt cards, moved or finished a game while it was marked."""
    if not user.is_bot:
        return False
    since = user.bot_since or user.date_joined
    own = Move.objects.filter(game=OuterRef("game"), seat=OuterRef("letter"), cause=Cause.PLAYER)
    played = Q(game__started__gte=since) | Q(game__finished__gte=since) | Exists(own.filter(time__gte=since))
    return user.seats.filter(played).exists()
