"""Who has blocked whom, and how strong each player is. A game's own part of that is in `games.models`."""

from django.conf import settings
from django.db import models

from accounts.models import User
from games.models import Game, Status, path_of

PROVISIONAL_GAMES = 5
"""A rating that rests on fewer games is provisional."""


def profile_url(user: User) -> str:
    return f"{settings.SITE_URL}{path_of('profile', user.username)}"


class Block(models.Model):
    blocker = models.ForeignKey(User, models.CASCADE, related_name="blocks", db_index=False)
    blocked = models.ForeignKey(User, models.CASCADE, related_name="+")
    created = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = (models.UniqueConstraint(fields=("blocker", "blocked"), name="one_block_a_pair"),)

    def __str__(self) -> str:
        return f"Block {self.pk}"


def blocked_by(user: User) -> set[int]:
    """The ids of the accounts that `user` has blocked."""
    return set(user.blocks.values_list("blocked", flat=True))


def blockers_of(user: User) -> set[int]:
    """The ids of the accounts that have blocked `user`."""
    return set(Block.objects.filter(blocked=user).values_list("blocker", flat=True))


def closed_to(user: User) -> models.QuerySet[Game]:
    """The open games in which somebody sits who has blocked `user`."""
    return Game.objects.filter(status=Status.OPEN, seats__user__blocks__blocked=user)


def blocked_at(user: User, game: Game) -> bool:
    return game.seats.filter(user__blocks__blocked=user).exists()


class Rating(models.Model):
    """A player's strength in one game, over all of its variants and paces."""

    user = models.ForeignKey(User, models.CASCADE, related_name="ratings", db_index=False)
    game = models.CharField(max_length=16, help_text="mad or shithead")
    mu = models.FloatField()
    sigma = models.FloatField()
    points = models.IntegerField(help_text="What players are shown of mu.")
    games = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = (models.UniqueConstraint(fields=("user", "game"), name="one_rating_a_game"),)
        indexes = (models.Index(fields=("game", "-points")),)

    def __str__(self) -> str:
        return f"{self.game}: {self.points}"

    @property
    def provisional(self) -> bool:
        return self.games < PROVISIONAL_GAMES
