"""Whether a trial delays a live game: `python -m tools.benchmarks.trial`.

On a real server a card is laid again and again, with no trial and during one, in turns. It times the answer
to the move, and how long after the end of its guard a socket hears that the window has closed.
"""

import statistics
import tempfile
import time
from datetime import datetime
from pathlib import Path

from tests.support.site import Site, eventually
from tests.support.usual_positions import MAD, for_seats

ROUNDS, WINDOWS = 5, 20
CLOCK = {"guard": 0.3, "answer": 600, "turn": 600}


def one_window(site, player, game_id, socket):
    site.arrange(game_id, for_seats(MAD, 2))
    view = player.view(game_id)
    began = time.perf_counter()
    view = player.move(view, {"type": "play", "cards": ["red-5"]}).raise_for_status().json()
    answered = time.perf_counter() - began
    socket.until("view", check=lambda message: message["seq"] > view["seq"])
    return answered, time.time() - datetime.fromisoformat(view["guard_until"]).timestamp()


def measure(site):
    boss = site.player(is_staff=True, is_superuser=True)
    token, mad = "t" * 32, f"{site.url}/workshop/1"
    headers = {"Cookie": f"sessionid={boss.session}; csrftoken={token}", "X-CSRFToken": token}
    game_id = site.start_game(boss, site.player(), clock=CLOCK)["id"]
    socket = boss.socket(f"games/{game_id}/")

    def played():
        return site.http.get(f"{mad}/progress/", headers=headers).json()["status"]["played"]

    times = {"no trial": [], "during a trial": []}
    for _ in range(ROUNDS):
        times["no trial"] += [one_window(site, boss, game_id, socket) for _ in range(WINDOWS)]
        site.http.post(f"{mad}/trial/", headers=headers, data={"games": 1000, "seats": 10})
        before = eventually(played)
        times["during a trial"] += [one_window(site, boss, game_id, socket) for _ in range(WINDOWS)]
        assert played() > before, "The trial must have run throughout."
        site.http.post(f"{mad}/trial/", headers=headers, data={"cancel": ""})
        time.sleep(2)
    return times


def summary(seconds):
    figures = (statistics.median(seconds), statistics.quantiles(seconds, n=20)[-1])
    return " ".join(f"{each * 1000:6.0f} ms" for each in figures)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        server = Site(Path(folder)).start()
        try:
            results = measure(server)
        finally:
            server.stop()
    print(f"{'':15} {'move: median, 95th':>19} {'close: median, 95th':>19}")
    for name, pairs in results.items():
        print(f"{name:15}", *(summary(column) for column in zip(*pairs, strict=True)))
