"""The example clients, as programs of their own against a real server."""

import ast
import os
import queue
import re
import socket
import sqlite3
import subprocess
import sys
import threading
import time
from contextlib import closing

import pytest

from tests.support.site import PATIENCE, ROOT, eventually
from tests.support.usual_positions import MAD, for_seats

EXAMPLES = ROOT / "examples"
UNHURRIED = {"guard": 0, "answer": 600, "turn": 600}


class Program:
    def __init__(self, name, site, token, *arguments):
        self.process = subprocess.Popen(
            [sys.executable, "-I", EXAMPLES / name, site.url, *arguments],
            env=os.environ | {"MADSITE_TOKEN": token, "no_proxy": "127.0.0.1"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        self.screen, self._lines = "", queue.Queue()
        threading.Thread(target=lambda: [*map(self._lines.put, self.process.stdout)], daemon=True).start()

    def type(self, line):
        print(line, file=self.process.stdin, flush=True)

    def until(self, pattern):
        """The match in the next line that has one."""
        while True:
            try:
                line = self._lines.get(timeout=PATIENCE)
            except queue.Empty:
                pytest.fail(f"No {pattern!r} after:\n{self.screen[-3000:]}")
            self.screen += line
            if found := re.search(pattern, line):
                return found

    def stop(self):
        self.process.kill()
        self.process.wait()


@pytest.fixture
def run(site):
    programs = []

    def start(name, token, *arguments):
        programs.append(Program(name, site, token, *arguments))
        return programs[-1]

    yield start
    for program in programs:
        program.stop()


@pytest.mark.parametrize(
    ("name", "libraries"),
    [("bot.py", set()), ("terminal.py", {"websockets"}), ("bridge.py", {"standardwebhooks"})],
)
def test_what_an_example_imports(name, libraries):
    nodes = list(ast.walk(ast.parse((EXAMPLES / name).read_text())))
    modules = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    modules += [node.module for node in nodes if isinstance(node, ast.ImportFrom)]
    assert {module.partition(".")[0] for module in modules} - sys.stdlib_module_names == libraries


def test_the_bridge_passes_on_what_is_signed_and_refuses_the_rest(site, run):
    ada, ben = site.player(), site.player()
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = str(free.getsockname()[1])
    address = f"http://127.0.0.1:{port}/mad"
    bridge = run("bridge.py", ben.make_token("notices")[0], address, port)
    bridge.until(f"test for {ben.name}: This is a test")
    game = site.start_game(ada, ben, clock=UNHURRIED)["id"]
    ada.post(f"games/{game}/resign/").raise_for_status()
    bridge.until(rf"game\.over for {ben.name}: The game is over.* {site.url}/games/{game}/")
    forged = {
        "webhook-id": "msg_1",
        "webhook-timestamp": str(int(time.time())),
        "webhook-signature": "v1,AAAA",
    }
    assert site.http.post(address, headers=forged, json={"type": "test"}).status_code == 401


def test_the_bot_has_under_80_lines():
    assert len((EXAMPLES / "bot.py").read_text().splitlines()) < 80


def test_the_bot_finishes_every_game_across_a_restart(site, run):
    robot, ada = site.player(), site.player()
    games = [
        site.start_game(robot, bots=1, variant=name, clock=UNHURRIED)["id"] for name in ("mad", "shithead")
    ]
    # Random play can take any number of moves, so the rules' own limit cuts it short.
    site.arrange(games[0], for_seats(MAD, 2) | {"options": {"max_turns": 12}})
    first = run("bot.py", robot.token)
    eventually(lambda: all(robot.view(game)["last_move"] for game in games))
    first.stop()
    ending = {"hands": {"A": "9"}, "up": {"A": "10"}, "down": {"A": "5", "B": "3 5 6"}}
    site.arrange(games[1], ending | {"options": {"max_turns": 12}})
    invited = ada.post("games/", {"variant": "shithead", "seats": 2, "private": True}).json()["id"]
    ada.post(f"games/{invited}/invitations/", {"name": robot.name}).raise_for_status()
    held = site.start_game(ada, robot, variant="shithead", clock=UNHURRIED)["id"]
    with closing(sqlite3.connect(site.data_dir / "madsite.sqlite3", timeout=PATIENCE)) as database, database:
        database.execute(
            "UPDATE games_seat SET held_by_computer = 1 WHERE game_id = ? AND letter = 'B'", [held]
        )

    run("bot.py", robot.token)
    eventually(lambda: any(event["type"] == "returned" for event in ada.events(held)))
    eventually(lambda: all(robot.view(game)["result"] for game in games), seconds=4 * PATIENCE)
    eventually(lambda: {"type": "chose", "seat": "B"}.items() <= (ada.events(invited) or [{}])[-1].items())
    assert not any(event["type"] == "timed_out" for game in games for event in robot.events(game))


@pytest.mark.parametrize("name", ["bot.py", "terminal.py"])
def test_a_wrong_token_ends_it_with_the_reason(run, name):
    program = run(name, "wrong")
    program.until("token isn't valid")
    assert program.process.wait(PATIENCE) == 1


def test_a_person_plays_in_the_terminal(site, run):
    ada, ben = site.player(), site.player()
    table = ben.post("games/", {"variant": "mad", "seats": 2, "private": True, "clock": UNHURRIED}).json()
    terminal = run("terminal.py", ada.token)
    terminal.type("new shithead 3 1")
    terminal.until("Invite link: http")
    terminal.type("start")
    terminal.until("Your move")
    terminal.type("1")
    terminal.until(r"cards\? Type 3 of")
    terminal.type("1 2 4")
    terminal.until("It takes anything")
    terminal.until(rf"{ada.name}: cards \d+, up ")
    for line in ("resign", "back", "list"):
        terminal.type(line)
    terminal.until("Shithead, finished")

    terminal.type(f"join {table['invite']}")
    terminal.until("Your hand")
    hands = {"A": "red-1 red-2", "B": "wollig blue-5"}
    site.arrange(table["id"], for_seats(MAD, 2, hands=hands, turn="B", stock="red-3 red-4 red-5 red-6"))
    terminal.until("Your hand: (wollig blue-5|blue-5 wollig)$")
    wollig = terminal.until(r"\[(\d+)\] play wollig")[1]
    terminal.type("99")
    terminal.until("Nothing was sent")
    terminal.type("say Here it comes")
    terminal.until(f"<{ada.name}> Here it comes")
    terminal.type(wollig)
    for _ in range(2):
        choice = terminal.until(rf"\[(\d+)\] ({ben.name}|blue)\b")[1]
        terminal.type(choice)
    terminal.until(f"If nobody answers: {ben.name} draws")

    def ben_gives_way():
        view = ben.view(table["id"])
        if "A" in view["table"]["asked"]:
            moves = {offer["move"]["type"]: offer["move"] for offer in view["offers"]}
            ben.move(view, moves.get("pass") or moves["draw"])
        return view

    eventually(lambda: {"phase": "turn", "asked": ["B"]}.items() <= ben_gives_way()["table"].items())
    terminal.type(terminal.until(r"\[(\d+)\] play blue-5")[1])
    eventually(lambda: ben_gives_way()["result"])
    terminal.until(f"Places: {ada.name}, {ben.name}")
    terminal.type("quit")
    assert terminal.process.wait(PATIENCE) == 0


def test_a_person_comes_late_and_pauses_in_the_terminal(site, run):
    ada, ben = site.player(), site.player()
    game = site.start_game(ada, bots=1, variant="mad", clock=UNHURRIED)["id"]
    site.arrange(game, for_seats(MAD, 2))
    terminal = run("terminal.py", ben.token)
    terminal.type(f"take {ada.view(game)['late_invite']}")
    terminal.until("Your hand: .*verteidiger")
    ada.request("PUT", f"games/{game}/pause/").raise_for_status()
    terminal.until(f"In favour of a pause: {ada.name}")
    terminal.type("pause")
    terminal.until("Paused. Ready to go on: none")
    terminal.type("ready")
    terminal.until(f"Ready to go on: {ben.name}")


def test_the_terminal_logs_in_by_device_code_and_out_when_it_quits(site, run):
    ada, ben = site.player(), site.player()
    allowed, denied = run("terminal.py", ""), run("terminal.py", "")
    ada.submit("/device/", code=allowed.until(r"type (\S+) at")[1], allow="")
    ben.submit("/device/", code=denied.until(r"type (\S+) at")[1], deny="")
    allowed.until(f"Hello, {ada.name}")
    allowed.type("new shithead 2 1")
    allowed.until("Your hand")
    assert [each["scopes"] for each in ada.get("me/consents/").json()["consents"]] == [["play"]]
    allowed.type("quit")
    denied.until("You have said no")
    assert (allowed.process.wait(PATIENCE), denied.process.wait(PATIENCE)) == (0, 1)
    assert ada.get("me/consents/").json()["consents"] == []
