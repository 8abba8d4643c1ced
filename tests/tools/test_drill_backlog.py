import socket
import subprocess
import sys
import time
from contextlib import ExitStack

import pytest
from websockets import ConnectionClosedError
from websockets.sync.client import connect

from tests.support.site import PATIENCE, ROOT


@pytest.fixture
def flooded():
    """Opens a socket to which so many kB are sent at once. It reads from TCP only as they are taken."""
    command = [sys.executable, "-m", "tools.drills.flooding"]
    with (
        subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as server,
        ExitStack() as stack,
    ):
        stack.callback(server.kill)
        port = int(server.stdout.readline())

        def open_socket(messages):
            line = socket.socket()
            line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 32 * 1024)
            line.connect(("127.0.0.1", port))
            url = f"ws://127.0.0.1:{port}/{messages}"
            return stack.enter_context(connect(url, sock=line, max_queue=1, compression=None))

        yield open_socket


def read(client, messages, pause=0):
    for number in range(messages):
        client.recv(PATIENCE)
        if number % 50 == 0:
            time.sleep(pause)
    client.send("and now?")
    return client.recv(PATIENCE)


def test_only_a_large_backlog_that_does_not_shrink_cuts_a_socket(flooded):
    stalled, a_little_behind, slow = flooded(1000), flooded(300), flooded(5000)

    # This takes at least five looks, and leaves the slow one far over the limit for four of them.
    assert read(slow, 5000, pause=0.05) == "still here"
    assert read(a_little_behind, 300) == "still here"
    with pytest.raises(ConnectionClosedError):
        read(stalled, 1000)
