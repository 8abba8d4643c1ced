"""A player's own variants, the examples, and any variant as a file."""

from collections.abc import Iterable
from typing import Annotated, Any
from uuid import NAMESPACE_URL, uuid5

from django.conf import settings
from django.utils.translation import gettext as _
from msgspec import UNSET, Struct
from rest_framework import serializers

from games.api.inputs import Input
from games.api.router import Call, Router
from games.api.routes.variants import VariantCall
from games.engine import PRESETS, Json
from games.engine.shapes import doc
from games.formats import variant_files
from games.formats.toml import BadFile
from games.models import Group, Home, Stage, Variant
from games.problems import Problem
from games.services import descriptions, idempotency, paging, variants
from games.services.descriptions import VariantSummary
from games.services.shapes import Maybe
from games.workshop import allowance, files, history, removal, revisions
from games.workshop.edition import Edition

route, for_anybody = Router("workshop"), Router("workshop", VariantCall)
File = Annotated[dict[str, Any], doc("The keys and values of a variant file.")]
KEY = {"Idempotency-Key": "The same key makes one variant, however often it is sent."}
_EXAMPLE = {"name": "kitchen", "title": {"en": "Kitchen rules"}, "hand_size": 2}
EXAMPLE = variant_files.content_of(PRESETS["shithead"]) | _EXAMPLE


class VariantFile(Struct):
    name: Annotated[
        str, doc("What a new table takes as its `variant`. Whoever knows it can play and copy it.")
    ]
    url: Annotated[str, doc("The page to send to others.")]
    author: Annotated[str | None, doc("The player whose it is. Null for any other variant.")]
    revision: Annotated[int, doc("Counts the edits.")]
    removed: Annotated[bool, doc("By a moderator. Only its author or group gets it, until it is deleted.")]
    file: File
    warnings: Annotated[list[str], doc("What a file that you have just sent may not have meant.")]


class VariantExport(Struct):
    toml: Annotated[str, doc("The text of the variant file.")]


class NewVariant(Struct, forbid_unknown_fields=True):
    """Send one of the three keys."""

    copy_of: Maybe[Annotated[str, doc("The name of a variant.")]] = UNSET
    file: Maybe[File] = UNSET
    toml: Maybe[Annotated[str, doc("The text of a variant file.")]] = UNSET


class VariantEdit(Struct, forbid_unknown_fields=True):
    revision: Annotated[int, doc("The one that you have changed.")]
    file: File


class _NewInput(Input):
    copy_of = serializers.CharField(required=False)
    file = serializers.DictField(required=False)
    toml = serializers.CharField(required=False, trim_whitespace=False)


class _EditInput(Input):
    revision = serializers.IntegerField()
    file = serializers.DictField()


@for_anybody("GET", "examples/", lists=("ExampleList", "variants"))
def list_example_variants(call: Call) -> paging.Page[VariantSummary]:
    """List the example variants, which can be played and copied."""
    return paging.page(variants.examples(), ["name"], call.wanted_page()).map(descriptions.summary)


@for_anybody("GET", "variants/<str:name>/file/")
def get_variant_file(call: VariantCall, name: str) -> VariantFile:
    """Get a variant that tables can be opened with, in the shape of its file.

    An unlisted one needs a token with the scope `read`.
    """
    return described(call.variant(name))


@for_anybody("GET", "variants/<str:name>/export/")
def get_variant_as_toml(call: VariantCall, name: str) -> VariantExport:
    """Get a variant that tables can be opened with, as TOML.

    An unlisted one needs a token with the scope `read`.
    """
    variant = call.variant(name)
    return VariantExport(variant_files.write(files.exported(variant), variant.clocks))


@route("GET", "me/variants/", lists=("OwnVariantList", "variants"))
def list_my_variants(call: Call) -> paging.Page[VariantFile]:
    """List your variants, the newest first."""
    rows = removal.made_by(call.player).exclude(gone=Stage.DELETED).select_related("owner")
    return paging.page(rows, ["-pk"], call.wanted_page()).map(described)


@route(
    "POST",
    "me/variants/",
    body=NewVariant,
    example={"copy_of": variants.DEFAULT_VARIANT},
    status=201,
    headers=KEY,
)
def create_my_variant(call: Call) -> VariantFile:
    """Make a variant of your own: as a copy, or from a file.

    It is unlisted, and the site draws its name. Refused with `account_needed`, `too_many_variants`,
    `bad_variant`, `not_found` or `rate_limited`.
    """
    return make_from_body(call, Home.PLAYER)


def make_from_body(call: Call, home: Home, group: Group | None = None) -> VariantFile:
    user, sent = call.player, _NewInput.read(call.body())
    key = idempotency.check_key(call.request.headers.get("Idempotency-Key"))
    form_key = uuid5(NAMESPACE_URL, key) if key else None
    if form_key and (same := revisions.made_by(user, form_key).filter(group=group).first()):
        return described(same)
    if len(sent) != 1:
        raise Problem("bad_request", _("Send one of “copy_of”, “file” and “toml”."))
    allowance.check_room(user, group)
    allowance.spend_save(user)
    if "copy_of" in sent:
        if not (source := variants.find(sent["copy_of"])):
            raise Problem("not_found", field="copy_of")
        return described(
            revisions.create(user, home, revisions.copy_of(source, home), source, form_key, group)
        )
    edition, warnings = _read(sent)
    return described(revisions.import_variant(user, home, edition, "", form_key, group), warnings)


@route("GET", "me/variants/<str:name>/")
def get_my_variant(call: Call, name: str) -> VariantFile:
    """Get one of your variants."""
    return described(own(call, name, removed_too=True))


@route("PUT", "me/variants/<str:name>/", body=VariantEdit, example={"revision": 0, "file": EXAMPLE})
def replace_my_variant(call: Call, name: str) -> VariantFile:
    """Replace the whole of one of your variants.

    Its name and its game stay, and so do the rules of its tables and games. Refused with `edit_conflict` if
    it has been saved since your `revision`, or with `bad_variant`.
    """
    return change_from_body(call, own(call, name))


def change_from_body(call: Call, variant: Variant) -> VariantFile:
    sent = _EditInput.read(call.body())
    allowance.spend_save(call.player)
    edition, warnings = _read(sent)
    revisions.revise(call.player, variant, revisions.completed(edition), sent["revision"])
    return described(variant, warnings)


@route("DELETE", "me/variants/<str:name>/")
def delete_my_variant(call: Call, name: str) -> None:
    """Delete one of your variants. Its tables and games go on."""
    removal.delete(own(call, name, removed_too=True))


@route("GET", "me/variants/<str:name>/history/", lists=("VariantHistory", "changes"))
def list_my_variant_changes(call: Call, name: str) -> paging.Page[history.VariantChange]:
    """List the changes to one of your variants, the newest first, and at most ten at once."""
    return history_page(call, own(call, name))


def history_page(call: Call, variant: Variant) -> paging.Page[history.VariantChange]:
    asked = call.wanted_page()
    wanted = paging.Wanted(asked.cursor, min(asked.limit or paging.USUAL_SIZE, history.CHANGES_A_PAGE))
    return paging.page(variant.changes.select_related("user"), ["-pk"], wanted).map(history.entry)


def own(call: Call, name: str, *, removed_too: bool = False) -> Variant:
    variant = variants.named(name, removal.made_by(call.player).exclude(gone=Stage.DELETED))
    if not variant or (variant.gone and not removed_too):
        raise Problem("not_found")
    return variant


def described(variant: Variant, warnings: Iterable[str] = ()) -> VariantFile:
    return VariantFile(
        name=variant.name,
        url=settings.SITE_URL + variant.get_absolute_url(),
        author=variant.owner.username if variant.home == Home.PLAYER and variant.owner else None,
        revision=variant.revision,
        removed=variant.gone == Stage.REMOVED,
        file=variant_files.content_of(files.exported(variant), variant.clocks),
        warnings=list(warnings),
    )


def _read(sent: Json) -> tuple[Edition, list[str]]:
    """Return what the file says, and the warnings about it."""
    try:
        if "toml" in sent:
            rules, clocks = variant_files.read(sent["toml"].encode())
        else:
            rules, clocks = variant_files.from_content(_without_nulls(sent["file"]))
        return files.edition_of(rules, clocks), variant_files.doubts(rules)
    except BadFile as error:
        raise Problem("bad_variant", str(error), field="toml" if "toml" in sent else "file") from error


def _without_nulls(value: Any) -> Any:
    """Leave out each key that is null, as a file would, since TOML has none."""
    if not isinstance(value, dict):
        return value
    return {key: _without_nulls(each) for key, each in value.items() if each is not None}
