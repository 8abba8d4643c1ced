from django.test import Client

from games.models import Game
from tests.support.local import ok


def page_of(player):
    """A browser in which the player is signed in."""
    browser = Client()
    browser.force_login(player.user)
    return browser


def table_of(group, host, other, **terms):
    """The id of a running game of the group. It waits for both, who have yet to swap their cards."""
    game = Game.objects.get(pk=host.open(group=group.pk, seats=2, **terms)["id"])
    ok(other.act(game.pk, "join", {"invite": game.invite_code}))
    return game.pk


def member_names(group, **which):
    return list(group.members.filter(**which).order_by("pk").values_list("user__username", flat=True))
