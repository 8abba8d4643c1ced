"""Replays of whole games, against what the engine showed at the time."""

from random import Random

import msgspec
import pytest

from games.formats.records.replay import Replay
from games.models import Game
from games.services import packs
from games.services.views import checkpoints, replays
from tests.formats.records.test_replay import comparable
from tests.support.local import ok, start_game
from tests.support.whole_games import play_out
from tests.upgrades.players import shown

PAGE = 10


@pytest.fixture(autouse=True)
def _small_pages(monkeypatch):
    monkeypatch.setattr(replays, "MOST_MOVES", PAGE)
    monkeypatch.setattr(checkpoints, "EVERY", PAGE)
    monkeypatch.setattr(packs, "MOVES_A_PACK", 16)


def as_replayed(views, seat):
    """A position has nothing that a seat saw only in passing."""
    public = msgspec.to_builtins(views[None]["table"])
    return views[seat]["hand"], comparable(public | {"you": seat})


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("pace", ["live", "correspondence"])
@pytest.mark.parametrize("variant", ["mad", "shithead"])
def test_any_page_shows_what_the_engine_showed(people, variant, pace, seed):
    dice, players = Random(seed), people[: 2 + seed]
    game = start_game(players, variant=variant, pace=pace, clock={"guard": 0})
    views = play_out(players, game, seed)
    for _ in ("rows", "packs"):
        afters = list(range(0, len(views), PAGE - 3))
        for after in dice.sample(afters, len(afters)):
            seqs = list(range(after + 1, min(after + PAGE, len(views)) + 1))
            seat = dice.choice(list(views[1]))
            moves = shown(people[0], f"games/{game}/positions/?seat={seat or 'public'}&after={after}")[
                "moves"
            ]
            positions = [(move["hand"], comparable(move["table"])) for move in moves]
            assert positions == [as_replayed(views[seq], seat) for seq in seqs]

            missed = shown(people[0], f"games/{game}/replay/?after={after}")
            tables = [views[seq][None]["table"] if seq and pace != "live" else None for seq in (after, *seqs)]
            assert [missed["start"], *(move["table"] for move in missed["moves"])] == tables
        packs.pack(Game.objects.get(pk=game))
        checkpoints.cache.clear()


def test_a_late_page_follows_no_more_moves_than_an_early_one(people, monkeypatch):
    game = start_game(people, variant="mad", clock={"guard": 0})
    last = max(play_out(people, game, seed=1))
    assert last > 5 * PAGE
    followed, follow = [], Replay.follow
    monkeypatch.setattr(Replay, "follow", lambda replay, events: followed.append(1) or follow(replay, events))

    def cost(player, after):
        followed.clear()
        ok(player.get(f"games/{game}/positions/?after={after}"))
        return len(followed)

    assert max(cost(people[0], after) for after in range(0, last, PAGE)) == PAGE
    assert max(cost(people[1], after) for after in range(last, 0, -3)) < 2 * PAGE


def test_a_checkpoint_shows_a_reader_nothing_of_the_one_before(people):
    ada, ben, _, onlooker = people
    game = start_game([ada, ben], variant="mad", clock={"guard": 0})
    play_out(people, game, seed=1)
    path = f"games/{game}/positions/?seat=public&after={PAGE}"
    alone = ok(onlooker.get(path))
    checkpoints.cache.clear()
    ok(ben.get(f"games/{game}/positions/?seat=all"))
    assert ok(onlooker.get(path)) == alone
