from rest_framework import serializers

from accounts.models import Scope
from games.api.inputs import Input
from games.api.router import Call, Router
from games.community.club import blocks, invitations, players, ratings, rematch
from games.services import access
from games.services.paging import Page
from games.services.play import looking
from games.services.views.game_view import View

route = Router("club")


@route("POST", "games/<int:game_id>/rematch/")
def ask_for_rematch(call: Call, game_id: int) -> View:
    """Open or join the rematch of a game that is over, or that you are out of.

    The answer is the view of the new table, and asking again changes nothing. Problems: `not_seated`,
    `still_playing`, `played_on`, `removed`, `not_admitted`, `people_only`, `too_many_games`.
    """
    return call.view(looking.attend(call.player, rematch.ask(call.player, game_id).pk))


class InvitationInput(Input):
    name = serializers.CharField(max_length=40)


@route("POST", "games/<int:game_id>/invitations/", name="invitations", body=InvitationInput, tag="tables")
def invite_to_game(call: Call, game_id: int) -> None:
    """Invite a player by name.

    For anybody seated at an open table. Problems: `no_such_player`, `already_seated`, `already_started`,
    `removed`, `declined`, `blocked`, `people_only`, `too_many_invitations`.
    """
    invitations.invite(call.player, game_id, **InvitationInput.read(call.body()))


@route("POST", "games/<int:game_id>/decline/")
def decline_game(call: Call, game_id: int) -> None:
    """Decline an invitation to a table or a rematch.

    Problems: `already_started`, `already_seated`, and `not_found` if you aren't invited.
    """
    invitations.decline(call.player, game_id)


@route("GET", "me/invitations/", lists=("OpenInvitations", "invitations"), scope=Scope.NOTICES)
def list_my_invitations(call: Call) -> Page[invitations.OpenInvitation]:
    """List the invitations that you can take up, newest first.

    To accept one, join its game.
    """
    return invitations.listed(call.player, call.wanted_page())


@route("GET", "me/opponents/", lists=("Opponents", "players"))
def list_opponents(call: Call) -> Page[players.Opponent]:
    """List the people with whom you have played, the most recent first."""
    return players.opponents(call.player, call.wanted_page())


@route("GET", "me/blocks/", lists=("BlockedPlayers", "players"))
def list_blocked_players(call: Call) -> Page[blocks.BlockedPlayer]:
    """List the players whom you have blocked."""
    return blocks.listed(call.player, call.wanted_page())


@route("PUT", "me/blocks/<str:name>/")
def block_player(call: Call, name: str) -> None:
    """Block a player.

    They aren't told. Problems: `no_such_player`, `too_many_blocks`.
    """
    blocks.block(call.player, name)


@route("DELETE", "me/blocks/<str:name>/")
def unblock_player(call: Call, name: str) -> None:
    """Unblock a player."""
    blocks.unblock(call.player, name)


@route("GET", "players/<str:name>/")
def get_profile(call: Call, name: str) -> players.Profile:
    """Get a player's profile.

    A suspended or deleted account has none: `no_such_player`.
    """
    return players.profile(call.player, access.player_named(name))


@route("GET", "players/<str:name>/games/", lists=("PlayedGames", "games"))
def list_player_games(call: Call, name: str) -> Page[players.PlayedGame]:
    """List a player's finished games that you may see, newest first."""
    return players.history(call.player, access.player_named(name), call.wanted_page())


@route("GET", "players/<str:name>/ratings/<str:kind>/", lists=("RatingSteps", "changes"))
def list_rating_changes(call: Call, name: str, kind: str) -> Page[ratings.RatingStep]:
    """List the changes of a player's rating in `mad` or `shithead`, newest first."""
    return ratings.changes(access.player_named(name), kind, call.wanted_page())


@route("GET", "leaderboards/<str:kind>/", lists=("Leaders", "players"))
def get_leaderboard(call: Call, kind: str) -> Page[ratings.Leader]:
    """List the best players of `mad` or `shithead`."""
    return ratings.leaderboard(kind, call.wanted_page())
