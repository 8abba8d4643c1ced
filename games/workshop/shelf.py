"""The examples to copy: each variant file in `examples/`. Their rows are rewritten after each migration."""

from pathlib import Path
from typing import Any

import msgspec
from django.apps import apps as installed_apps
from django.apps.registry import Apps
from django.db.models import F

from games.formats import variant_files
from games.models import Home, Stage
from games.workshop import files
from games.workshop.edition import Edition, origin

FOLDER = Path(__file__).with_name("examples")


def editions() -> list[Edition]:
    found = (
        files.edition_of(*variant_files.read(path.read_bytes())) for path in sorted(FOLDER.glob("*.toml"))
    )
    return [edition.with_rules(based_on=origin(edition.rules)) for edition in found]


def store_examples(*, using: str = "default", apps: Apps = installed_apps, **signal: Any) -> None:
    """Store the examples. One whose name an admin's variant has taken gets another."""
    try:
        variants = apps.get_model("games", "Variant").objects.using(using)
    except LookupError:
        return
    if not any(field.name == "home" for field in variants.model._meta.fields):
        return
    names = []
    for edition in editions():
        name = edition.rules.name
        while variants.filter(name=name).exclude(home=Home.EXAMPLES).exists():
            name += "-example"
        names.append(name)
        rules = edition.with_rules(name=name).rules
        fields = {"definition": msgspec.to_builtins(rules), "clocks": edition.clocks, "game": rules.game}
        fields |= {"home": Home.EXAMPLES, "published": False, "gone": ""}
        stored, _created = variants.get_or_create(name=name, defaults=fields)
        if any(getattr(stored, key) != value for key, value in fields.items()):
            variants.filter(pk=stored.pk).update(**fields, revision=F("revision") + 1)
    variants.filter(home=Home.EXAMPLES).exclude(name__in=names).update(gone=Stage.DELETED)
