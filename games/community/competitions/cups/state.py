"""Whether a cup's page has changed. All its viewers ask every few seconds, so this reads no results."""

import hashlib
from datetime import timedelta

from django.db.models import Count, Q
from django.utils import timezone

from accounts.models import User
from games.community.competitions import settling
from games.community.competitions.cups.models import Absence, Correction
from games.community.competitions.models import Competition, Fixture
from games.models import Member, Pace

LIVELY_FROM, LIVELY_SECONDS = timedelta(hours=1), 3


def seconds_between_asks(cup: Competition) -> int | None:
    """Return a short time from an hour before a live cup to its end, and else None for the usual one."""
    is_lively = cup.pace == Pace.LIVE and not cup.is_over and cup.starts - timezone.now() < LIVELY_FROM
    return LIVELY_SECONDS if is_lively else None


def tag(cup: Competition, viewer: User, member: Member | None) -> str:
    """Return a text that changes with the cup's page for this viewer. Take it before the page's content."""
    tables = Fixture.objects.filter(round__competition=cup)
    own_seat = viewer.seats.filter(game__fixture__in=settling.unsettled(cup))
    facts = (
        (cup.name, cup.phase, cup.variant_id, cup.planned_rounds, cup.starts, cup.cup.next_round),
        (cup.starts <= timezone.now(), seconds_between_asks(cup), member and member.organiser),
        list(cup.entrants.order_by("pk").values_list("state", "user__username", "user__is_active")),
        tables.aggregate(dealt=Count("pk"), running=Count("pk", Q(outcome=""))),
        Absence.objects.filter(score__entrant__competition=cup).count(),
        Correction.objects.filter(fixture__round__competition=cup).count(),
        list(own_seat.values_list("game__revision", "seen")),
    )
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:16]
