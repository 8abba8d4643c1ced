"""A group's many results, written straight to the database."""

from datetime import timedelta
from random import Random

from django.utils import timezone

from games.community.results import players
from games.community.results.models import Place, Result
from games.community.results.points import points


def add_results(group, game_ids, size=3):
    """A result among random members for each game, or for None one at the real table."""
    dice, now = Random(0), timezone.now()
    users = list(group.members.values_list("user", flat=True))
    everybody = list(players.of_accounts(group, users).values())
    results = Result.objects.bulk_create(
        Result(
            group=group,
            kind=dice.choice(["mad", "shithead"]),
            day=(now - timedelta(days=dice.randrange(1000))).date(),
            created=now,
            game_id=game_id,
            real=not game_id,
            entered_by_id=None if game_id else dice.choice(users),
        )
        for game_id in game_ids
    )
    Place.objects.bulk_create(
        Place(
            result=result,
            player=player,
            place=place,
            points=points(place, size),
            won=place == 1,
            shuffles=place == size,
        )
        for result in results
        for place, player in enumerate(dice.sample(everybody, size), start=1)
    )
