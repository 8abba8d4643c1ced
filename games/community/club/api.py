from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.endpoint import Endpoint, declare
from games.api.inputs import Input
from games.community.club import blocks, invitations, players, ratings, rematch, shapes
from games.services import access
from games.services.play import looking
from games.services.views.game_view import View


class Rematch(Endpoint):
    @declare(View, tag="club")
    def post(self, request: Request, game_id: int) -> Response:
        """Open or join the rematch of a finished game.

        The answer is the view of the new table, and asking again changes nothing. Problems: `not_seated`,
        `still_playing`, `played_on`, `removed`, `not_admitted`, `people_only`, `too_many_games`.
        """
        return self.show(looking.attend(self.player, rematch.ask(self.player, game_id).pk))


class InvitationInput(Input):
    name = serializers.CharField(max_length=40)


class Invitations(Endpoint):
    @declare(None, body=InvitationInput, tag="tables")
    def post(self, request: Request, game_id: int) -> Response:
        """Invite a player by name.

        For anybody seated at an open table. Problems: `no_such_player`, `already_seated`, `already_started`,
        `removed`, `declined`, `blocked`, `people_only`, `too_many_invitations`.
        """
        invitations.invite(self.player, game_id, **InvitationInput.read(self.body()))
        return Response(status=204)


class Decline(Endpoint):
    @declare(None, tag="club")
    def post(self, request: Request, game_id: int) -> Response:
        """Decline an invitation to a table or a rematch.

        Problems: `already_started`, `already_seated`, and `not_found` if you aren't invited.
        """
        invitations.decline(self.player, game_id)
        return Response(status=204)


class MyInvitations(Endpoint):
    @declare(shapes.OpenInvitations, paged=True, tag="club")
    def get(self, request: Request) -> Response:
        """List the invitations that you can take up, newest first.

        To accept one, join its game.
        """
        return Response(invitations.listed(self.player, self.wanted_page()).into(shapes.OpenInvitations))


class Opponents(Endpoint):
    @declare(shapes.Opponents, paged=True, tag="club")
    def get(self, request: Request) -> Response:
        """List the people with whom you have played, the most recent first."""
        return Response(players.opponents(self.player, self.wanted_page()).into(shapes.Opponents))


class Blocks(Endpoint):
    @declare(shapes.BlockedPlayers, paged=True, tag="club")
    def get(self, request: Request) -> Response:
        """List the players whom you have blocked."""
        return Response(blocks.listed(self.player, self.wanted_page()).into(shapes.BlockedPlayers))


class Block(Endpoint):
    @declare(None, tag="club")
    def put(self, request: Request, name: str) -> Response:
        """Block a player.

        They aren't told. Problems: `no_such_player`, `too_many_blocks`.
        """
        blocks.block(self.player, name)
        return Response(status=204)

    @declare(None, tag="club")
    def delete(self, request: Request, name: str) -> Response:
        """Unblock a player."""
        blocks.unblock(self.player, name)
        return Response(status=204)


class Profile(Endpoint):
    @declare(shapes.Profile, tag="club")
    def get(self, request: Request, name: str) -> Response:
        """Get a player's profile.

        A suspended or deleted account has none: `no_such_player`.
        """
        return Response(players.profile(self.player, access.player_named(name)))


class History(Endpoint):
    @declare(shapes.PlayedGames, paged=True, tag="club")
    def get(self, request: Request, name: str) -> Response:
        """List a player's finished games that you may see, newest first."""
        return Response(
            players.history(self.player, access.player_named(name), self.wanted_page()).into(
                shapes.PlayedGames
            )
        )


class RatingChanges(Endpoint):
    @declare(shapes.RatingSteps, paged=True, tag="club")
    def get(self, request: Request, name: str, kind: str) -> Response:
        """List the changes of a player's rating in `mad` or `shithead`, newest first."""
        return Response(
            ratings.changes(access.player_named(name), kind, self.wanted_page()).into(shapes.RatingSteps)
        )


class Leaderboard(Endpoint):
    @declare(shapes.Leaders, paged=True, tag="club")
    def get(self, request: Request, kind: str) -> Response:
        """List the best players of `mad` or `shithead`."""
        return Response(ratings.leaderboard(kind, self.wanted_page()).into(shapes.Leaders))
