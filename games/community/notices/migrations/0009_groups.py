import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "__first__"),
        ("games", "0016_groups"),
        ("notices", "0008_invitee"),
    ]

    operations = [
        migrations.AddField(
            model_name="notice",
            name="about",
            field=models.PositiveBigIntegerField(db_default=0, default=0),
        ),
        migrations.AddField(
            model_name="notice",
            name="group",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="games.group",
                verbose_name="group",
            ),
        ),
        migrations.AlterField(
            model_name="notice",
            name="game",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="notices",
                to="games.game",
                verbose_name="game",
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
                    ("stopped", "a plan has stopped"),
                    ("out", "gone out"),
                    ("invited", "invited"),
                    ("over", "game over"),
                    ("declined", "an invitation was declined"),
                    ("welcome", "invited to a group"),
                    ("season", "news of a season"),
                    ("cup", "news of a cup"),
                    ("called", "called to a table"),
                    ("night", "news of a game night"),
                    ("reminder", "a game night is near"),
                ],
                max_length=10,
                verbose_name="topic",
            ),
        ),
        migrations.AddConstraint(
            model_name="notice",
            constraint=models.UniqueConstraint(
                condition=models.Q(("group__isnull", False)),
                fields=("user", "group", "topic", "about", "channel"),
                name="one_group_notice_a_topic",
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
                    ("stopped", "a plan has stopped"),
                    ("out", "gone out"),
                    ("invited", "invited"),
                    ("over", "game over"),
                    ("declined", "an invitation was declined"),
                    ("welcome", "invited to a group"),
                    ("heir", "has become an organiser"),
                    ("season", "news of a season"),
                    ("cup", "news of a cup"),
                    ("called", "called to a table"),
                    ("night", "news of a game night"),
                    ("reminder", "a game night is near"),
                ],
                max_length=10,
                verbose_name="topic",
            ),
        ),
    ]
