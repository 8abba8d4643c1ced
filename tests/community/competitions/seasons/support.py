from datetime import timedelta

from django.utils import timezone

from games.community.competitions import tasks
from games.community.competitions.seasons import organising, planning
from games.models import Game, Status
from tests.support.groups import found
from tests.support.local import ok

DAY = 24 * 3600


def seasons_in_every_phase(group, organiser):
    """The ids of a planned season, of one of its entrants, and of a season that is over."""
    tomorrow = timezone.now() + timedelta(days=1)
    past, season = (planning.create(organiser, group.pk, name=name, starts=tomorrow) for name in "AB")
    organising.cancel(organiser, group.pk, past.pk)
    return {"season": season.pk, "past_season": past.pk, "entrant": season.entrants.earliest("pk").pk}


class League:
    """A season whose organiser is the first player. Unless it `starts` later, it has begun."""

    def __init__(self, players, time, group=None, /, **terms):
        self.players, self.organiser, self.time = players, players[0], time
        self.group = group or found(*(each.user for each in players))
        made = self.organiser.post(f"groups/{self.group.pk}/seasons/", {"name": "League"} | terms)
        self.id = ok(made)["id"]
        self.path = f"groups/{self.group.pk}/seasons/{self.id}/"

    def view(self, player=None):
        return ok((player or self.organiser).get(self.path))

    def wait(self, days=0):
        """Days pass in which no game's clock is looked at, and then the task runs."""
        self.time.skip(days * DAY)
        tasks.advance()
        return self.view()

    def tables(self, number=-1):
        """The names at each table of the round with this index."""
        tables = self.view()["rounds"][number]["tables"]
        return [sorted(seat["name"] for seat in table["seats"]) for table in tables]

    def running(self):
        return list(Game.objects.filter(group=self.group, status=Status.RUNNING).order_by("pk"))

    def finish(self, *names):
        """End all running games by resignations, with the players placed in this order."""
        by_name = {each.user.username: each for each in self.players}
        for game in self.running():
            seated = [name for name in names if game.seat_of(by_name[name].user)]
            for name in reversed(seated[1:]):
                ok(by_name[name].act(game.pk, "resign"))
        return self.wait()

    def points(self):
        return {row["name"]: row["points"] for row in self.view()["standings"]}
