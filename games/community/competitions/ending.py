"""The end of a season or cup. The caller has locked it. Games that still run go on as the group's own."""

from collections.abc import Mapping

from django.utils import timezone

from games.community.competitions import finding, settling
from games.community.competitions.models import Competition, Entrant, Phase
from games.community.notices import group_news
from games.community.notices.models import Topic


def finish(competition: Competition, places: Mapping[int, int]) -> None:
    """Keep the final places by entrant, once all tables are settled. All who have the first are champions."""
    entrants = [Entrant(pk=entrant, final_place=place) for entrant, place in places.items()]
    Entrant.objects.bulk_update(entrants, ["final_place"])
    _close(competition, Phase.FINISHED)


def cancel(competition: Competition) -> None:
    """End it with no champion. Cancelling it again changes nothing."""
    if competition.phase != Phase.CANCELLED:
        finding.require_under_way(competition)
        settling.settle_all(competition)
        _close(competition, Phase.CANCELLED)


def _close(competition: Competition, phase: Phase) -> None:
    competition.phase, competition.finished, competition.due = phase, timezone.now(), None
    competition.save(update_fields=["phase", "finished", "due"])
    topic = Topic.CHAMPION if phase == Phase.FINISHED else Topic.PLANNED
    group_news.publish(topic, competition.group_id, competition.pk)
