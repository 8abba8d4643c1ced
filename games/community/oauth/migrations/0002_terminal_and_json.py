from typing import Any

from django.db import migrations


def add_terminal(apps: Any, schema_editor: Any) -> None:
    apps.get_model("allauth_idp_oidc", "Client").objects.using(schema_editor.connection.alias).get_or_create(
        id="terminal",
        defaults={
            "name": "A program in a terminal",
            "type": "public",
            # No secret has this hash.
            "secret": "app_secret$none",
            "scopes": "play\nread\nnotices\nopenid\nprofile",
            "grant_types": "urn:ietf:params:oauth:grant-type:device_code\nrefresh_token",
        },
    )


def make_searchable(apps: Any, schema_editor: Any) -> None:
    """The site stores JSON as text on PostgreSQL, but django-allauth's queries look inside this column."""
    if schema_editor.connection.vendor == "postgresql":
        schema_editor.execute("ALTER TABLE allauth_idp_oidc_token ALTER data TYPE jsonb USING data::jsonb")


class Migration(migrations.Migration):
    dependencies = [("oauth", "0001_initial")]

    operations = [
        migrations.RunPython(make_searchable, migrations.RunPython.noop),
        migrations.RunPython(add_terminal, migrations.RunPython.noop),
    ]
