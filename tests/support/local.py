"""Players who use the API inside pytest's process, under a clock that the test moves."""

from copy import copy
from datetime import UTC, datetime, timedelta

from django.forms import model_to_dict
from django.test import Client

from accounts.models import ApiToken, User
from games import tasks
from games.models import Game, Seat
from games.services import kept
from tests.support.positions import arrange
from tests.support.usual_positions import MAD, SHITHEAD, for_seats

WEDNESDAY_NOON = datetime(2025, 1, 1, 12, tzinfo=UTC)


class Time:
    def __init__(self):
        self.now = WEDNESDAY_NOON

    def skip(self, seconds):
        """Time passes, and no task runs."""
        self.now += timedelta(seconds=seconds)

    def run(self, seconds):
        """Time passes, then the sweep runs."""
        self.skip(seconds)
        tasks.sweep()

    def stay_up(self, seconds):
        """So many seconds pass, each with its sweep. With an uptime row, a longer step is an outage."""
        for _ in range(seconds):
            self.run(1)

    def until(self, text):
        """The seconds to a time from the API."""
        return (datetime.fromisoformat(text) - self.now).total_seconds()

    def left(self, view):
        """The seconds that each awaited seat has."""
        return {entry["seat"]: self.until(entry["deadline"]) for entry in view["waiting_for"]}


class LocalPlayer:
    """A new account and its API client. Paths are relative to /api/v1/."""

    def __init__(self, name, **fields):
        self.user = User.objects.create(username=name, **fields)
        self.client = Client(headers={"Authorization": f"Bearer {ApiToken.issue(self.user)}"})

    def get(self, path, **headers):
        return self.client.get(f"/api/v1/{path}", headers=headers)

    def post(self, path, body="", headers=None):
        return self.client.post(f"/api/v1/{path}", body, "application/json", headers=headers)

    def put(self, path, body):
        return self.client.put(f"/api/v1/{path}", body, "application/json")

    def patch(self, path, body):
        return self.client.patch(f"/api/v1/{path}", body, "application/json")

    def with_scope(self, scope):
        """The same account behind another token."""
        other = copy(self)
        other.client = Client(headers={"Authorization": f"Bearer {ApiToken.issue(self.user, scope=scope)}"})
        return other

    def delete(self, path):
        return self.client.delete(f"/api/v1/{path}")

    def open(self, **options):
        return ok(self.post("games/", {"variant": "shithead", **options}))

    def act(self, game_id, route, body=""):
        return self.post(f"games/{game_id}/{route}/", body)

    def view(self, game_id):
        return ok(self.get(f"games/{game_id}/"))

    def events(self, game_id, after=0):
        return ok(self.get(f"games/{game_id}/events/?after={after}"))["events"]

    def move(self, game_id, move, key=None):
        """Answers the current moment, unless `move` has an `at`."""
        body = move if "at" in move else move | {"at": self.view(game_id)["at"]}
        return self.post(f"games/{game_id}/moves/", body, {"Idempotency-Key": key} if key else None)


def ok(response):
    assert response.status_code in (200, 201), response.content
    return response.json()


def refusal(response):
    """The status and code of a problem."""
    assert response["Content-Type"] == "application/problem+json", response.content
    problem = response.json()
    assert problem["status"] == response.status_code
    assert problem["text"]
    return response.status_code, problem["code"]


def play(*cards, verb="play", **keys):
    return {"type": verb, "cards": list(cards), **keys}


def start_game(players, position=None, *, bots=0, **options):
    """A running game with `players` in seats A, B, …, and then the bots. Returns its id."""
    game_id = players[0].open(seats=len(players) + bots, bots=bots, **options)["id"]
    for other in players[1:]:
        ok(other.act(game_id, "join"))
    if position:
        arrange(game_id, position)
    return game_id


def begin(game_id):
    """Lets the game count as if everybody had made a move, and leaves its position alone."""
    Seat.objects.filter(game=game_id, last_move=0).update(last_move=1)
    kept.forget(game_id)
    return game_id


def start_mad(players, *, bots=0, clock=None, pace="live", **changes):
    position = for_seats(MAD, len(players) + bots, **changes)
    return start_game(players, position, bots=bots, variant="mad", clock=clock, pace=pace)


def start_shithead(players, *, bots=0, clock=None, **changes):
    return start_game(players, for_seats(SHITHEAD, len(players) + bots, **changes), bots=bots, clock=clock)


def histories(player, game_id, afters=(0,)):
    """The very bytes of what the routes tell of a finished game."""
    routes = ("events/?", "replay/?", "positions/?", "positions/?seat=all&")
    paths = ["record/", *(f"{route}after={after}" for route in routes for after in afters)]
    answers = {path: player.get(f"games/{game_id}/{path}") for path in paths}
    assert {answer.status_code for answer in answers.values()} == {200}
    return {path: answer.content for path, answer in answers.items()}


def stored(game_id):
    """All that the database holds of a game."""
    game = Game.objects.get(pk=game_id)
    return model_to_dict(game), list(game.seats.values()), list(game.moves.values())


def types(events):
    return [event["type"] for event in events]
