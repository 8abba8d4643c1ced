"""Cups that are run through the API and the real tasks."""

from datetime import timedelta

from django.test import Client
from django.utils import timezone

from games import tasks as game_tasks
from games.community.competitions import tasks
from games.community.notices import group_news
from games.community.notices.models import Channel, Notice
from tests.support.groups import found
from tests.support.local import LocalPlayer, ok

LEAST_NOTICE = 3600


def in_an_hour():
    return (timezone.now() + timedelta(seconds=LEAST_NOTICE)).isoformat()


def more(count):
    return [LocalPlayer(f"player{number}") for number in range(count)]


class Cup:
    """A cup of a new group, for which all `players` have signed up. The first organises it."""

    def __init__(self, players, *, others=(), **terms):
        self.organiser, self.players = players[0], {player.user.username: player for player in players}
        self.group = found(*(player.user for player in (*players, *others)))
        body = {"name": "Winter cup", "variant": "mad", "starts": in_an_hour(), "planned_rounds": 1} | terms
        made = ok(self.organiser.post(f"groups/{self.group.pk}/cups/", body))
        self.id, self.path = made["id"], made["path"].lstrip("/")
        for player in players[1:]:
            ok(self.enter(player))

    def enter(self, player):
        return player.put(f"{self.path}entry/", "")

    def seen(self, player=None):
        return ok((player or self.organiser).get(self.path))

    def start(self):
        return ok(self.organiser.post(f"{self.path}start/"))

    def tables(self):
        """Those of the newest round."""
        return self.seen()["rounds"][-1]["tables"]

    def at(self, table):
        """The table's players, in the order in which they signed up."""
        names = {seat["name"] for seat in table["seats"]}
        return [player for name, player in self.players.items() if name in names]

    def finish(self, table, order=None):
        """All come, and all but the first of `order` resign."""
        first, *others = order or self.at(table)
        first.view(table["game"])
        for player in others:
            ok(player.act(table["game"], "resign"))

    def play_round(self):
        for table in self.tables():
            self.finish(table)
        advance()

    def correct(self, round_number, table, reason="Misdeal", **by_name):
        seats = self.seen()["rounds"][round_number - 1]["tables"][table - 1]["seats"]
        places = {seat["seat"]: by_name.get(seat["name"]) for seat in seats}
        path = f"{self.path}rounds/{round_number}/tables/{table}/result/"
        return self.organiser.put(path, {"places": places, "reason": reason})

    def standings(self, key="points"):
        return {row["name"]: row[key] for row in self.seen()["standings"]}


def started(players, **terms):
    cup = Cup(players, **terms)
    cup.start()
    return cup, cup.tables()[0]["game"]


def advance():
    """The task fires twice, as it may."""
    tasks.advance()
    tasks.advance()


def wait(time, seconds):
    time.skip(seconds)
    advance()
    game_tasks.sweep()
    advance()


def browser(player):
    client = Client()
    client.force_login(player.user)
    return client


def told(player, topic):
    notice = Notice.objects.filter(user=player.user, topic=topic, channel=Channel.PUSH).first()
    return notice and group_news.told(notice)


def results(table):
    return {seat["name"]: (seat["place"], seat["points"], seat["missing"]) for seat in table["seats"]}
