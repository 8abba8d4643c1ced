"""What a group's pages cost as its results grow: `python -m tools.benchmarks.group`.

Requests go through all middleware, but no network. The group has 20 members and a season under way. Its
games have four players, and a tenth of them were played at the real table.
"""

from functools import partial

from tools.benchmarks.lists import cost, fetch
from tools.benchmarks.setups import in_this_process

SIZES = (10, 1_000, 10_000)
MEMBERS = 20
SEATS = 4
PAGES = ("", "standings/", "standings.csv", "head-to-head/", "results/", "results/new/")


def found():
    """Returns a group with a running season, and its members."""
    from accounts.models import User
    from games.community.competitions.seasons import planning
    from games.models import Group, Member

    people = User.objects.bulk_create(User(username=f"member{number}") for number in range(MEMBERS))
    group = Group.objects.create(name="Kitchen table", time_zone="UTC")
    Member.objects.bulk_create(Member(group=group, user=each, organiser=True) for each in people)
    planning.create(people[0], group.pk, name="League")
    return group, people


def play(group, people, count):
    """Gives the group so many more finished games."""
    from games.services.play import moves
    from tools.rig.stored_games import multiply, start_game
    from tools.rig.stored_results import add_results

    # Given up before the first move, it has no result of its own.
    game, real = start_game(people[:SEATS], variant="mad", group=group), count // 10
    for person in people[1:SEATS]:
        moves.resign(person, game.pk)
    add_results(group, [*multiply(game, count - real, people[1:]), *[None] * real], SEATS)


def main():
    from django.test import Client, override_settings

    group, people = found()
    browser, rows = Client(headers={"Host": "127.0.0.1"}), {page: [] for page in PAGES}
    browser.force_login(people[0])
    with override_settings(REQUESTS_PER_SECOND=100_000):
        for size in SIZES:
            play(group, people, size - group.results.count())
            for page, times in rows.items():
                times.append(cost(partial(fetch, browser, group.get_absolute_url() + page))[0])
    print("| CPU ms |", *(f"{size:,} games |" for size in SIZES))
    print("|---" * (1 + len(SIZES)) + "|")
    for page, times in rows.items():
        print(f"| groups/ID/{page} |", *(f"{each:.0f} |" for each in times))


if __name__ == "__main__":
    with in_this_process():
        main()
