"""Seating a cup's round or final, and calling its players. The caller has locked the cup."""

from datetime import datetime
from random import SystemRandom

from games.community.competitions import entering, rounds, table_sizes, terms
from games.community.competitions.cups import attendance, news, swiss
from games.community.competitions.cups.models import Bye
from games.community.competitions.cups.standings import Standings
from games.community.competitions.models import Competition
from games.models import Pace
from games.services import variants

_dice = SystemRandom()


def deal(cup: Competition, number: int, now: datetime) -> None:
    standings, ready = Standings(cup), {entrant.pk: entrant for entrant in entering.ready(cup)}
    ranked = [line.player for line in standings.swiss if line.player in ready]
    if number == 1:
        _dice.shuffle(ranked)
    rules = terms.house_rules(cup).rules
    size = variants.nearest_seats(rules, cup.table_size)
    if number > cup.planned_rounds:
        tables, free = [ranked[:size]], []
    else:
        sizes = table_sizes.split(len(ranked), size, rules.min_seats, rules.max_seats)
        free = sorted(ranked, key=lambda player: -standings.byes[player])[sum(sizes) :]
        tables = swiss.pair([player for player in ranked if player not in free], sizes, standings.met)
    seated = [[ready[player] for player in _dice.sample(table, len(table))] for table in tables]
    dealt = rounds.deal(cup, number, seated)
    Bye.objects.bulk_create(Bye(round=dealt, entrant=ready[player]) for player in free)
    if cup.pace == Pace.LIVE:
        for game_id in dealt.fixtures.values_list("game", flat=True):
            attendance.give_grace(game_id, now)
    news.call(cup, [entrant for table in seated for entrant in table])
