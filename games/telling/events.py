from collections.abc import Mapping

from games.engine import Json


def tell_event(game: str, event: Json, names: Mapping[str, str]) -> str:
    return f"{names.get(event.get('seat', ''), '')} {event['type']}"
