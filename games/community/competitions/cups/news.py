"""A cup's notices. Each is worded from how the cup stands when it is sent."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from accounts.models import User
from games.community.club.models import blocked_by, blockers_of
from games.community.competitions.cups import calls, entries
from games.community.competitions.cups.models import Correction
from games.community.competitions.models import Competition, Entrant, Phase, Taking
from games.community.notices import group_news
from games.community.notices.group_news import Told
from games.community.notices.models import Notice, Topic
from games.models import Pace
from games.services import announce, group_access
from games.services.timing.timers import Timers
from games.text.isolation import isolated

REPLACED_WITHIN = timedelta(minutes=15)
"""A newer notice takes the place of one that hasn't gone out, and so tells of its correction too."""


def call(cup: Competition, entrants: Iterable[Entrant]) -> None:
    """Call these players to their tables, or to a start that is near."""
    ids = [entrant.user_id for entrant in entrants if entrant.user_id]
    group_news.queue(Topic.CALLED, cup.group_id, cup.pk, ids)
    announce.player_feeds_changed(ids)


def tell(cup: Competition, entrants: Iterable[Entrant], *, by: User | None = None) -> None:
    tell_accounts(cup, [entrant.user_id for entrant in entrants if entrant.user_id], by=by)


def tell_accounts(cup: Competition, ids: Iterable[int], *, by: User | None = None) -> None:
    """Tell how the cup stands. Of an organiser's act, neither they nor those who block them are told."""
    spared = {by.pk, *blockers_of(by)} if by else set()
    group_news.queue(Topic.CUP, cup.group_id, cup.pk, set(ids) - spared)
    announce.player_feeds_changed(ids)


def told_of_call(notice: Notice) -> Told | None:
    if not (cup := _cup_of(notice)):
        return None
    is_live = cup.pace == Pace.LIVE
    if cup.phase == Phase.PLANNED:
        if not cup.cup.reminded or not cup.entrants.filter(user=notice.player).exists():
            return None
        return told_of_start(cup)
    score = calls.unanswered([notice.player.pk]).filter(entrant__competition=cup).first()
    if not score or not (game := score.fixture.game):
        return None
    until, lines = Timers.load(game.timers).grace_until, []
    if until:
        lines = [_("Be there by %(time)s, or you count as last.") % {"time": _hour(until)}]
    headline = calls.headline(score.fixture.round)
    return Told(headline, cup.name, lines, game.get_absolute_url(), until, urgent=is_live)


def told_of_start(cup: Competition) -> Told:
    headline = _("%(cup)s starts at %(time)s") % {"cup": isolated(cup.name), "time": _hour(cup.starts)}
    lines = [_("Open the cup's page. It will lead you to your table.")]
    return Told(headline, cup.name, lines, cup.get_absolute_url(), cup.starts, urgent=True)


def told_of_cup(notice: Notice) -> Told | None:
    if not (cup := _cup_of(notice)):
        return None
    said = [*_corrections(cup, notice), *_state(cup, notice.player)]
    return Told(said[0], cup.name, said[1:], cup.get_absolute_url()) if said else None


def _hour(time: datetime) -> str:
    return date_format(timezone.localtime(time), "H:i")


def _cup_of(notice: Notice) -> Competition | None:
    if not group_access.is_member(notice.player, notice.group_id):
        return None
    return Competition.objects.filter(pk=notice.about).select_related("cup").first()


def _corrections(cup: Competition, notice: Notice) -> list[str]:
    made = Correction.objects.filter(
        fixture__round__competition=cup, time__gte=notice.created - REPLACED_WITHIN
    )
    if not (newest := made.exclude(by__in={notice.user_id, *blocked_by(notice.player)}).last()):
        return []
    headline = _("%s: an organiser has set a table's result") % isolated(cup.name)
    return [headline, _("The reason: %s") % isolated(newest.reason)] if newest.reason else [headline]


def _state(cup: Competition, user: User) -> list[str]:
    entrant = cup.entrants.filter(user=user).first()
    starts = date_format(timezone.localtime(cup.starts), "DATETIME_FORMAT")
    words = {"cup": isolated(cup.name), "time": starts}
    if cup.phase == Phase.PLANNED:
        headline = _("%(cup)s starts on %(time)s") % words
        return [headline] if entrant else [headline, _("Sign up to play.")]
    if not entrant:
        return []
    if cup.phase == Phase.CANCELLED:
        return [_("%(cup)s is called off") % words, *([_("There were too few players.")] * cup.cup.too_few)]
    if champion := cup.entrants.filter(final_place=1).first():
        if champion == entrant:
            return [_("You have won %(cup)s!") % words]
        headline = _("%(name)s has won %(cup)s") % (words | {"name": isolated(champion.name)})
        return [headline, _("You are in place %d.") % (entrant.final_place or 0)]
    if entrant.state == Taking.PAUSED:
        headline = _("%(cup)s: you were missing from your table") % words
        is_open = entries.is_open(cup.planned_rounds, cup.rounds.count(), has_entered=True)
        return [headline, _("Come back to be dealt in again.")] if is_open else [headline]
    return []
