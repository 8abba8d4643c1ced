from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from accounts.capitals import caseless


def fill_in(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    alias = schema_editor.connection.alias
    users = apps.get_model("accounts", "User").objects.using(alias)
    addresses = apps.get_model("account", "EmailAddress").objects.using(alias)
    named = [
        users.model(pk=pk, caseless_name=caseless(name)) for pk, name in users.values_list("pk", "username")
    ]
    users.bulk_update(named, ["caseless_name"], batch_size=200)
    # With no mail server, signing up was also the first login.
    unconfirmed = addresses.filter(primary=True, verified=False)
    users.filter(last_login=None, pk__in=unconfirmed.values("user")).update(signed_up_by_mail=True)
    # A correction in the admin left the wrong address in charge of the account.
    for pk, old, corrected in list(addresses.filter(primary=True).values_list("pk", "email", "user__email")):
        if old.lower() != corrected.lower():
            addresses.filter(pk=pk).delete()


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0007_caseless_names_and_sign_up"),
        ("account", "0009_emailaddress_unique_primary_email"),
    ]

    operations = [migrations.RunPython(fill_in, migrations.RunPython.noop)]
