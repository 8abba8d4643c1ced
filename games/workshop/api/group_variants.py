"""A group's variants. Members read them, and organisers work on them as players do on their own."""

from django.db.models import QuerySet

from games.api.router import Call, Router
from games.models import Group, Home, Stage, Variant
from games.problems import Problem
from games.services import group_access, paging, variants
from games.workshop import history, removal
from games.workshop.api import trials
from games.workshop.api import variants as shared
from games.workshop.api.variants import EXAMPLE, NewVariant, VariantEdit, VariantFile
from games.workshop.trials import queue

route = Router("groups")
ALL = "groups/<int:group_id>/variants/"
ONE = f"{ALL}<str:name>/"


@route("GET", ALL, lists=("OwnVariantList", "variants"))
def list_group_variants(call: Call, group_id: int) -> paging.Page[VariantFile]:
    """List a group's variants, the newest first, as a member."""
    rows = _kept(group_access.as_member(call.player, group_id).group)
    return paging.page(rows, ["-pk"], call.wanted_page()).map(shared.described)


@route(
    "POST",
    ALL,
    body=NewVariant,
    example={"copy_of": variants.DEFAULT_VARIANT},
    status=201,
    headers=shared.KEY,
)
def create_group_variant(call: Call, group_id: int) -> VariantFile:
    """Make a variant for a group, as an organiser: as a copy, or from a file.

    Refused with `too_many_variants`, `bad_variant`, `not_found` or `rate_limited`.
    """
    return shared.make_from_body(call, Home.GROUP, group_access.as_organiser(call.player, group_id).group)


@route("GET", ONE)
def get_group_variant(call: Call, group_id: int, name: str) -> VariantFile:
    """Get one of a group's variants, as a member."""
    group = group_access.as_member(call.player, group_id).group
    return shared.described(_named(name, _kept(group)))


@route("PUT", ONE, body=VariantEdit, example={"revision": 0, "file": EXAMPLE})
def replace_group_variant(call: Call, group_id: int, name: str) -> VariantFile:
    """Replace the whole of a group's variant, as an organiser.

    Its tables, games, seasons and cups keep their rules. Refused with `edit_conflict` or `bad_variant`.
    """
    return shared.change_from_body(call, _to_work_on(call, group_id, name))


@route("DELETE", ONE)
def delete_group_variant(call: Call, group_id: int, name: str) -> None:
    """Delete a group's variant, as an organiser. Its tables and games go on."""
    removal.delete(_named(name, _kept(group_access.as_organiser(call.player, group_id).group)))


@route("GET", f"{ONE}history/", lists=("VariantHistory", "changes"))
def list_group_variant_changes(call: Call, group_id: int, name: str) -> paging.Page[history.VariantChange]:
    """List the changes to a group's variant, as an organiser: the newest first, and at most ten at once."""
    return shared.history_page(call, _to_work_on(call, group_id, name))


@route("GET", f"{ONE}trial/")
def get_group_variant_trials(call: Call, group_id: int, name: str) -> trials.Trials:
    """See how a trial of a group's variant is getting on, as an organiser."""
    return trials.described(_to_work_on(call, group_id, name))


@route("POST", f"{ONE}trial/", body=trials.TrialInput, status=202)
def start_group_variant_trial(call: Call, group_id: int, name: str) -> trials.Trials:
    """Have strong computer players try a group's variant, as an organiser.

    Refused with `trials_busy` or `rate_limited`.
    """
    return trials.start_from_body(call, _to_work_on(call, group_id, name))


@route("DELETE", f"{ONE}trial/")
def cancel_group_variant_trial(call: Call, group_id: int, name: str) -> None:
    """Cancel the trial of a group's variant, as an organiser."""
    queue.cancel(_to_work_on(call, group_id, name))


def _kept(group: Group) -> QuerySet[Variant]:
    """Return the group's variants, with those that a moderator has removed."""
    return group.variants.exclude(gone=Stage.DELETED)


def _to_work_on(call: Call, group_id: int, name: str) -> Variant:
    return _named(name, variants.of_group(group_access.as_organiser(call.player, group_id).group))


def _named(name: str, among: QuerySet[Variant]) -> Variant:
    if variant := variants.named(name, among):
        return variant
    raise Problem("not_found")
