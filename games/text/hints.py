"""What a seat's cards can do now. All of it follows from that seat's own cards and from what is public."""

from django.utils.translation import gettext
from django.utils.translation import gettext_noop as _

from games.engine import AnyTable, Json, Seat
from games.text.refusals import refusal_text
from games.text.shithead import next_seat, to_beat_text
from games.text.table import table_with_texts
from games.text.words import Names, say, word


def hints(table: AnyTable, seat: Seat, names: Names) -> Json:
    """By card that the seat holds: whether it can be laid now, and if not, why."""
    return {
        card: {
            "playable": obstacle is None,
            "code": obstacle and obstacle.code,
            "text": refusal_text(obstacle, names) if obstacle else "",
        }
        for card, obstacle in table.obstacles(seat).items()
    }


def preview(table: AnyTable, seat: Seat, move: object, names: Names) -> Json:
    """What a move that lays cards would do if nobody answered. Raises the move's `Refusal`."""
    after, events = table.preview(seat, move)
    after = table_with_texts(after, names)
    if after["game"] == "mad":
        sentences = _in_mad(after, seat)
    else:
        sentences = _in_shithead(after, seat, {event["type"] for event in events}, names)
    return {"text": " ".join(sentences), "forecast": after.get("forecast", [])}


def _in_mad(after: Json, seat: Seat) -> list[str]:
    effects = {entry["effect"] for entry in after["forecast"]}
    sentences = [f"{entry['text']}." for entry in after["forecast"]]
    if after["colour"] and not effects & {"end", "late_wish", "freed", "wanted"}:
        sentence = (
            _("The next card must be %(colour)s.")
            if after["number"] is None
            else _("The next card must be %(colour)s or a %(number)d.")
        )
        sentences.append(say(sentence, colour=word(after["colour"]), number=after["number"]))
    if not after["seats"][seat]["cards"]:
        sentences.append(gettext("It is your last card."))
    return sentences


def _in_shithead(after: Json, seat: Seat, happened: set[str], names: Names) -> list[str]:
    sentences = [gettext("The pile burns.")] if "burned" in happened else []
    if "went_out" in happened:
        sentences.append(gettext("You are out."))
    if after["phase"] == "over":
        return sentences
    if "turned" in happened:
        sentences.append(gettext("The direction of play turns round."))
    return [
        *sentences,
        gettext("You play again.") if next_seat(after) == seat else f"{to_beat_text(after, names)}.",
    ]
