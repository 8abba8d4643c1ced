"""Making the games due that an outage owes time, so that lists get their new deadlines too.

No clock depends on it: a game takes what it is owed whenever it is loaded to be changed.
"""

from collections.abc import Collection

from django.db import transaction
from django.utils import timezone

from games.models import Game, Status, Uptime
from games.services.timing import downtime

GAMES_AT_A_TIME = 50


def repay_some() -> bool:
    """Make the next few games due. False once all have had their turn."""
    uptime = downtime.current_uptime()
    if not uptime or uptime.repaid_up_to is None:
        return False
    running = Game.objects.filter(wake_at__isnull=False, pk__gt=uptime.repaid_up_to).order_by("pk")
    batch = list(running.values_list("pk", flat=True)[:GAMES_AT_A_TIME])
    # Another worker may have got further meanwhile.
    unchanged = Uptime.objects.filter(outage=uptime.outage, repaid_up_to=uptime.repaid_up_to)
    with transaction.atomic():
        _make_due(batch, uptime.outage)
        unchanged.update(repaid_up_to=batch[-1] if batch else None)
    return bool(batch)


def repay_first(games: Collection[Game]) -> None:
    """Make those of `games` that are owed time due now, ahead of their turn."""
    newest = downtime.newest_outage()
    for game_id in {game.pk for game in games if game.outage < newest}:
        _make_due([game_id], newest)


def _make_due(game_ids: list[int], outage: int) -> None:
    now = timezone.now()
    owed = Game.objects.filter(pk__in=game_ids, status=Status.RUNNING, outage__lt=outage)
    # One that is due already keeps its place in the queue.
    owed.exclude(wake_at__lte=now).update(wake_at=now)
