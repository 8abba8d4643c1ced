import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0005_workshop"),
        ("notices", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="invitation",
            options={"verbose_name": "invitation", "verbose_name_plural": "invitations"},
        ),
        migrations.AlterModelOptions(
            name="notice",
            options={"verbose_name": "notice", "verbose_name_plural": "notices"},
        ),
        migrations.AlterModelOptions(
            name="preferences",
            options={"verbose_name": "preferences", "verbose_name_plural": "preferences"},
        ),
        migrations.AlterModelOptions(
            name="subscription",
            options={"verbose_name": "subscription", "verbose_name_plural": "subscriptions"},
        ),
        migrations.AlterField(
            model_name="invitation",
            name="created",
            field=models.DateTimeField(db_index=True, verbose_name="created"),
        ),
        migrations.AlterField(
            model_name="invitation",
            name="game",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="games.game",
                verbose_name="game",
            ),
        ),
        migrations.AlterField(
            model_name="invitation",
            name="guest",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
                verbose_name="guest",
            ),
        ),
        migrations.AlterField(
            model_name="invitation",
            name="sender",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
                verbose_name="sender",
            ),
        ),
        migrations.AlterField(
            model_name="notice",
            name="attempts",
            field=models.PositiveIntegerField(default=0, verbose_name="attempts"),
        ),
        migrations.AlterField(
            model_name="notice",
            name="channel",
            field=models.CharField(
                choices=[("mail", "Mail"), ("push", "Push")], max_length=4, verbose_name="channel"
            ),
        ),
        migrations.AlterField(
            model_name="notice",
            name="created",
            field=models.DateTimeField(verbose_name="created"),
        ),
        migrations.AlterField(
            model_name="notice",
            name="error",
            field=models.CharField(
                blank=True, help_text="Why the last attempt failed.", max_length=200, verbose_name="error"
            ),
        ),
        migrations.AlterField(
            model_name="notice",
            name="game",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="notices",
                to="games.game",
                verbose_name="game",
            ),
        ),
        migrations.AlterField(
            model_name="notice",
            name="outcome",
            field=models.CharField(
                blank=True,
                choices=[
                    ("sent", "sent"),
                    ("needless", "no longer needed"),
                    ("unwanted", "turned off, or nowhere to send it"),
                    ("refused", "refused for good"),
                ],
                max_length=10,
                verbose_name="outcome",
            ),
        ),
        migrations.AlterField(
            model_name="notice",
            name="topic",
            field=models.CharField(
                choices=[
                    ("waited", "waited for"),
                    ("hurry", "time is running out"),
                    ("stood_in", "a computer player stands in"),
                    ("invited", "invited"),
                    ("over", "game over"),
                ],
                max_length=10,
                verbose_name="topic",
            ),
        ),
        migrations.AlterField(
            model_name="notice",
            name="user",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="notices",
                to=settings.AUTH_USER_MODEL,
                verbose_name="user",
            ),
        ),
        migrations.AlterField(
            model_name="subscription",
            name="created",
            field=models.DateTimeField(auto_now_add=True, verbose_name="created"),
        ),
        migrations.AlterField(
            model_name="subscription",
            name="user",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="push_subscriptions",
                to=settings.AUTH_USER_MODEL,
                verbose_name="user",
            ),
        ),
    ]
