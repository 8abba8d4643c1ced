"""A site on which every list of one player has a known length."""

from django.utils import timezone

from accounts.models import User
from games.community.chat.models import Message, Mute
from games.community.club.models import Block, Rating
from games.community.notices.models import Invitation
from games.models import Game, Variant
from games.services.lobby import seating
from games.services.play import moves
from tools.benchmarks.long_game import play_long
from tools.rig.stored_games import copy_rows, multiply, start_game

USUAL = {
    "games that wait": 45,
    "games that wait for others": 5,
    "finished games": 200,
    "opponents": 30,
    "open tables": 100,
    "invitations": 20,
    "games of others": 100,
    "rated players": 500,
    "mutes and blocks": 100,
    "chat messages": 100,
    "moves": 150,
}


def _accounts(name, count):
    return User.objects.bulk_create(User(username=f"{name}{number}") for number in range(count))


def _finish(game, people):
    for person in people[1:]:
        moves.resign(person, game.pk)
    return game


def _own_games(people, sizes):
    opponents = _accounts("opponent", sizes["opponents"])
    ended = _finish(start_game(people, variant="mad", rated=True), people)
    multiply(ended, sizes["finished games"], opponents)
    for name in ("games that wait for others", "games that wait"):
        # At the start of Shithead, everybody is waited for.
        game = start_game(people, variant="shithead", pace="correspondence")
        if name.endswith("others"):
            game.seats.filter(user=people[0]).update(deadline=None)
        multiply(game, sizes[name], opponents)


def _games_of_others(player, sizes):
    host, *others = _accounts("other", 5)
    multiply(start_game(others, variant="mad", pace="correspondence"), sizes["games of others"])
    tables = multiply(seating.create_game(host, variant="mad"), sizes["open tables"])
    for game in Game.objects.filter(pk__in=tables[: sizes["invitations"]]):
        Invitation.objects.create(sender=host, invitee=player, game=game, created=timezone.now())
        game.invited.add(player)


def _strangers(player, sizes):
    strangers = _accounts("stranger", sizes["rated players"])
    Rating.objects.bulk_create(
        Rating(user=each, game="mad", mu=25, sigma=1, points=1000 + each.pk % 997, games=9)
        for each in strangers
    )
    unwanted = strangers[: sizes["mutes and blocks"]]
    Mute.objects.bulk_create(Mute(user=player, muted=each) for each in unwanted)
    Block.objects.bulk_create(Block(blocker=player, blocked=each) for each in unwanted)


def _long_game(people, sizes):
    played = (play_long(people, sizes["moves"], seed, pace="correspondence") for seed in range(100))
    game = _finish(next(filter(None, played)), people)
    Message.objects.bulk_create(
        Message(game=game, author=people[1], text="Well played", time=timezone.now(), revision=number + 1)
        for number in range(sizes["chat messages"])
    )
    return Game.objects.get(pk=game.pk)


def stock(times):
    """Stores `USUAL` so many times. Returns the player, and a long game of theirs that is over."""
    sizes, people = {name: size * times for name, size in USUAL.items()}, _accounts("player", 4)
    game = _long_game(people, sizes)
    _own_games(people, sizes)
    _games_of_others(people[0], sizes)
    _strangers(people[0], sizes)
    copy_rows(Variant.objects.all(), times - 1, name="name || '-' || n")
    return people[0], game
