from tests.support.local import begin, ok, start_game


def lose(game_id, *players):
    """They resign a game that counts."""
    begin(game_id)
    for player in players:
        ok(player.act(game_id, "resign"))
    return game_id


def duel(winner, loser, **options):
    """A finished game."""
    return lose(start_game([winner, loser], **options), loser)


def rematch(game_id, *players):
    """They all ask for it. Returns the new table's id."""
    (table,) = {ok(player.act(game_id, "rematch"))["id"] for player in players}
    return table


def invite(host, game_id, invitee):
    return host.act(game_id, "invitations", {"name": invitee.user.username})


def invited_to(player):
    return [each["game"]["id"] for each in ok(player.get("me/invitations/"))["invitations"]]


def block(player, other):
    assert player.put(f"me/blocks/{other.user.username}/", "").status_code == 204


def names(player, path):
    return [each["name"] for each in ok(player.get(path))["players"]]
