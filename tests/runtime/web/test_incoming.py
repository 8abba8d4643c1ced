"""What is too large is refused at once, however much more of it there is to come."""

import json
import socket
import struct
from contextlib import suppress
from http.client import HTTPResponse

import pytest

from tests.support.site import PATIENCE

HUGE = 10**12


def answer_to_the_start(site, path, headers, start):
    head = [
        f"POST {path} HTTP/1.1",
        "Host: 127.0.0.1",
        *(f"{key}: {value}" for key, value in headers.items()),
    ]
    with socket.create_connection(("127.0.0.1", site.port), PATIENCE) as line:
        line.sendall("\r\n".join([*head, "", ""]).encode() + start)
        with HTTPResponse(line) as response:
            response.begin()
            assert response.getheader("Connection") == "close"
            return response.status, response.read().decode()


@pytest.mark.parametrize(
    ("framing", "start"),
    [({"Content-Length": HUGE}, b""), ({"Transfer-Encoding": "chunked"}, b"%x\r\n" % HUGE)],
)
def test_a_body_is_refused_before_its_end(site, settings, framing, start):
    headers = framing | site.player().headers | {"Content-Type": "application/json"}
    body = start + b"{}".ljust(settings.MAX_MESSAGE_BYTES + 1)
    status, text = answer_to_the_start(site, "/api/v1/games/", headers, body)
    assert (status, json.loads(text)["code"]) == (413, "too_large")

    headers = framing | {"Content-Type": "multipart/form-data; boundary=x", "Accept-Language": "de"}
    body = start + bytes(settings.MAX_FORM_BYTES + 1)
    status, text = answer_to_the_start(site, "/accounts/login/", headers, body)
    assert status == 413
    assert "1,0\N{NO-BREAK SPACE}MB" in text


def test_a_form_is_read_up_to_the_limit(site, settings):
    headers = {"Cookie": f"csrftoken={'x' * 32}", "Content-Type": "application/x-www-form-urlencoded"}
    ending = f"&language=de&csrfmiddlewaretoken={'x' * 32}".encode()

    def send(size):
        content = b"padding=".ljust(size - len(ending), b"x") + ending
        return site.http.post(f"{site.url}/i18n/setlang/", content=content, headers=headers).status_code

    most = settings.MAX_FORM_BYTES
    assert [send(size) for size in (most, most + 1, 20 * most)] == [302, 413, 413]
    site.http.cookies.clear()


def test_a_socket_message_is_refused_before_its_end(site):
    stream = site.player().socket("me/")
    stream.until("waiting")
    text_frame, masked_and_long = 0x81, 0xFF
    stream.connection.socket.sendall(struct.pack("!BBQI", text_frame, masked_and_long, HUGE, 0) + b"{")
    assert stream.until("end")["reason"] == "too_large"
    # No closing handshake can follow half a frame. The client may have hung up by itself already.
    with suppress(OSError):
        stream.connection.socket.shutdown(socket.SHUT_RDWR)
