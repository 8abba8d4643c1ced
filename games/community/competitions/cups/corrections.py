"""An organiser sets a table's places, for all to see. The caller has locked the cup."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from games.community.competitions import entering, settling
from games.community.competitions.cups import news
from games.community.competitions.cups.models import Correction
from games.community.competitions.cups.standings import Standings
from games.community.competitions.models import Competition, Entrant, Fixture, Phase
from games.engine import Seat
from games.engine.flaw import bad_words
from games.problems import Problem, bad_request
from games.services.lobby import interventions

LONGEST_REASON = 200
MOST_CORRECTIONS = 100


def table_of(cup: Competition, round_number: int, table_number: int) -> Fixture:
    found = Fixture.objects.filter(round__competition=cup, round__number=round_number, number=table_number)
    if fixture := found.first():
        return fixture
    raise Problem("not_found")


def correct(
    user: User, cup: Competition, fixture: Fixture, *, places: Mapping[Seat, int | None], reason: str
) -> None:
    """Set the places of a table, and end its game if that still runs. Rounds that are dealt stay."""
    if cup.phase == Phase.CANCELLED:
        raise Problem("competition_over")
    settling.settle_ended(cup)
    fixture.refresh_from_db()
    before = dict(fixture.scores.values_list("seat", "place"))
    _check(before, places)
    if any(bad_words("reason", {"en": reason}, LONGEST_REASON)):
        raise bad_request("reason", _("A reason is one line of 1 to %d characters.") % LONGEST_REASON)
    if fixture.outcome and places == before:
        return
    if Correction.objects.filter(fixture__round__competition=cup).count() >= MOST_CORRECTIONS:
        raise Problem("too_many_corrections", _("A cup takes %d corrections.") % MOST_CORRECTIONS)
    made = Correction(fixture=fixture, by=user, time=timezone.now(), reason=reason, after=dict(places))
    if fixture.outcome:
        made.before = before
    elif fixture.game_id:
        # It may have ended by itself just now.
        with suppress(Problem):
            interventions.stop(fixture.game_id)
    settling.set_places(fixture, places)
    concerned = list(Entrant.objects.filter(scores__fixture=fixture))
    if cup.is_over:
        made.dethroned, moved = _rank_anew(cup)
        concerned = list(cup.entrants.all()) if made.dethroned else concerned + moved
    else:
        entering.look_again(cup)
    made.save()
    news.tell(cup, concerned, by=user)


def forget(instance: User, **signal: Any) -> None:
    """Erase the words of an account that is being deleted."""
    Correction.objects.filter(by=instance).update(reason="")


def _check(seats: Mapping[Seat, object], places: Mapping[Seat, int | None]) -> None:
    if places.keys() != seats.keys():
        raise bad_request("places", _("Give a place for each of these seats: %s.") % ", ".join(seats))
    given, last = [place for place in places.values() if place is not None], len(seats)
    ahead = sorted(place for place in given if place != last)
    if len(given) not in (0, last):
        raise bad_request("places", _("Give everybody a place, or nobody."))
    if ahead != list(range(1, len(ahead) + 1)):
        text = _("Give each place once, from 1 on. Only the last, %d, can be shared.")
        raise bad_request("places", text % last)


def _rank_anew(cup: Competition) -> tuple[Entrant | None, list[Entrant]]:
    """Store the final places of a finished cup. Return who has lost the title, and all who have moved."""
    places, dethroned = Standings(cup).places(), None
    moved = [entrant for entrant in cup.entrants.all() if entrant.final_place != places[entrant.pk]]
    for entrant in moved:
        dethroned = entrant if entrant.final_place == 1 else dethroned
        entrant.final_place = places[entrant.pk]
    Entrant.objects.bulk_update(moved, ["final_place"])
    return dethroned, moved
