"""A cup's standings as a file."""

from django.http import HttpResponse
from django.utils.translation import gettext as _

from accounts.models import User
from games.community.competitions import finding
from games.community.competitions.cups import showing
from games.community.competitions.models import Kind
from games.community.results import csv_file


def standings(user: User, group_id: int, cup_id: int) -> HttpResponse:
    cup, _member = finding.visible(user, group_id, Kind.CUP, cup_id)
    header = [_("Place"), _("Player"), _("Points"), _("Opponents"), _("Wins"), _("Games"), _("Finalist")]
    rows = [
        (row.place, row.name, row.points, row.opponents, row.wins, row.games, int(row.finalist))
        for row in showing.standings(cup, user)
    ]
    return csv_file.download(f"cup-{cup.pk}", header, rows)
