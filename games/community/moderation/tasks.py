"""Mail to the admins that reports are waiting. One that is lost does little harm: their pages say so too."""

import logging
from datetime import timedelta
from functools import partial

from django.conf import settings
from django.db import transaction
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import User
from games.community.moderation.models import Report
from games.community.notices.models import Mailing, Preferences
from games.community.notices.sending import mail
from games.community.notices.sending.errors import NotDelivered
from madsite.celery import app

logger = logging.getLogger(__name__)

TASK = "moderation.alert"
QUIET = timedelta(hours=1)
"""One quarrel brings several reports, and needs one mail."""


def alert_soon(report: Report) -> None:
    """Have the admins told after the commit, unless another report has just done that."""
    recent = Report.objects.filter(closed=None, created__gt=report.created - QUIET)
    if not recent.exclude(pk=report.pk).exists():
        transaction.on_commit(partial(app.send_task, TASK), robust=True)


@app.task(name=TASK)  # type: ignore[untyped-decorator]
def alert_admins() -> None:
    """Mail each admin how many reports wait. The mail holds nothing that a player wrote, and no name."""
    for admin in User.objects.with_perm("moderation.view_report").filter(is_staff=True):
        waiting, preferences = Report.for_admin(admin).filter(closed=None).count(), Preferences.of(admin)
        if not waiting or preferences.mail == Mailing.NEVER or not mail.can_reach(admin):
            continue
        with translation.override(preferences.language):
            subject = ngettext("%(counter)s report is waiting", "%(counter)s reports are waiting", waiting)
            link = settings.SITE_URL + reverse("admin:moderation_report_changelist")
            text = _("A player has sent a report. Read it in the admin: %s") % link
            try:
                mail.write(admin, subject % {"counter": waiting}, [text])
            except NotDelivered as failure:
                logger.warning("Admin %s wasn't told of a report. %s", admin.pk, failure)
