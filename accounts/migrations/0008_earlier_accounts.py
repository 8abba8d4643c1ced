from typing import Any

from django.db import migrations

from accounts.capitals import caseless


def fill_in(apps: Any, schema_editor: Any) -> None:
    users = apps.get_model("accounts", "User").objects.using(schema_editor.connection.alias)
    named = [
        users.model(pk=pk, caseless_name=caseless(name)) for pk, name in users.values_list("pk", "username")
    ]
    users.bulk_update(named, ["caseless_name"], batch_size=200)
    # With no mail server, signing up was also the first login.
    addresses = apps.get_model("account", "EmailAddress").objects.filter(primary=True, verified=False)
    users.filter(last_login=None, pk__in=addresses.values("user")).update(signed_up_by_mail=True)


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0007_caseless_names_and_sign_up"),
        ("account", "0009_emailaddress_unique_primary_email"),
    ]

    operations = [migrations.RunPython(fill_in, migrations.RunPython.noop)]
