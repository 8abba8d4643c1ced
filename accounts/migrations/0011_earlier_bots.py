"""When an existing bot account was marked isn't known, so all its games count as a bot's."""

from django.apps.registry import Apps
from django.db import migrations
from django.db.models import F


def fill_in(apps: Apps, schema_editor: object) -> None:
    apps.get_model("accounts", "User").objects.filter(is_bot=True).update(bot_since=F("date_joined"))


class Migration(migrations.Migration):
    dependencies = [("accounts", "0010_bot_since")]
    operations = [migrations.RunPython(fill_in, migrations.RunPython.noop)]
