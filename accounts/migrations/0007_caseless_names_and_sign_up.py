from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0006_hidden_presence"),
    ]

    operations = [
        migrations.AddField(
            model_name="user",
            name="caseless_name",
            field=models.TextField(db_default="", db_index=True, editable=False),
        ),
        migrations.AddField(
            model_name="user",
            name="signed_up_by_mail",
            field=models.BooleanField(db_default=False, default=False, editable=False),
        ),
    ]
