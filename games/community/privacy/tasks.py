"""The Celery task that forgets logins once they have expired."""

from django.core.management import call_command

from madsite.celery import app


@app.task(name="privacy.clear_sessions")  # type: ignore[untyped-decorator]
def clear_sessions() -> None:
    call_command("clearsessions")
