"""A group's standings as a file for a spreadsheet."""

from django.http import HttpResponse
from django.utils.translation import gettext as _

from games.community.results import csv_file, standings
from games.community.results.selection import Selection
from games.models import Group


def as_csv(group: Group, selection: Selection) -> HttpResponse:
    roles = {
        "member": _("member"),
        "no_account": _("no account"),
        "outsider": _("not a member"),
        "former": None,
    }
    header = [
        *(_("Rank"), _("Name"), _("Status"), _("Score"), _("Points")),
        *(_("Games"), _("Wins"), _("Had to shuffle")),
        *(_("Games at the real table"), _("Wins at the real table"), _("Had to shuffle at the real table")),
    ]
    rows: list[list[csv_file.Cell]] = [
        [
            *(row.rank, row.player.name, roles[row.player.role], row.score, row.points),
            *(row.games, row.wins, row.shuffles, row.real_games, row.real_wins, row.real_shuffles),
        ]
        for row in standings.standings(group, selection)
    ]
    parts = ("standings", group.pk, selection.game, selection.year, selection.table)
    return csv_file.download("-".join(str(part) for part in parts if part), header, rows)
