"""The routes for a group's people with no account."""

from msgspec import Struct

from games.api.router import Call, Router
from games.community.results import people
from games.community.results.inputs import PersonInput, TieInput
from games.community.results.people import PersonWithoutAccount
from games.services import group_access

route = Router("results")

_PEOPLE = "groups/<int:group_id>/people/"
_PERSON = f"{_PEOPLE}<int:player_id>/"


class PeopleWithoutAccount(Struct):
    people: list[PersonWithoutAccount]


@route("GET", _PEOPLE)
def list_people(call: Call, group_id: int) -> PeopleWithoutAccount:
    """List the people with no account who play at a group's real table.

    Problem: `not_member`.
    """
    return PeopleWithoutAccount(people.listed(group_access.as_member(call.player, group_id).group))


@route("POST", _PEOPLE, body=PersonInput, example={"name": "Granny"}, status=201)
def add_person(call: Call, group_id: int) -> PersonWithoutAccount:
    """Add a person with no account.

    Sending the same name again changes nothing. Problems: `not_member`, `name_in_use`.
    """
    group_access.as_member(call.player, group_id)
    return people.shown(people.add(call.player, group_id, **PersonInput.read(call.body())))


@route("PATCH", _PERSON, body=PersonInput)
def rename_person(call: Call, group_id: int, player_id: int) -> PersonWithoutAccount:
    """Rename a person with no account.

    Problems: `not_member`, `name_in_use`.
    """
    group_access.as_member(call.player, group_id)
    return people.shown(people.rename(call.player, group_id, player_id, **PersonInput.read(call.body())))


@route("DELETE", _PERSON)
def remove_person(call: Call, group_id: int, player_id: int) -> None:
    """Remove a person with no account.

    One who has played stays in those games as a former player. Problems: `not_member`, and for such a
    person `not_organiser`.
    """
    people.remove(call.player, group_id, player_id)


@route("PUT", f"{_PERSON}account/", body=TieInput)
def tie_person_to_account(call: Call, group_id: int, player_id: int) -> None:
    """Tie a person to a member's account, which takes over their games for good.

    Problems: `not_member`, `not_organiser`, `no_such_player`, and `bad_request` if both played in one game.
    """
    group_access.as_organiser(call.player, group_id)
    people.tie(call.player, group_id, player_id, **TieInput.read(call.body()))
