from datetime import timedelta

from django.utils import timezone

from games.community.competitions.cups import entries, organising


def stored_cup(group, organiser, *others):
    """A live cup of these accounts. Its first round is being played, unless the organiser is alone."""
    starts = timezone.now() + timedelta(hours=1)
    cup = organising.create(organiser, group, name="Winter cup", pace="live", starts=starts)
    for user in others:
        entries.enter(cup, user)
    if others:
        organising.start(cup)
    return cup
