from django import template

from accounts.models import User
from games.community.results import head_to_head, past_games, players, standings
from games.models import Group, Member
from games.services import paging

register = template.Library()

LEADERS_SHOWN = 5
OTHERS_SHOWN = 3


@register.inclusion_tag("results/panels.html")
def results_panels(group: Group, member: Member | None, user: User) -> dict[str, object]:
    """Show the top of each list of results. The viewer's own standing is always among them."""
    rows, own = standings.standings(group), players.id_of(member)
    ranked = [row for row in rows if row.rank]
    return {
        "group": group,
        "member": member,
        "own": own,
        "ranked": [row for index, row in enumerate(ranked) if index < LEADERS_SHOWN or row.player.id == own],
        "enough": standings.ENOUGH_GAMES,
        "shufflers": standings.shufflers(rows)[:OTHERS_SHOWN],
        "records": head_to_head.of(group, own).records[:OTHERS_SHOWN] if own else [],
        "results": past_games.listed(user, group, member, wanted=paging.Wanted(limit=OTHERS_SHOWN)).items,
    }
