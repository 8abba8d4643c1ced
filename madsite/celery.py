import os

from celery import Celery

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "madsite.settings")

app = Celery("madsite", include=["games.tasks", "games.notices.tasks", "games.workshop.tasks"])
app.config_from_object("django.conf:settings", namespace="CELERY")
