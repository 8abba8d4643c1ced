from games.community.destinations import tasks
from games.community.destinations.calling.addresses import Address
from games.community.destinations.keeping import Actor
from games.community.destinations.messengers import setting_up
from games.community.destinations.webhooks import subscribing
from tests.community.destinations.stand_in import SECRET
from tests.support.local import ok

NEVER_CALLED = f"https://chat.invalid/services/T/B/{SECRET}"
"""For tests that run no task."""


def stored_messenger(user, **where):
    return setting_up.add(Actor(user), "slack", Address(NEVER_CALLED), **where)[1].pk


def stored_destinations(host, player, game_id):
    """The ids of a player's own messenger and webhook, and of one that the host has added to their table."""
    return {
        "own_chat": stored_messenger(player.user),
        "table_chat": stored_messenger(host.user, game_id=game_id),
        "webhook": subscribing.add(Actor(player.user), NEVER_CALLED)[0].pk,
    }


def later(time, seconds=0):
    """Time passes, and what is due is sent."""
    time.run(seconds)
    tasks.call()


def connect(player, server, time, where="me", **settings):
    """Adds a messenger, and lets its test and the pause after it pass. Returns its path."""
    added = ok(player.post(f"{where}/messengers/", server.address | settings))
    later(time)
    assert len(server.messages()) == 1
    time.skip(60)
    return f"messengers/{added['id']}/"


class Program:
    """A player's webhook."""

    def __init__(self, player, server, **settings):
        self.player, self.server = player, server
        added = ok(player.post("me/webhooks/", {"url": f"{server.url}/hook"} | settings))
        self.path, self.secret = f"me/webhooks/{added['id']}/", added["secret"]

    def events(self):
        tasks.call()
        return self.server.events(self.secret)

    def types(self):
        return [event["type"] for event in self.events()]

    def shown(self):
        return ok(self.player.get(self.path))

    def deliveries(self, *keys):
        listed = ok(self.player.get(f"{self.path}deliveries/"))["deliveries"]
        return [tuple(each[key] for key in keys) for each in listed]
