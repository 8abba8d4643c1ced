from datetime import timedelta

from django.contrib.sessions.models import Session
from django.utils import timezone

from madsite.celery import app


def test_the_scheduled_task_clears_expired_logins_and_keeps_the_others(db, settings):
    for key, days in (("expired", -1), ("valid", 1)):
        Session.objects.create(pk=key, expire_date=timezone.now() + timedelta(days=days))
    app.loader.import_default_modules()
    app.tasks[settings.CELERY_BEAT_SCHEDULE["expired logins"]["task"]].run()
    assert [session.pk for session in Session.objects.all()] == ["valid"]
