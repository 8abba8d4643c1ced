"""Unfinished rated games get playable clocks, and finished ones the places by which they were rated."""

from typing import Any

from django.apps.registry import Apps
from django.db import migrations
from django.db.models import F

HOUR, DAY = 3600, 86400
RANGES = {
    "live": {"guard": (1, 60), "answer": (3, HOUR), "turn": (10, HOUR)},
    "correspondence": {"guard": (1, 600), "answer": (HOUR, 14 * DAY), "turn": (DAY, 14 * DAY)},
}


def mend_clocks(apps: Apps, schema_editor: object) -> None:
    for game in apps.get_model("games", "Game").objects.filter(rated=True, status="open"):
        ranges = RANGES[game.pace].items()
        game.clock = {name: min(max(game.clock[name], least), most) for name, (least, most) in ranges}
        game.save(update_fields=["clock"])
    for game in apps.get_model("games", "Game").objects.filter(rated=True, status="running"):
        game.clock = _long_enough(game.clock, game.pace)
        game.home_clock = game.home_clock and _long_enough(game.home_clock, "correspondence")
        game.revision += 1
        game.save(update_fields=["clock", "home_clock", "revision"])


def _long_enough(clock: dict[str, float], pace: str) -> dict[str, float]:
    """Nobody loses time that they have counted on."""
    return clock | {name: max(clock[name], RANGES[pace][name][0]) for name in ("answer", "turn")}


def mend_places(apps: Apps, schema_editor: object) -> None:
    games = apps.get_model("games", "Game").objects.filter(rated=True, status="finished")
    for game_id in list(games.filter(seats__held_by_computer=True).values_list("pk", flat=True).distinct()):
        game = games.get(pk=game_id)
        _carry_loss(apps, game, -1)
        game.result = _as_rated(game.result, list(game.seats.all()), game.snapshot["state"]["resigned"])
        _carry_loss(apps, game, +1)
        game.revision += 1
        game.save(update_fields=["result", "revision"])


def _carry_loss(apps: Apps, game: Any, change: int) -> None:
    """Add the game's loss to the later games of its series, or take it from them."""
    if game.series_id and game.result["winner"]:
        loser = game.seats.filter(letter=game.result["loser"], user__isnull=False).values("user")
        later = apps.get_model("games", "Seat").objects.filter(
            game__series=game.series_id, game__number__gt=game.number, user__in=loser
        )
        later.filter(earlier_losses__gte=-change).update(earlier_losses=F("earlier_losses") + change)


def _as_rated(result: dict[str, Any], seats: list[Any], resigned: list[str]) -> dict[str, Any]:
    if not result["winner"]:
        rated = {seat.letter for seat in seats if seat.rating_after is not None}
        return result | {"places": sorted(result["places"], key=rated.__contains__)}
    left = {*resigned, *(seat.letter for seat in seats if seat.held_by_computer)}
    order = sorted(result["places"], key=left.__contains__)
    if order[0] in left:
        # All had left, and each was rated as the last.
        return result | {"ending": "abandoned", "winner": None}
    return result | {"places": order, "winner": order[0], "loser": order[-1]}


class Migration(migrations.Migration):
    dependencies = [("games", "0016_groups")]
    operations = [
        migrations.RunPython(mend_clocks, migrations.RunPython.noop),
        migrations.RunPython(mend_places, migrations.RunPython.noop),
    ]
