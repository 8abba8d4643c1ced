"""A group's page and lists cost as many queries after 1,000 games as after 10."""

import re

from django.core.cache import cache
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.api.schema.document import document
from tests.community.results.long_history import add_results, copies
from tests.community.results.support import browser
from tests.support.local import ok


def test_as_many_queries_for_10_games_as_for_1000(people, kitchen):
    ada, ben, cem, _ = people
    finished = kitchen.play(ada, ben, cem)
    running = [kitchen.start(ada, ben, pace="correspondence"), kitchen.start(ben, cem)]
    ok(kitchen.add("Oma"))
    ok(kitchen.enter("ada", "Oma"))
    lists = [
        path.format(group_id=kitchen.group.pk, player_id=kitchen.id_of("ada"))
        for path, methods in document()["paths"].items()
        if "get" in methods and set(re.findall(r"{(\w+)}", path)) - {"player_id"} == {"group_id"}
    ]
    pages = [
        f"/{kitchen.path}{page}" for page in ("", "standings/", "head-to-head/", "results/", "results/new/")
    ]
    visits = [(ada.client, path) for path in lists] + [(browser(ada), path) for path in pages]

    def queries(client, path):
        cache.clear()
        client.get(path)
        with CaptureQueriesContext(connection) as made:
            assert client.get(path).status_code == 200, path
        return len(made)

    def grow(on_site, real, of_each_running):
        add_results(kitchen.group, [*copies(finished, on_site), *[None] * real])
        for game_id in running:
            copies(game_id, of_each_running)
        return {path: queries(client, path) for client, path in visits}

    assert f"/api/v1/{kitchen.path}standings/" in lists
    assert grow(2, 2, 1) == grow(500, 400, 45)
