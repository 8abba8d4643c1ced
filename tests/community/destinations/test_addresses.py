"""The check of addresses as a plain function, and calls to servers of our own."""

import logging
import time
from ipaddress import ip_network

import pytest
from django.core.exceptions import ImproperlyConfigured

from games.community.destinations.calling import calls
from games.community.destinations.calling.addresses import checked_url, may_connect
from games.problems import Problem
from madsite.runtime import environment
from tests.accounts.mail_server import write_certificate
from tests.community.destinations.stand_in import SECRET, silence

NOT_PUBLIC = """
    127.0.0.1 127.8.9.1 0.0.0.0 10.1.2.3 172.16.0.1 192.168.1.1 169.254.1.1 100.64.0.1 192.0.2.1 198.18.0.1
    224.0.0.1 240.0.0.1 255.255.255.255 :: ::1 fe80::1 fc00::1 fd12::1 fec0::1 ff02::1 2001:db8::1
    ::ffff:127.0.0.1 ::ffff:10.0.0.1 64:ff9b::10.0.0.1 2002:a00:1:: ::10.0.0.1
"""


def test_only_public_addresses_pass_and_only_with_https():
    assert [ip for ip in NOT_PUBLIC.split() if may_connect(ip, https=True, allowed=[])] == []
    for ip in ("1.2.3.4", "2a00::1", "64:ff9b::1.2.3.4"):
        assert may_connect(ip, https=True, allowed=[])
        assert not may_connect(ip, https=False, allowed=[ip_network("10.0.0.0/8")])


def test_the_operator_can_allow_networks(monkeypatch):
    monkeypatch.setenv("NETWORKS", "192.168.1.7/24, fd00::/8")
    allowed = environment.networks("NETWORKS")
    tried = ("192.168.1.9", "fd00::1", "192.168.2.9", "::1")
    assert [may_connect(ip, https=False, allowed=allowed) for ip in tried] == [True, True, False, False]
    monkeypatch.setenv("NETWORKS", "ntfy.lan")
    with pytest.raises(ImproperlyConfigured, match="NETWORKS must list IP addresses"):
        environment.networks("NETWORKS")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (" ", "Enter the address"),
        ("http://example.org/hook", "must begin with https"),
        ("ftp://example.org/hook", "must begin with https"),
        ("https://ada:secret@example.org/", "name and password"),
        *(
            (f"https://{host}/", "only public")
            for host in ("127.0.0.1", "[::1]", "localhost.", "db", "a.local")
        ),
        *(
            (url, "isn't a web address")
            for url in ("https://", "https://a.org:0", "https://a.org:x", "https://[")
        ),
        *(
            (f"https://a.org{rest}", "isn't a web address")
            for rest in ("/a b", "/a\nb", "\\@b.org", "..", "<")
        ),
    ],
)
def test_an_address_that_can_never_be_called_is_refused_with_its_cause(typed, cause, settings):
    settings.PRIVATE_NETWORKS = []
    with pytest.raises(Problem) as refusal:
        checked_url(typed)
    assert (refusal.value.field, cause in refusal.value.text) == ("url", True)


def test_an_address_is_taken_as_people_paste_it():
    for typed in (
        " https://bücher.example/a?b=c#d\n",
        "bücher.example/a?b=c",
        "HTTPS://bücher.example/a?b=c",
    ):
        assert checked_url(typed).geturl() == "https://bücher.example/a?b=c"


def call(url):
    return calls.send(calls.Request(url, b"{}"))


@pytest.fixture
def certificate(tmp_path, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(path := write_certificate(tmp_path / "own.pem")))
    return path


def test_a_name_is_checked_at_each_call(stand_in, settings, certificate):
    plain, secure = stand_in(), stand_in("webhook", certificate)
    by_name = plain.url.replace("127.0.0.1", "bridge.test")
    assert (call(by_name).failure, call(secure.url).failure) == (None, None)
    settings.PRIVATE_NETWORKS = []
    for url in (by_name, secure.url, secure.url.replace("127.0.0.1", "bridge.test")):
        assert call(url).failure == "not_public"
    assert (len(plain.calls), len(secure.calls)) == (1, 1)


def test_a_certificate_must_be_trusted_and_for_that_name(stand_in, certificate, monkeypatch):
    server = stand_in("webhook", certificate)
    assert call(server.url.replace("127.0.0.1", "bridge.test")).failure == "bad_certificate"
    monkeypatch.delenv("SSL_CERT_FILE")
    assert call(server.url).failure == "bad_certificate"
    assert server.calls == []


def test_neither_a_redirect_nor_a_proxy_leads_elsewhere(stand_in, monkeypatch):
    server, elsewhere = stand_in(), stand_in()
    monkeypatch.setenv("HTTP_PROXY", elsewhere.url)
    monkeypatch.setenv("NO_PROXY", "")
    server.answer = 307, b"", {"Location": elsewhere.url}
    assert call(server.url).failure == "redirect"
    assert (len(server.calls), elsewhere.calls) == (1, [])


@pytest.mark.parametrize("status", [200, 302])
def test_an_endless_answer_is_not_read(stand_in, status):
    written = []

    def flood(handler):
        handler.send_response(status)
        handler.send_header("Location", "/")
        handler.end_headers()
        for _ in range(2000):
            written.append(handler.wfile.write(b"x" * 65536))

    server = stand_in()
    server.answer = flood
    answer = call(server.url)
    assert (answer.status, len(answer.body)) == (status, calls.MOST_BYTES)
    assert len(written) < 1000


def trickle(handler):
    handler.wfile.write(b"HTTP/1.1")
    for _ in range(100):
        handler.wfile.write(b" ")
        time.sleep(0.05)
    handler.wfile.write(b"200 OK\r\nContent-Length: 0\r\n\r\n")


@pytest.mark.parametrize("answer", [silence, trickle])
def test_a_call_has_only_so_long_in_all(stand_in, settings, answer):
    settings.CALL_SECONDS, server = 0.3, stand_in()
    server.answer = answer
    assert call(server.url).failure == "no_answer"


def test_a_closed_port_and_a_broken_answer_keep_the_address_out_of_the_log(stand_in, caplog):
    server, closed = stand_in(), stand_in()
    closed.stop()
    server.answer = lambda handler: handler.wfile.write(b"HTTP/1.1 200 OK\r\nno header\r\n\r\n")
    with caplog.at_level(logging.DEBUG):
        assert call(f"{closed.url}/{SECRET}").failure == "no_connection"
        assert call(f"{server.url}/{SECRET}").status == 200
    assert SECRET not in caplog.text
