"""Games whose stored state can't be read."""

import time

from tools.drills.clients import HttpClient, SocketClient, Unanswered
from tools.drills.ledger import Failed
from tools.drills.load import Seating
from tools.drills.run import until

GARBAGE = {"snapshot": {"format": 1, "state": "garbage"}, "timers": {"deadlines": "garbage"}}
LISTS = ("games/running/", "me/waiting/", "me/games/")


async def corrupt(run):
    """one game's snapshot and another's timers are overwritten, and later put back"""
    database, idle = run.database, await run.open_idle_game()
    victims = {}
    for column in GARBAGE:
        clients, _playing = await run.load.deal(Seating("short-shithead", (SocketClient, HttpClient), 1))
        victims[column] = clients[0]
    await until(lambda: all(client.receipt.view for client in victims.values()), "A game hadn't started")
    games = {column: client.game_id for column, client in victims.items()}
    run.note_hit(await run.moves_in_flight())
    sound = {column: database.swap(game_id, column, GARBAGE[column]) for column, game_id in games.items()}

    database.make_due(*games.values(), idle)
    await run.swept(idle)
    swept = time.monotonic() - run.hit.time
    await until(
        lambda: all(f"Game {game_id} can't go on." in run.logged() for game_id in games.values()),
        "The log didn't name each broken game",
    )
    await run.play_on()
    for client in victims.values():
        await _read_lists(client.account)
    moves = run.moves_between(run.hit.time, time.monotonic())
    if dropped := [each for each in run.ledger.receipts if each.drops and each.game not in games.values()]:
        raise Failed(f"Game {dropped[0].game} is sound, but {dropped[0].name} was dropped.")

    for column, game_id in games.items():
        database.swap(game_id, column, sound[column])
    database.make_due(*games.values())
    return f"the sweep got past both in {swept:.1f} s; {len(moves)} moves at other tables meanwhile"


async def _read_lists(account):
    for path in LISTS:
        try:
            await account.get(path)
        except Unanswered as error:
            raise Failed(f"One broken game breaks a list. {error}") from error
