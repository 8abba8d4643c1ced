"""The commands as an admin types them, beside real servers."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from random import Random

import pytest
from django.core.management import CommandError

from games import bots
from games.formats.records.record import read
from games.formats.records.verify import verify
from tests.operations.backups.conftest import run
from tests.support.site import Player, Site, manage

CLOCK = {"guard": 0, "turn": 600}


def make_a_move(players, game, dice):
    """Returns the view after it, or the last one."""
    view = players[0].view(game)
    if view["status"] == "finished":
        return view
    player = players["AB".index(view["waiting_for"][0]["seat"])]
    view = view if player is players[0] else player.view(game)
    return player.move(view, bots.decide(view, dice)).raise_for_status().json()


def test_a_backup_made_during_play_goes_on_in_another_folder(at, tmp_path):
    dice, file = Random(0), tmp_path / "site.zip"
    (tmp_path / "new").mkdir()
    with ExitStack() as stack:
        old = Site(tmp_path).start()
        stack.callback(old.kill)
        players = [old.player("ada"), old.player("ben")]
        games = [old.start_game(*players, variant="shithead", clock=CLOCK)["id"]]
        acknowledged = make_a_move(players, games[0], dice)["seq"]
        with ThreadPoolExecutor() as pool:
            backup = pool.submit(manage, old.data_dir, "backup", file)
            while not backup.done():
                if make_a_move(players, games[-1], dice)["status"] == "finished":
                    games.append(old.start_game(*players, variant="shithead", clock=CLOCK)["id"])
                time.sleep(0.1)
        assert backup.result().returncode == 0, backup.result().stderr
        with at(old.data_dir), pytest.raises(CommandError, match="`serve` or another"):
            run("restore", file, "--replace")
        happened = {game: players[0].events(game) for game in games}
        push_key = (old.data_dir / "push-key").read_text()
        old.kill()

        new = Site(tmp_path / "new")
        restore = manage(new.data_dir, "restore", file)
        assert restore.returncode == 0, restore.stderr
        stack.callback(new.start().kill)
        ada, _ben = players = [Player(new, each.name, each.token, each.session) for each in players]
        page = new.http.get(f"{new.url}/preferences/", headers={"Cookie": f"sessionid={ada.session}"})
        assert page.status_code == 200
        assert (new.data_dir / "push-key").read_text() == push_key
        assert ada.view(games[0])["seq"] > acknowledged
        for game in (each["id"] for each in ada.get("me/games/").json()["games"]):
            events = ada.events(game)
            assert events == happened[game][: len(events)]
            if [make_a_move(players, game, dice) for _ in range(6)][-1]["status"] != "finished":
                ada.post(f"games/{game}/resign/").raise_for_status()
            assert not verify(read(ada.get(f"games/{game}/record/").content)).fault
        assert " ERROR " not in old.output() + new.output()
