from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("workshop", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="change",
            name="form_key",
            field=models.UUIDField(db_index=True, null=True),
        ),
    ]
