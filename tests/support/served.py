"""`manage.py serve`, plus a thread that does the tests' set-up inside the server's process.

Only there can a change reach the in-memory channel layer and broker.
"""

import os
import signal
import sys
import threading
import traceback
from functools import cache
from multiprocessing.connection import Connection

from madsite.cli import main

PASSWORD = "kitchen-table-42"


@cache
def hashed_password():
    from django.contrib.auth.hashers import make_password

    return make_password(PASSWORD)


def add_player(name, fields):
    from django.test import Client

    from accounts.models import ApiToken, User

    user = User.objects.create(username=name, password=hashed_password(), **fields)
    browser = Client()
    browser.force_login(user)
    return ApiToken.issue(user), browser.cookies["sessionid"].value


def arrange(game_id, position):
    from tests.support import positions

    positions.arrange(game_id, position)


def obey(connection):
    while True:
        try:
            name, arguments = connection.recv()
        except EOFError:
            os.kill(os.getpid(), signal.SIGTERM)
            return
        try:
            connection.send((None, {"add_player": add_player, "arrange": arrange}[name](*arguments)))
        except Exception:
            connection.send((traceback.format_exc(), None))


if __name__ == "__main__":
    threading.Thread(target=obey, args=[Connection(int(sys.argv.pop()))], daemon=True).start()
    main()
