import socket
import threading

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.db.migrations.recorder import MigrationRecorder

from games import tasks
from games.community.notices.models import Notice
from games.models import Game
from games.services.play import waking
from madsite.operations import health, monitoring
from tests.support.local import start_shithead


def readiness(client):
    response = client.get("/readyz")
    assert "no-store" in response["Cache-Control"]
    assert not response.cookies
    failing = [name for name, passed in response.json()["checks"].items() if not passed]
    return response.status_code, response.json()["status"], failing


def test_being_alive_needs_no_database(client):
    assert client.get("/healthz").json() == {"status": "ok"}


def test_a_site_whose_sweep_has_stopped_is_degraded_though_people_play(client, people, time):
    assert readiness(client) == (200, "degraded", ["sweep"])
    tasks.sweep.apply()
    assert readiness(client) == (200, "ok", [])
    time.skip(health.SWEPT_LATELY_SECONDS)
    start_shithead(people[:2])
    assert readiness(client) == (200, "degraded", ["sweep"])


def test_only_a_missing_migration_makes_a_process_unready(client, db, monkeypatch):
    tasks.sweep.apply()
    applied = MigrationRecorder.applied_migrations
    newest = max(key for key in health._needed_migrations() if key[0] == "games")
    monkeypatch.setattr(MigrationRecorder, "applied_migrations", lambda it: applied(it) | {("games", "z"): 1})
    assert readiness(client) == (200, "ok", [])
    monkeypatch.setattr(
        MigrationRecorder, "applied_migrations", lambda it: dict.fromkeys(applied(it).keys() - {newest})
    )
    assert readiness(client) == (503, "unready", ["migrations"])


def test_a_server_that_hangs_holds_one_thread_and_no_probe(monkeypatch):
    monkeypatch.setattr(health, "PATIENCE_SECONDS", 0.01)
    asked, go_on = [], threading.Event()
    check = health.Check("a server", lambda: asked.append(1) or go_on.wait())
    assert [health.results(check) for _ in range(3)] == [[None]] * 3
    answer = check.start()
    go_on.set()
    assert (answer.result(), asked) == (True, [1])


def backlog():
    samples = [sample for gauge in monitoring.read_site_gauges() for sample in gauge.samples]
    return {(sample.name, *sample.labels.values()): sample.value for sample in samples if sample.value}


def test_the_backlog(people, time):
    game_id = start_shithead(people[:2])
    assert backlog() == {}
    time.now = Game.objects.get().wake_at + 2 * waking.OVERDUE_AFTER
    later = time.now + waking.OVERDUE_AFTER
    for topic, channel, due, error in [
        ("waited", "mail", time.now, ""),
        ("invited", "mail", time.now, "No."),
        ("hurry", "mail", later, ""),
        ("over", "mail", None, "No."),
        ("waited", "push", later, "No."),
    ]:
        fields = {"topic": topic, "channel": channel, "due": due, "error": error, "created": time.now}
        Notice.objects.create(user=people[2].user, game_id=game_id, **fields)
    assert backlog() == {
        ("madsite_overdue_games",): 1,
        ("madsite_unsent_notices", "mail", "due"): 2,
        ("madsite_unsent_notices", "push", "failed"): 1,
    }


@pytest.mark.parametrize("address", ["metrics", "0", "70000", "127.0.0.1:", "::1:9000"])
def test_a_bad_address_for_metrics_stops_the_start(address):
    with pytest.raises(ImproperlyConfigured, match="MADSITE_METRICS must be PORT or HOST:PORT"):
        monitoring.listen(address)


def test_two_processes_cannot_share_a_port_for_metrics():
    with (
        socket.create_server(("127.0.0.1", 0)) as taken,
        pytest.raises(ImproperlyConfigured, match="its own"),
    ):
        monitoring.listen(str(taken.getsockname()[1]))
