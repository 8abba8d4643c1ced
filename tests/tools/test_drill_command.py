"""One short drill against a real server, and what the command says when something is wrong."""

import asyncio

import pytest

from tests.support.site import Site
from tools.drills import __main__ as command
from tools.drills import checks, kills
from tools.drills.database import Database
from tools.drills.run import add_variants_and_players, run_drill
from tools.rig.cluster import OneProcess


def test_a_killed_server_loses_nothing_and_a_deleted_move_is_found(tmp_path):
    Site(tmp_path).prepare_data_dir()
    with OneProcess(tmp_path) as cluster:
        _measured, ledger = asyncio.run(
            run_drill(kills.serve, cluster, add_variants_and_players(cluster), tables=3)
        )
    assert any(attempt.unanswered and attempt.answers for attempt in ledger.attempts)

    database, made = (
        Database(cluster.environment),
        next(each for each in ledger.attempts if each.acknowledged),
    )
    database.ask("DELETE FROM games_move WHERE idempotency_key = %s", made.key)
    ledger.games[made.game] = database.game(made.game)
    assert any("was acknowledged, and is lost" in fault for fault in checks.each_move_counts_once(ledger))


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["webb"], "there is no drill webb. Choose from: serve,"),
        (["--tables", "2"], "--tables takes 3 to 24"),
    ],
)
def test_bad_arguments_are_named(arguments, words, capsys):
    with pytest.raises(SystemExit):
        command.main(arguments)
    assert words in capsys.readouterr().err
