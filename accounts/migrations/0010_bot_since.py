from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0009_guests"),
    ]

    operations = [
        migrations.AddField(
            model_name="user",
            name="bot_since",
            field=models.DateTimeField(editable=False, null=True),
        ),
        migrations.AlterField(
            model_name="user",
            name="is_bot",
            field=models.BooleanField(
                db_default=False,
                default=False,
                help_text="Switch this on if a program makes its moves. Everybody sees it beside the name, and it plays no rated games. Once it has played as a bot, only an admin can switch this off.",
                verbose_name="This account is a bot",
            ),
        ),
    ]
