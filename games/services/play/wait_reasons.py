"""Why a game waits for a seat. It follows from what an onlooker sees, so it gives no card away.

Every save copies it into `Seat.wait_reason`. Read it there, unless the table is at hand.
"""

from games.engine import Json, Seat
from games.models import WaitReason


def wait_reason(public_table: Json, seat: Seat) -> WaitReason:
    """Return the reason for a seat that is awaited."""
    if public_table["phase"] == "turn":
        return WaitReason.TURN
    if public_table["phase"] != "window":
        return WaitReason.QUESTION
    is_hit = any(attacks(entry, seat) for entry in public_table.get("forecast", ()))
    return WaitReason.ATTACKED if is_hit else WaitReason.WINDOW


def attacks(entry: Json, seat: Seat) -> bool:
    """Whether a forecast's entry attacks the seat. To be asked for an X-Mal's number is no attack."""
    return entry["effect"] != "bound" and seat in entry["hits"]
