"""What came of a case, and where that differs from what it expects."""

import msgspec

from games.engine import AnyTable, Event, Json
from games.formats.by_game import BY_GAME
from games.formats.cases.format import Expectation

_IN_ORDER = ("pile", "out")


def outcome(table: AnyTable, events: list[Event]) -> Json:
    """Return all that a case can expect of the table, but the forecast."""
    state, waiting, result = table.state, table.waiting(), table.result
    on_turn = waiting is not None and waiting.kind == "turn"
    hands = {seat: table.view(seat)["hand"] for seat in state.seats}
    own = BY_GAME[table.variant.game].outcome(table, events)
    pile = own["pile"]
    return {
        "turn": waiting.seats[0] if waiting and on_turn else "",
        "asked": list(waiting.seats) if waiting and not on_turn else [],
        "hands": hands,
        "sizes": {seat: len(hand) for seat, hand in hands.items()},
        "pile": pile,
        "top": pile[-1] if pile else "",
        "over": result is not None,
        "winner": result.winner if result else "",
        "loser": (result.loser or "") if result else "",
        "out": list(state.out),
        **own,
    }


def in_brief(forecast: list[Json]) -> str:
    """Write a forecast as a case expects it: `draw B 3, give C 2 from=A`."""

    def words(entry: Json) -> list[object]:
        plain = [entry["effect"], entry["seat"], *entry.get("seats", ())]
        plain += [entry.get(key) for key in ("amount", "value", "colour")]
        return plain + [f"{key}={entry[key]}" for key in _keys_written_out(entry)]

    happening = [entry for entry in forecast if entry["effect"] != "cancelled"]
    return ", ".join(" ".join(str(word) for word in words(entry) if word) for entry in happening)


def _keys_written_out(entry: Json) -> list[str]:
    keys = ("from", "picker") if entry["effect"] in ("give", "swap", "look") else ("picker",)
    return [key for key in keys if entry.get(key)]


def differences(expect: Expectation, actual: Json) -> list[str]:
    """Return a line for each expectation that the outcome doesn't meet."""
    found = []
    for key, wanted in msgspec.to_builtins(expect).items():
        if key not in actual:
            found.append(f"{key}: this game has no such outcome")
        elif isinstance(wanted, dict):
            for seat, each in wanted.items():
                found += _compare(f"{key} of {seat}", each, actual[key].get(seat), in_order=False)
        else:
            found += _compare(key, wanted, actual[key], in_order=key in _IN_ORDER)
    return found


def _compare(label: str, wanted: object, actual: object, *, in_order: bool) -> list[str]:
    if isinstance(actual, list) and isinstance(wanted, str):
        same = wanted.split() == actual if in_order else sorted(wanted.split()) == sorted(actual)
        actual = " ".join(actual)
    else:
        same = wanted == actual
    return [] if same else [f"{label}: expected {wanted!r}, got {actual!r}"]
