import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0012_notices_and_expiry"),
        ("allauth_idp_oidc", "0003_client_allow_uri_wildcards"),
    ]

    operations = [
        migrations.AddField(
            model_name="apitoken",
            name="app",
            field=models.ForeignKey(
                editable=False,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                to="allauth_idp_oidc.client",
            ),
        ),
        migrations.AddField(
            model_name="apitoken",
            name="app_scopes",
            field=models.CharField(db_default="", default="", editable=False, max_length=100),
        ),
        migrations.AddField(
            model_name="apitoken",
            name="grant_id",
            field=models.CharField(blank=True, editable=False, max_length=32, null=True, unique=True),
        ),
        migrations.AddField(
            model_name="apitoken",
            name="secret_expires",
            field=models.DateTimeField(editable=False, null=True),
        ),
    ]
