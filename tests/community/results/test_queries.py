"""A group's page and lists cost as many queries after 1,000 games as after 10."""

import re

from django.core.cache import cache
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.api.schema.document import document
from games.community.competitions.cups import organising as cups
from games.community.competitions.seasons import organising as seasons
from games.community.competitions.seasons import planning
from games.models import Game, Member
from tests.community.notices.support import signed_in
from tests.community.results.support import Kitchen
from tests.support.cups import stored_cup
from tests.support.local import LocalPlayer, ok
from tests.support.nights import stored_night
from tools.rig.stored_games import multiply
from tools.rig.stored_results import add_results

PAGES = ("", "tables/", "members/", "competitions/", "standings/", "head-to-head/", "results/")
MEMBERS_PAGES = ("talk/", "people/", "results/new/")
PANELS = (
    "Oma",
    "Thursday?",
    "MAD (copy)",
    "League",
    "Last year",
    "Winter cup",
    "Season, round 1",
    "Thursdays",
)


def queries(client, path):
    cache.clear()
    client.get(path)
    with CaptureQueriesContext(connection) as made:
        assert client.get(path).status_code == 200, path
    return len(made)


def add_one_of_everything(kitchen, newcomer):
    """A member with a message, a variant, a game night, and a season and a cup both under way and over."""
    group, boss = kitchen.group, kitchen.boss.user
    Member.objects.create(group=group, user=newcomer.user)
    ok(newcomer.post(f"{kitchen.path}talk/", {"text": "Thursday?"}))
    ok(kitchen.boss.post(f"{kitchen.path}variants/", {"copy_of": "mad"}))
    seasons.end(boss, group.pk, planning.create(boss, group.pk, name="Last year").pk)
    cups.cancel(boss, stored_cup(group, boss))
    planning.create(boss, group.pk, name="League")
    stored_cup(group, boss, newcomer.user)
    stored_night(group, boss)


def test_as_many_queries_for_10_games_as_for_1000(people):
    ada, ben, cem, outsider = people
    kitchen = Kitchen(ada, ben, cem, private=False)
    group, finished = kitchen.group, Game.objects.get(pk=kitchen.play(ada, ben, cem))
    unfinished = [
        # Shithead first waits for everybody, so no lot decides whose list is empty.
        kitchen.start(ada, ben, variant="shithead", pace="correspondence"),
        kitchen.start(ben, cem, variant="shithead"),
        ben.open(group=group.pk)["id"],
    ]
    ok(kitchen.add("Oma"))
    ok(kitchen.enter("ada", "Oma"))
    lists = [
        path.format(group_id=group.pk, player_id=kitchen.id_of("ada"))
        for path, methods in document()["paths"].items()
        if "get" in methods and set(re.findall(r"{(\w+)}", path)) - {"player_id"} == {"group_id"}
    ]
    assert f"/api/v1/{kitchen.path}standings/" in lists
    visits = {("program", path): ada.client for path in lists}
    for player, pages in ((ada, PAGES + MEMBERS_PAGES), (cem, [""]), (outsider, PAGES)):
        visits |= dict.fromkeys([(player, f"/{kitchen.path}{page}") for page in pages], signed_in(player))

    def count():
        return {(who, path): queries(client, path) for (who, path), client in visits.items()}

    add_one_of_everything(kitchen, LocalPlayer("eve"))
    few, page = count(), signed_in(ada).get(group.get_absolute_url()).text
    assert [words for words in PANELS if words not in page] == []
    assert group.games.count() + group.results.filter(real=True).count() <= 10

    add_one_of_everything(kitchen, LocalPlayer("fay"))
    add_results(group, [*multiply(finished, 500)[1:], *[None] * 450])
    for game in Game.objects.filter(pk__in=unfinished):
        multiply(game, 15)
    assert group.games.count() + group.results.filter(real=True).count() >= 1000
    assert count() == few
