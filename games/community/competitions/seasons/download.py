"""A season's standings as a file."""

from django.http import HttpResponse
from django.utils.translation import gettext as _

from games.community.competitions.models import Competition
from games.community.competitions.seasons import scoring
from games.community.results import csv_file


def standings(competition: Competition) -> HttpResponse:
    header = [_("Place"), _("Player"), _("Games"), _("Wins"), _("Points")]
    ranked = scoring.standings(competition)
    rows = [(row.place, row.entrant.name, row.games, row.wins, row.points) for row in ranked]
    return csv_file.download(f"season-{competition.pk}", header, rows)
