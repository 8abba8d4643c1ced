"""Completing the forecasts that release 0.1 stored with its moves, which don't say whom they hit."""

from games.engine import Json, Seat


def with_hits(table: Json) -> Json:
    """Return the table with `hits` in each entry of its forecast."""
    if all("hits" in entry for entry in table.get("forecast", ())):
        return table
    present = [seat for seat in table["seats"] if seat not in table["out"] + table["resigned"]]
    return table | {"forecast": [entry | {"hits": _hits(entry, present)} for entry in table["forecast"]]}


def _hits(entry: Json, present: list[Seat]) -> list[Seat]:
    effect, seat, named = entry["effect"], entry["seat"], entry.get("seats", [])
    if effect in ("rotate", "steal", "end"):
        return [each for each in present if each not in (seat, *named)]
    if effect == "mix":
        return [each for each in named if each != seat]
    return [seat] if seat and effect != "take" and ("from" in entry or effect == "bound") else []
