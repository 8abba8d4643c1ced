import gzip

import pytest
from django.test import Client

from tests.support.site import ROOT

SCRIPT = "/static/games/dom.js"
GZIP = {"Accept-Encoding": "gzip, br"}


def test_a_static_file_is_packed_and_revalidated():
    client, source = Client(), (ROOT / "games" / SCRIPT[1:]).read_bytes()
    for _twice in range(2):
        packed = client.get(SCRIPT, headers=GZIP)
        body = packed.getvalue()
        assert gzip.decompress(body) == source
        assert (packed["Content-Length"], packed["Vary"]) == (str(len(body)), "Accept-Encoding")
    again = client.get(SCRIPT, headers=GZIP | {"If-None-Match": packed["ETag"]})
    assert (again.status_code, again["ETag"]) == (304, packed["ETag"])
    assert client.get(SCRIPT, headers=GZIP | {"If-None-Match": 'W/"older"'}).status_code == 200
    for headers in ({}, {"Accept-Encoding": "gzip;q=0"}):
        assert client.get(SCRIPT, headers=headers).getvalue() == source
    assert client.get(SCRIPT, headers=GZIP | {"Range": "bytes=0-9"}).getvalue() == source[:10]


@pytest.mark.parametrize(
    ("method", "path", "packed"),
    [
        ("get", "/words.js", True),
        ("get", "/preferences/", True),
        ("get", "/api/v1/variants/?after=1", True),
        ("get", "/preferences/?echo=1", False),
        ("post", "/preferences/tokens/", False),
        ("get", "/static/notices/icon-192.png", False),
    ],
)
def test_what_could_echo_an_attacker_or_is_no_text_goes_as_it_is(people, client, method, path, packed):
    client.force_login(people[0].user)
    response = getattr(client, method)(path, headers=GZIP)
    assert response.status_code == 200
    assert (response.get("Content-Encoding") == "gzip") is packed
