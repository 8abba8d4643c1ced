"""Invitations on the socket of a player's lists."""

from collections.abc import Collection, Iterable

from accounts.models import User
from games.api.sockets.feeds import PlayerFeed
from games.community.club import invitations
from games.community.club.shapes import InvitationsMessage
from games.community.notices.models import Invitation


class InvitationFeed(PlayerFeed):
    message = InvitationsMessage
    _game_ids: tuple[int, ...] = ()

    @staticmethod
    def watched(ids: Collection[int]) -> Iterable[tuple[object, ...]]:
        return Invitation.objects.filter(guest__in=ids).values_list(
            "guest", "game", "declined", "game__status"
        )

    def news(self, user: User) -> list[InvitationsMessage]:
        found, known = invitations.listed(user).items, self._game_ids
        self._game_ids = tuple(each.game.id for each in found)
        return [] if self._game_ids == known else [InvitationsMessage(found)]
