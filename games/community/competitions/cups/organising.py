"""What an organiser does to a cup. The caller has locked it, or its group, and checked who is asking."""

from datetime import datetime, timedelta
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from games.community.competitions import ending, entering, finding, settling, terms
from games.community.competitions.cups import news, progress
from games.community.competitions.cups.models import Cup
from games.community.competitions.models import Competition, Kind, Phase
from games.community.notices import group_news
from games.community.notices.models import Topic
from games.models import Group
from games.problems import Problem, bad_request
from games.services import group_access, limits

ROUNDS = range(1, 10)
USUAL_ROUNDS = 3
LEAST_NOTICE = timedelta(minutes=1)
MOST_ANNOUNCED = 20
"""By one organiser in an hour. Each new cup or start sends notices."""


def create(
    user: User, group: Group, *, planned_rounds: int = USUAL_ROUNDS, play: bool = True, **chosen: Any
) -> Competition:
    """Plan a cup, and tell the members. `chosen` are the arguments of `terms.new`."""
    if earlier := terms.made_before(group, Kind.CUP, chosen.get("key")):
        return earlier
    cup = terms.new(group, Kind.CUP, **chosen)
    _set_rounds(cup, planned_rounds)
    cup.cup = Cup()
    _set_start(user, cup, cup.starts)
    cup.save()
    cup.cup.save()
    if play:
        entering.enter(cup, user)
    entering.look_again(cup)
    news.tell_accounts(cup, list(group_access.members(group).values_list("pk", flat=True)), by=user)
    group_news.publish(Topic.PLANNED, group.pk, cup.pk)
    return cup


def change(
    user: User,
    cup: Competition,
    *,
    name: str | None = None,
    planned_rounds: int | None = None,
    starts: datetime | None = None,
) -> None:
    """Change what is given of a cup that hasn't started."""
    finding.require_under_way(cup)
    if cup.phase != Phase.PLANNED:
        raise Problem("already_started", _("The cup has already started."))
    if name is not None:
        terms.set_name(cup, name)
    if planned_rounds is not None:
        _set_rounds(cup, planned_rounds)
    if starts and starts != cup.starts:
        _set_start(user, cup, starts)
        news.tell(cup, cup.entrants.all(), by=user)
        group_news.publish(Topic.PLANNED, cup.group_id, cup.pk)
    cup.save()
    cup.cup.save()
    entering.look_again(cup)


def start(cup: Competition) -> None:
    """Deal the first round now, or the next without its break. While tables are playing, do nothing."""
    finding.require_under_way(cup)
    settling.settle_ended(cup)
    if settling.unsettled(cup).exists():
        return
    if not progress.has_enough(cup):
        text = _("The cup needs at least %d players. Ask members to sign up.")
        raise Problem("too_few_players", text % progress.least_players(cup))
    now = timezone.now()
    if cup.phase == Phase.PLANNED:
        cup.starts = now
        cup.save(update_fields=["starts"])
    else:
        cup.cup.next_round = now
    progress.move_on(cup, now)


def cancel(user: User, cup: Competition) -> None:
    if cup.phase != Phase.CANCELLED:
        ending.cancel(cup)
        news.tell(cup, cup.entrants.all(), by=user)


def _set_rounds(cup: Competition, count: int) -> None:
    if count not in ROUNDS:
        raise bad_request("planned_rounds", _("A cup has 1 to %d rounds before its final.") % ROUNDS[-1])
    cup.planned_rounds = count


def _set_start(user: User, cup: Competition, starts: datetime) -> None:
    if starts < timezone.now() + LEAST_NOTICE:
        text = _("Choose a later time, so that members can sign up. You can always start the cup earlier.")
        raise bad_request("starts", text)
    terms.set_start(cup, starts)
    cup.cup.reminded = False
    text = _("You can plan or move %(most)d cups in an hour. Try again in %(minutes)d min.")
    limits.spend_hourly(user, "cups", MOST_ANNOUNCED, text)
