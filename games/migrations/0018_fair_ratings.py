"""Open rated tables get playable clocks, and finished rated games the places by which they were rated."""

from typing import Any

from django.apps.registry import Apps
from django.db import migrations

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


def mend_places(apps: Apps, schema_editor: object) -> None:
    games = apps.get_model("games", "Game").objects.filter(rated=True, status="finished")
    for game_id in list(games.filter(seats__held_by_computer=True).values_list("pk", flat=True).distinct()):
        game = games.get(pk=game_id)
        game.result = _as_rated(game.result, list(game.seats.all()), game.snapshot["state"]["resigned"])
        game.revision += 1
        game.save(update_fields=["result", "revision"])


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
    dependencies = [("games", "0017_void_games")]
    operations = [
        migrations.RunPython(mend_clocks, migrations.RunPython.noop),
        migrations.RunPython(mend_places, migrations.RunPython.noop),
    ]
