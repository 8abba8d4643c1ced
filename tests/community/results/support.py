from datetime import date

from games.community.results import people, real_games
from games.community.results.entries import Entry, Finisher
from games.models import Game
from games.services import kept
from tests.support.groups import found
from tests.support.local import begin, ok, start_game


def entry(*names, game="mad", day=date(2024, 5, 1)):
    return Entry(game, day, [Finisher(name, place) for place, name in enumerate(names, start=1)])


def corrected_game(group, user, other):
    """A game at the real table that `user` has entered and corrected."""
    result = real_games.enter(user, group.pk, entry(user.username, other.username))
    return real_games.correct(user, group.pk, result.pk, entry(other.username, user.username))


def game_with_granny(group, user):
    """The ids of a game at the real table, and of the person with no account who won it."""
    granny = people.add(user, group.pk, "Granny")
    return real_games.enter(user, group.pk, entry("Granny", user.username)).pk, granny.pk


def result_places(group, public, organiser):
    result, person = game_with_granny(group, organiser)
    return {"result": result, "person": person, "public_result": game_with_granny(public, organiser)[0]}


class Kitchen:
    """A group whose first player organises it."""

    def __init__(self, *players, **fields):
        self.boss, self.group = players[0], found(*(each.user for each in players), **fields)
        self.path = f"groups/{self.group.pk}/"

    def get(self, path, by=None):
        return ok((by or self.boss).get(self.path + path))

    def enter(self, *places, by=None, key=None, **more):
        body = {
            "game": "mad",
            "places": [{"name": each} if isinstance(each, str) else each for each in places],
        }
        return (by or self.boss).post(f"{self.path}results/", body | more, key and {"Idempotency-Key": key})

    def add(self, name):
        return self.boss.post(f"{self.path}people/", {"name": name})

    def start(self, *players, **options):
        game_id = start_game(players, **options)
        Game.objects.filter(pk=game_id).update(group=self.group)
        kept.forget(game_id)
        return game_id

    def play(self, *players, **options):
        """A game on the site, which all but the first resign."""
        game_id = begin(self.start(*players, **options))
        for player in reversed(players[1:]):
            ok(player.act(game_id, "resign"))
        return game_id

    def table(self, *keys, query=""):
        """The standings as tuples of the name and these keys."""
        rows = self.get(f"standings/?{query}")["standings"]
        return [(row["player"]["name"], *(row[key] for key in keys)) for row in rows]

    def id_of(self, name):
        return next(row[1]["id"] for row in self.table("player") if row[0] == name)


def places(result):
    return [
        (each["player"]["name"], each["place"], each["points"], each["shuffles"]) for each in result["places"]
    ]
