"""Dealing a round's tables. The caller has locked the competition."""

from collections.abc import Sequence

from django.utils import timezone

from games.community.competitions import terms
from games.community.competitions.models import Competition, Entrant, Fixture, Round, Score
from games.community.notices import group_news
from games.community.notices.models import Topic
from games.engine import SEATS
from games.services.hooks import Dealer
from games.services.lobby import dealt_tables
from games.services.timing.clocks import Clock


def deal(
    competition: Competition, number: int, tables: Sequence[Sequence[Entrant]], *, first_deals: bool = False
) -> Round:
    """Start a game for each table. The database refuses a round that has been dealt before."""
    dealt = Round.objects.create(competition=competition, number=number, dealt=timezone.now())
    chosen = terms.house_rules(competition)
    occasion = {"kind": competition.kind, "id": competition.pk, "round": number}
    if number > competition.planned_rounds:
        occasion["final"] = True
    for table_number, entrants in enumerate(tables, start=1):
        players = [entrant.user for entrant in entrants if entrant.user]
        clock = Clock(**competition.clock)
        game = dealt_tables.start(
            competition.group,
            players,
            chosen,
            pace=competition.pace,
            clock=clock,
            occasion=occasion,
            dealer=Dealer(SEATS[0], "turn") if first_deals else None,
        )
        fixture = Fixture.objects.create(round=dealt, number=table_number, game=game)
        Score.objects.bulk_create(
            Score(fixture=fixture, entrant=entrant, seat=letter)
            for letter, entrant in zip(SEATS, entrants, strict=False)
        )
    group_news.publish(Topic.ROUND, competition.group_id, dealt.pk)
    return dealt
