import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("notices", "0007_plans")]

    operations = [
        migrations.RemoveConstraint(model_name="invitation", name="one_invitation_a_guest"),
        migrations.RenameField(model_name="invitation", old_name="guest", new_name="invitee"),
        migrations.AlterField(
            model_name="invitation",
            name="invitee",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
                verbose_name="invited player",
            ),
        ),
        migrations.AddConstraint(
            model_name="invitation",
            constraint=models.UniqueConstraint(fields=("game", "invitee"), name="one_invitation_a_player"),
        ),
    ]
