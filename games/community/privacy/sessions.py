"""Ending logins: all of one account's, and those that have expired."""

from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.models import Session
from django.core.management import call_command

from madsite.celery import app


def end_all(user_id: int) -> None:
    """Delete an account's sessions. It has to read them all, so call it outside a transaction."""
    sessions = Session.objects.iterator()
    theirs = [session.pk for session in sessions if session.get_decoded().get(SESSION_KEY) == str(user_id)]
    Session.objects.filter(pk__in=theirs).delete()


@app.task(name="privacy.clear_sessions")  # type: ignore[untyped-decorator]
def clear_sessions() -> None:
    call_command("clearsessions")
