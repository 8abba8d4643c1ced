"""How a card may be laid, as found by trying it on the engine."""

from dataclasses import dataclass

from django.utils.translation import gettext_noop as _
from msgspec.structs import replace

from games.engine import WEEKDAYS, Variant
from games.engine.moves import CardId
from games.formats.cases.position import set_up
from games.formats.cases.trying import filled, offers_with
from games.learn.rulebook.examples import Example, face_of
from games.learn.rulebook.pairs import Pair, plain_case, role_if_laid
from games.text.mad.kinds import kind_of
from games.text.words import listed, say, word

_OPENS_THE_COLOUR = "wuell-einer"


@dataclass(frozen=True)
class OnTurn:
    days: tuple[str, ...]
    """Empty if the card is never played."""
    acts: bool
    """It can be more than a wish."""
    may_be_plain: bool
    keys: frozenset[str]


def on_turn(variant: Variant, card: CardId) -> OnTurn:
    """Finds how the card can be played where it fits best: on its own like, and as a last card."""
    tables = {day: set_up(replace(plain_case(variant), pile=card, weekday=day), variant) for day in WEEKDAYS}
    by_day = {
        day: [offer for offer in offers_with(table, "A", [card], last=True) if offer.move["type"] == "play"]
        for day, table in tables.items()
    }
    days = tuple(day for day in WEEKDAYS if by_day[day])
    offers = by_day[days[0]] if days else []
    own = [offer for offer in offers if "as" not in offer.move]
    roles = (role_if_laid(tables[days[0]], "A", filled(offer, "A") | {"last": "yes"}) for offer in own)
    return OnTurn(
        days=days,
        acts=own != offers or any(role != "wish" for role in roles),
        may_be_plain=any("plain" in offer.move for offer in own),
        keys=frozenset(key for offer in own for key in offer.fields) | ({"as"} if own != offers else set()),
    )


def laying_texts(
    variant: Variant, kind: str, turn: OnTurn, as_upper: list[Pair], examples: list[Example]
) -> list[str]:
    """Say when the card may be laid. Examples have positions that pairs don't, such as two seats."""
    if "as" in turn.keys:
        return [say(_("Just as the card that it stands for, or on your turn as a plain wish."))]
    entries = (entry for example in examples for entry in example.verdict.entries)
    laid = (entry for entry in entries if kind_of(variant, face_of(entry)) == kind and not entry.refusal)
    verbs = {entry.line.move["type"] for entry in laid if entry.line and entry.line.move}
    verbs |= {pair.verb for pair in as_upper if pair.beneath != _OPENS_THE_COLOUR}
    if not turn.days:
        texts = [say(_("Never on your turn."))]
    elif turn.days != WEEKDAYS:
        texts = [say(_("On your turn, if it is %(days)s."), days=listed(map(word, turn.days)))]
    elif not turn.acts:
        texts = [say(_("On your turn, as a wish."))]
    elif turn.may_be_plain:
        texts = [say(_("On your turn, with its action or as a plain wish."))]
    else:
        texts = [say(_("On your turn."))]
    if "blitz" in verbs:
        texts.append(say(_("As a blitz, out of turn.")))
    elif any(pair.verb == "blitz" for pair in as_upper):
        texts.append(say(_("As a blitz only on Wüll einer.")))
    if "defend" in verbs:
        texts.append(say(_("As a defence, when the top card hits you.")))
    return texts
