"""The example of a pub Shithead, and positions in it."""

from pathlib import Path

import games
from games.formats import variant_files
from games.formats.cases.format import as_case
from games.formats.cases.position import set_up

PUB = variant_files.read((Path(games.__file__).parent / "workshop/examples/shithead-pub.toml").read_bytes())[
    0
]


def pub(hands, **more):
    return set_up(as_case({"variant": PUB.name, "seats": " ".join(hands), "hands": hands} | more), PUB)
