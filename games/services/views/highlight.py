"""A finished game's wildest moment. Each process reads a game's moves for it only once."""

from collections.abc import Iterator
from typing import Annotated, Literal

from django.conf import settings
from django.core.cache.backends.locmem import LocMemCache
from msgspec import Struct

from games.engine import shapes
from games.engine.shapes import Card, Seat, doc
from games.formats.by_game import BY_GAME
from games.formats.records.highlights import Moment, Told
from games.models import Game, path_of
from games.services import packs
from games.services.views import history
from games.text import summary as sentences
from madsite.runtime import priority

MOST_MOVES = 10_000
"""Of a longer game, only the last are read."""

cache = LocMemCache("highlights", {"TIMEOUT": None, "OPTIONS": {"MAX_ENTRIES": 2000}})


class HighlightCard(Struct):
    card: Card
    seat: Annotated[Seat | None, doc("Who laid it. Null in a pile.")]
    verb: shapes.Laying | None


class Highlight(Struct):
    """MAD's wildest chain, or the biggest pile that was picked up or burnt in Shithead."""

    kind: Literal["chain", "picked_up", "burned"]
    seq: Annotated[int, doc("The move of the chain's first card, or the last at which the pile lay there.")]
    url: Annotated[str, doc("The replay's page at that move.")]
    cards: Annotated[list[HighlightCard], doc("From bottom to top.")]
    seat: Annotated[Seat | None, doc("Who picked the pile up or burnt it.")]
    took: Annotated[dict[Seat, int], doc("How many cards the chain made each seat draw or take.")]
    skips: Annotated[dict[Seat, int], doc("How many turns it made each seat miss.")]
    text: str


def highlight(game: Game, reader: sentences.Reader) -> Highlight | None:
    """Return the wildest moment of a finished game, if it had one."""
    moment: Moment | None = cache.get_or_set(f"{game.pk}:{game.secret_hash}", lambda: _find(game))
    if not moment:
        return None
    names, you = history.names_at(game, reader.names, moment.seq), history.sight(game, reader.you, moment.seq)
    reader = sentences.Reader(names, you)
    took, skips = dict(+moment.took), dict(+moment.skips)
    if moment.seat:
        text = reader.pile(moment.seat, len(moment.cards), burnt=moment.kind == "burned")
    else:
        text = reader.chain(len(moment.cards), took, skips)
    return Highlight(
        kind=moment.kind,
        seq=moment.seq,
        url=f"{settings.SITE_URL}{path_of('replay', game.pk)}?move={moment.seq}&seat=all",
        cards=[HighlightCard(each.card, each.seat, each.verb) for each in moment.cards],
        seat=moment.seat,
        took=took,
        skips=skips,
        text=text,
    )


def _find(game: Game) -> Moment | None:
    return BY_GAME[game.snapshot["variant"]["game"]].wildest(_events(game))


def _events(game: Game) -> Iterator[Told]:
    """Yield the public events, with one pack's worth in memory at a time."""
    step = packs.MOVES_A_PACK
    for after in range(max(0, game.seq - MOST_MOVES) // step * step, game.seq, step):
        priority.give_way()
        for seq, events in packs.events(game, after, after + step):
            yield from ((seq, event["type"], event.get("public", {})) for event in events)
