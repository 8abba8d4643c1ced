"""`manage.py`, plus a thread that does the tests' set-up inside the server's process.

Only there can a change reach the in-memory channel layer and broker.
"""

import os
import signal
import sys
import threading
import traceback
from functools import cache
from multiprocessing.connection import Connection

from django.contrib.auth.hashers import PBKDF2PasswordHasher, make_password
from django.db import close_old_connections

from madsite.cli import main

PASSWORD = "kitchen-table-42"


@cache
def hashed_password():
    return make_password(PASSWORD)


def add_player(name, fields):
    """Creates an account. Returns an API token and the key of a login."""
    from django.test import Client

    from accounts.models import ApiToken, User

    password = "!none" if fields.get("is_guest") else hashed_password()
    user = User.objects.create(username=name, password=password, **fields)
    browser = Client()
    browser.force_login(user)
    return ApiToken.issue(user), browser.cookies["sessionid"].value


def arrange(game_id, position):
    from tests.support import positions

    positions.arrange(game_id, position)


def found_with_cup(names):
    """Founds a group of these players, and returns the path of its `stored_cup`."""
    from django.db import transaction

    from accounts.models import User
    from tests.support.cups import stored_cup
    from tests.support.groups import found

    users = [User.objects.get(username=name) for name in names]
    with transaction.atomic():
        return stored_cup(found(*users), *users).get_absolute_url()


def begin(game_id):
    from tests.support import local

    local.begin(game_id)


def mailed_links(name):
    """The paths that mail to a player would hold."""
    from urllib.parse import urlsplit

    from allauth.account.forms import default_token_generator
    from allauth.account.models import EmailAddress, EmailConfirmationHMAC
    from allauth.account.utils import user_pk_to_url_str

    from accounts.models import User
    from games.community.notices.sending.mail import unsubscribe_url

    user = User.objects.get(username=name)
    address = EmailAddress.objects.create(user=user, email=user.email, primary=True)
    key = f"{user_pk_to_url_str(user)}-{default_token_generator.make_token(user)}"
    return {
        "confirm": f"/accounts/confirm-email/{EmailConfirmationHMAC(address).key}/",
        "reset": f"/accounts/password/reset/key/{key}/",
        "unsubscribe": urlsplit(unsubscribe_url(user)).path,
    }


def group_with_results(names):
    """The paths of a new group of these players, of its game at the real table, and of the winner, Granny."""
    from accounts.models import User
    from tests.community.results.support import game_with_granny
    from tests.support.groups import found

    users = [User.named(name) for name in names]
    group = found(*users)
    result, person = game_with_granny(group, users[0])
    path = group.get_absolute_url()
    return {"kitchen": path, "real_game": f"{path}results/{result}/", "granny": f"{path}people/{person}/"}


def running_season(names):
    """The path of a new group of these players, and the id of its season, whose first round is dealt."""
    from accounts.models import User
    from games.community.competitions.seasons import planning
    from tests.support.groups import found

    users = [User.objects.get(username=name) for name in names]
    season = planning.create(users[0], found(*users).pk, name="League")
    return {"league": season.group.get_absolute_url(), "season": season.pk}


def fill_legal_pages():
    from games.community.moderation.models import LegalPage

    LegalPage.objects.update(
        text_en="# Who we are\nWrite to ada@example.org.",
        text_de="# Wer wir sind\nSchreib an ada@example.org.",
    )


def old_login(name):
    from django.test import Client

    from accounts import reauthentication
    from accounts.models import User

    browser = Client()
    browser.force_login(User.objects.get(username=name))
    session = browser.session
    del session[reauthentication.SESSION_KEY]
    session.save()
    return session.session_key


def confirmed_login(name, two_factor):
    """Two sessions: one that won't be asked for the password again, and one that has just given it."""
    import time

    from allauth.mfa.recovery_codes.internal.auth import RecoveryCodes
    from allauth.mfa.totp.internal.auth import TOTP, generate_totp_secret
    from django.test import Client

    from accounts.models import User

    confirmed, halfway = Client(headers={"Host": "127.0.0.1"}), Client(headers={"Host": "127.0.0.1"})
    confirmed.post("/accounts/login/", {"login": name, "password": PASSWORD})
    session = confirmed.session
    session["account_authentication_methods"][-1] |= {"reauthenticated": True, "at": time.time() + 86400}
    session.save()
    if two_factor:
        user = User.objects.get(username=name)
        TOTP.activate(user, generate_totp_secret())
        RecoveryCodes.activate(user)
        halfway.post("/accounts/login/", {"login": name, "password": PASSWORD})
    return session.session_key, halfway.session.session_key


REQUESTS = {
    function.__name__: function
    for function in (
        add_player,
        arrange,
        begin,
        mailed_links,
        fill_legal_pages,
        confirmed_login,
        old_login,
        found_with_cup,
        group_with_results,
        running_season,
    )
}


def answer_requests(connection):
    while True:
        try:
            name, arguments = connection.recv()
        except EOFError:
            os.kill(os.getpid(), signal.SIGTERM)
            return
        try:
            connection.send((None, REQUESTS[name](*arguments)))
        except Exception:
            connection.send((traceback.format_exc(), None))
        close_old_connections()


if __name__ == "__main__":
    # A shell's background job inherits that Ctrl-C is ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Thread(target=answer_requests, args=[Connection(int(sys.argv.pop(1)))], daemon=True).start()
    # Web processes beside this one would store a cheap hash anew, which ends the player's logins.
    if sys.argv[1] == "serve":
        PBKDF2PasswordHasher.iterations = 1
    main()
