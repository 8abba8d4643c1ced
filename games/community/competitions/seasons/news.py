"""The notices of a season: that a player has been entered, and that it is over."""

from collections.abc import Iterable

from django.utils import formats, timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import User
from games.community.club.models import blockers_of
from games.community.competitions.models import Competition, Entrant, Phase, Taking
from games.community.notices import group_news
from games.community.notices.group_news import Told
from games.community.notices.models import Notice, Topic
from games.services import group_access
from games.text import words
from games.text.isolation import isolated


def queue(competition: Competition, user_ids: Iterable[int]) -> None:
    group_news.queue(Topic.SEASON, competition.group_id, competition.pk, user_ids)


def queue_end(competition: Competition, by: User | None) -> None:
    """Tell its players, but not the organiser who has ended it, nor those who have blocked them."""
    players = competition.entrants.filter(user__isnull=False, unwilling=False).exclude(state=Taking.WITHDRAWN)
    if by:
        players = players.exclude(user__in={by.pk, *blockers_of(by)})
    queue(competition, players.values_list("user", flat=True))


def tell(notice: Notice) -> Told | None:
    entries = Entrant.objects.filter(competition=notice.about or 0, user=notice.user_id)
    entry = entries.exclude(state=Taking.WITHDRAWN).select_related("competition__group").first()
    if not (entry and group_access.is_member(notice.player, notice.group_id)):
        return None
    competition = entry.competition
    if competition.phase == Phase.FINISHED:
        headline, lines = _("The season is over"), _result(entry)
    elif competition.phase == Phase.CANCELLED:
        headline, lines = _("The season is cancelled"), []
    else:
        starts = formats.date_format(timezone.localtime(competition.starts), "DATETIME_FORMAT")
        values = {"group": isolated(competition.group.name), "time": starts}
        headline = _("You are entered for a season")
        lines = [
            _("It is played in %(group)s, from %(time)s.") % values,
            _("You can pause or withdraw on its page."),
        ]
    return Told(headline, competition.name, lines, competition.get_absolute_url())


def _result(entry: Entrant) -> list[str]:
    own = [_("You finish in place %d.") % entry.final_place] if entry.final_place else []
    return [champions_text(entry.competition), *own]


def champions_text(competition: Competition) -> str:
    champions = competition.entrants.filter(final_place=1).select_related("user").order_by("pk")
    if not (names := [isolated(each.name) for each in champions]):
        return _("Nobody has earned a point, so there is no champion.")
    title = ngettext("%(names)s is the champion.", "%(names)s share the title.", len(names))
    return title % {"names": words.listed(names)}
