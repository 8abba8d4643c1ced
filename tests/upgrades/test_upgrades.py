"""The database of every earlier release is migrated, and its games are played to their end."""

import pytest
from django.core.management import call_command

from games.models import Variant
from tests.upgrades.releases import NAMES, lay_out, site_on


@pytest.mark.parametrize("name", NAMES)
def test_a_site_goes_on_after_an_upgrade(name, release, tmp_path):
    kept = release(name)
    with site_on(ENGINE="madsite.runtime.database.sqlite", NAME=lay_out(name, tmp_path)):
        published = set(Variant.objects.values_list("name", "published"))
        call_command("migrate", verbosity=0)
        assert published <= set(Variant.objects.values_list("name", "published"))
        kept.goes_on()
