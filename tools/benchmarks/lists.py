"""What each list and history costs, at the usual size and ten times it: `python -m tools.benchmarks.lists`.

Requests go through all middleware, but no network. `stocked_lists.py` has the sizes. A cost should grow no
faster than its answer. Arguments pick the rows whose names contain one of them.
"""

import re
import statistics
import sys
import time
from datetime import timedelta
from functools import partial

from tools.benchmarks.setups import in_this_process

SECONDS_A_ROW = 0.2
FEWEST_ROUNDS = 3
MOST_ROUNDS = 200
ROUTES = (
    *("games/", "games/running/", "me/games/", "me/games/?limit=1"),
    *(f"me/games/?only={part}&limit=1" for part in ("waiting", "ongoing", "finished")),
    *("me/waiting/", "me/invitations/", "me/opponents/", "me/mutes/", "me/blocks/", "leaderboards/mad/"),
    *("players/{name}/", "players/{name}/games/", "players/{name}/ratings/mad/", "variants/"),
    *("games/{id}/chat/", "games/{id}/record/"),
    *("games/{id}/events/", "games/{id}/events/?after={late}"),
    *("games/{id}/replay/", "games/{id}/replay/?after={late}"),
    *("games/{id}/positions/", "games/{id}/positions/?after={late}"),
)
PAGES = ("/", "/games/", "/games/open/", "/club/", "/club/best/mad/", "/club/blocked/", "/@{name}/")


def cost(answer, prepare=lambda: None):
    """The median CPU time of `answer` in ms, and the bytes that it returns. A first call only warms up."""
    times = []
    while len(times) <= FEWEST_ROUNDS or (sum(times[1:]) < SECONDS_A_ROW and len(times) <= MOST_ROUNDS):
        prepare()
        start = time.process_time()
        size = len(answer())
        times.append(time.process_time() - start)
    return 1000 * statistics.median(times[1:]), size


def fetch(client, path, status=200, **options):
    response = client.get(path, **options)
    assert response.status_code == status, f"{path} has answered {response.status_code}."
    return response.content


def requests(player, game):
    """Yields the name of each request, and a function that makes it."""
    from django.test import Client

    from accounts.models import ApiToken
    from games.community.privacy import export

    program = Client(headers={"Host": "127.0.0.1", "Authorization": f"Bearer {ApiToken.issue(player)}"})
    browser = Client(headers={"Host": "127.0.0.1"})
    browser.force_login(player)
    values = {"name": player.username, "id": game.pk, "late": game.seq - 100}
    for route in ROUTES:
        yield route, partial(fetch, program, f"/api/v1/{route.format(**values)}")
    known = {"If-None-Match": program.get("/api/v1/me/waiting/")["ETag"]}
    yield "me/waiting/, 304", partial(fetch, program, "/api/v1/me/waiting/", 304, headers=known)
    yield "me/export/", lambda: b"".join(export.document(player))
    for page in PAGES:
        yield f"page {page}", partial(fetch, browser, page.format(**values))
    for page in ("/", "/games/"):
        rows = re.findall(r'data-row="(.+?)"', browser.get(page).text)
        yield f"page {page}, one change", partial(fetch, browser, page, data={"known": " ".join(rows[1:])})


def socket_costs(player, query):
    """The work in the database's thread for the start of `/ws/v1/me/`, and for one changed deadline."""
    from django.test import RequestFactory

    from games.api.sockets.room import Batch
    from games.api.sockets.waiting import WaitingSocket

    socket, seat = WaitingSocket({}, None), player.seats.filter(deadline__isnull=False).first()
    socket.player, socket.request, socket.is_open = player, RequestFactory().get(f"/{query}"), True

    def news():
        return "".join(socket.catch_up(Batch(games=[seat.game_id])).texts).encode()

    def postpone():
        seat.deadline += timedelta(seconds=1)
        seat.save(update_fields=["deadline"])

    return {
        f"socket me/{query}, at first": cost(news, socket.group),
        f"socket me/{query}, one change": cost(news, postpone),
    }


def measure(times):
    """Each row's cost at so many times the usual size. It leaves the database as it was."""
    from django.db import transaction
    from django.test import override_settings

    from tools.benchmarks.stocked_lists import stock

    with transaction.atomic(), override_settings(REQUESTS_PER_SECOND=100_000):
        player, game = stock(times)
        costs = {name: cost(answer) for name, answer in requests(player, game) if is_wanted(name)}
        for query in ("", "?changes=true") if is_wanted("socket") else ():
            costs |= socket_costs(player, query)
        transaction.set_rollback(True)
    return costs


def is_wanted(name):
    return any(part in name for part in sys.argv[1:] or [""])


def main():
    usual, tenfold = measure(1), measure(10)
    print(
        "| List | CPU ms | at ten times | ratio | Bytes | at ten times | ratio |", "|---" * 7 + "|", sep="\n"
    )
    for name, (ms, size) in usual.items():
        more_ms, more_size = tenfold[name]
        times = f"{ms:.2f} | {more_ms:.2f} | {more_ms / ms:.1f}"
        print(f"| {name} | {times} | {size} | {more_size} | {more_size / size if size else 1:.1f} |")


if __name__ == "__main__":
    with in_this_process():
        main()
