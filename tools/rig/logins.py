"""Logged-in sessions, made in the database. It imports only what the earlier release has too."""

import json
import secrets
from datetime import timedelta

from django.conf import settings
from django.contrib import auth
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.db import transaction
from django.utils import timezone

from accounts.models import User
from games.models import Seat, Status


def log_in(user):
    """Returns the key of a new session."""
    data = {
        auth.SESSION_KEY: str(user.pk),
        auth.BACKEND_SESSION_KEY: settings.AUTHENTICATION_BACKENDS[0],
        auth.HASH_SESSION_KEY: user.get_session_auth_hash(),
    }
    ends = timezone.now() + timedelta(seconds=settings.SESSION_COOKIE_AGE)
    return Session.objects.create(
        pk=secrets.token_hex(16), session_data=SessionStore().encode(data), expire_date=ends
    ).pk


def new_people(count):
    first = User.objects.count() + 1
    return [User.objects.create_user(f"player{number}") for number in range(first, first + count)]


@transaction.atomic
def print_new_players(count):
    """Prints as JSON the sessions of so many new accounts."""
    print(json.dumps([log_in(user) for user in new_people(count)]))


@transaction.atomic
def print_active_players(count):
    """Prints as JSON a session and the running games' ids, for so many accounts that have some."""
    running = Seat.objects.filter(game__status=Status.RUNNING)
    users = list(User.objects.filter(seats__in=running).distinct().order_by("pk")[:count])
    games = {user.pk: [] for user in users}
    for user_id, game_id in running.filter(user__lte=users[-1].pk).values_list("user", "game"):
        games[user_id].append(game_id)
    print(json.dumps([(log_in(user), games[user.pk]) for user in users]))
