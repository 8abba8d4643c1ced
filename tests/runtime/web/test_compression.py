import pytest

GZIP = {"Accept-Encoding": "gzip, br"}


@pytest.mark.parametrize(
    ("method", "path", "packed"),
    [
        ("get", "/words.js", True),
        ("get", "/preferences/", True),
        ("get", "/api/v1/variants/?limit=50", True),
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


@pytest.mark.parametrize("headers", [{}, {"Accept-Encoding": "gzip;q=0"}])
def test_a_client_that_takes_no_gzip_gets_none(db, client, headers):
    assert "Content-Encoding" not in client.get("/words.js", headers=headers)
