"""The tables that a cup has opened for a player, who hasn't been there yet."""

from collections.abc import Collection, Iterable
from typing import Annotated

from django.db.models import F, QuerySet
from django.utils.translation import gettext as _
from msgspec import Struct

from accounts.models import User
from games.api.sockets.feeds import PlayerFeed
from games.community.competitions.models import Kind, Round, Score
from games.engine.shapes import doc
from games.models import Status, path_of
from games.text.isolation import isolated


class CupCall(Struct):
    """A table of a cup that you haven't looked at yet."""

    group: int
    cup: int
    game: int
    path: Annotated[str, doc("Of the table's page.")]
    text: str


class CallsMessage(Struct, tag="calls"):
    """On `/ws/v1/me/`: the tables to which cups call you, at once if there are any, and after a change."""

    calls: list[CupCall]


def unanswered(user_ids: Collection[int]) -> QuerySet[Score]:
    return Score.objects.filter(
        entrant__user__in=user_ids,
        entrant__competition__kind=Kind.CUP,
        absence=None,
        fixture__outcome="",
        fixture__game__status=Status.RUNNING,
        fixture__game__seats__user=F("entrant__user"),
        fixture__game__seats__seen=None,
    )


def headline(dealt: Round) -> str:
    words = {"cup": isolated(dealt.competition.name), "number": dealt.number}
    if dealt.number > dealt.competition.planned_rounds:
        return _("%(cup)s: you are in the final, and your table is ready") % words
    return _("%(cup)s: your table for round %(number)s is ready") % words


def of(user: User) -> list[CupCall]:
    scores = unanswered([user.pk]).select_related("fixture__round__competition").order_by("pk")
    return [
        CupCall(
            dealt.competition.group_id, dealt.competition_id, game, path_of("game", game), headline(dealt)
        )
        for dealt, game in ((score.fixture.round, score.fixture.game_id) for score in scores)
        if game
    ]


class CallFeed(PlayerFeed):
    message = CallsMessage
    _game_ids: tuple[int, ...] = ()

    @staticmethod
    def watched(ids: Collection[int]) -> Iterable[tuple[object, ...]]:
        return unanswered(ids).order_by().values_list("entrant__user", "fixture__game")

    def news(self, user: User) -> list[CallsMessage]:
        if not self.stale:
            return []
        self.stale = False
        found, known = of(user), self._game_ids
        self._game_ids = tuple(call.game for call in found)
        return [] if self._game_ids == known else [CallsMessage(found)]
