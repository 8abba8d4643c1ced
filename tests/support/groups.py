from games.models import Group, Member


def found(organiser, *members, name="Kitchen table", **fields):
    """A stored group of these accounts."""
    group = Group.objects.create(name=name, **{"time_zone": organiser.time_zone} | fields)
    Member.objects.bulk_create(
        Member(group=group, user=user, organiser=user == organiser) for user in (organiser, *members)
    )
    return group
