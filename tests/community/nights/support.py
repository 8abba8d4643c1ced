"""Nights that are run through the API."""

from django.test import Client

from games.community.nights.models import Night as StoredNight
from games.models import Game
from tests.support.groups import found
from tests.support.local import LocalPlayer, begin, ok

GROUP_NAME = "Only for its members"
THURSDAY = "2025-01-02T20:00:00+01:00"
TO_THURSDAY = 31 * 3600
HOUR, WEEK = 3600, 7 * 86400


def more(count):
    return [LocalPlayer(f"player{number}") for number in range(count)]


def browser(player):
    client = Client()
    client.force_login(player.user)
    return client


class Night:
    """A weekly night in Berlin, of a new group of these members. The first organises and hosts."""

    def __init__(self, members, **terms):
        self.host, self.players = members[0], {each.user.username: each for each in members}
        self.group = found(*(each.user for each in members), name=GROUP_NAME, time_zone="Europe/Berlin")
        body = {"name": "Thursdays", "starts": THURSDAY, "weekly": True, "variant": "mad"} | terms
        made = ok(self.host.post(f"groups/{self.group.pk}/nights/", body))
        self.id, self.page, self.path = made["id"], made["path"], made["path"].lstrip("/")

    @property
    def code(self):
        return StoredNight.objects.get(pk=self.id).invite_code

    def seen(self, player=None):
        return ok((player or self.host).get(self.path))

    def change(self, **changes):
        return self.host.patch(self.path, changes)

    def answer(self, player, coming, day="2025-01-02"):
        return player.put(f"{self.path}dates/{day}/answer/", {"coming": coming})

    def skip(self, day, skipped=True):
        return self.host.put(f"{self.path}dates/{day}/", {"skipped": skipped})

    def visit(self, player):
        self.players[player.user.username] = player
        return player.post(f"nights/invites/{self.code}/")

    def say(self, player, **body):
        return ok(player.put(f"{self.path}presence/", body))

    def ready(self, *players):
        return [self.say(each, state="ready") for each in players][-1]

    def leave(self, player):
        assert player.delete(f"{self.path}presence/").status_code == 204

    def deal(self, *players):
        """They come, and the first deals. Returns the id of that player's game."""
        self.ready(*players)
        return ok(players[0].post(f"{self.path}deal/"))["room"]["you"]["table"]

    def tables(self):
        return [sorted(table["players"]) for table in self.seen()["room"]["tables"]]

    def finish(self, game_id, winner):
        """All other people resign, from the last name to the first."""
        begin(game_id)
        seats = Game.objects.get(pk=game_id).seats.exclude(user=None).exclude(user=winner.user)
        for name in sorted((seat.name for seat in seats), reverse=True):
            ok(self.players[name].act(game_id, "resign"))
