import runpy

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.test import Client

from madsite.settings import security
from tests.support.site import manage

URL, HOST = "https://cards.example.org", "cards.example.org"
YEAR = "max-age=31536000"

pytestmark = pytest.mark.django_db


@pytest.fixture
def site_with(settings, monkeypatch):
    """A client of the site under the security settings that such an environment gives."""

    def configure(url=URL, proxies=1, hsts="", **headers):
        for name, value in {"URL": url, "PROXIES": proxies, "HSTS": hsts}.items():
            monkeypatch.setenv(f"MADSITE_{name}", str(value))
        for name, value in runpy.run_path(security.__file__).items():
            if name.isupper() and name not in ("SECRET_KEY", "DATA_DIR"):
                setattr(settings, name, value)
        return Client(enforce_csrf_checks=True, headers={"Host": HOST} | headers)

    return configure


@pytest.mark.parametrize(
    ("proxies", "said"),
    [(1, None), (1, "https"), (1, "http, https"), (2, "http"), (2, "https, http"), (0, "http")],
)
def test_no_visitor_is_sent_in_circles(site_with, proxies, said):
    response = site_with(proxies=proxies).get("/", headers={"X-Forwarded-Proto": said} if said else {})
    assert (response.status_code, response["Strict-Transport-Security"]) == (200, YEAR)


@pytest.mark.parametrize(("proxies", "said"), [(1, "http"), (1, "https, http"), (2, "http, http")])
def test_a_visitor_by_plain_http_is_sent_to_https(site_with, proxies, said):
    response = site_with(f"{URL}:8443", proxies).get("/lab/?a=b", headers={"X-Forwarded-Proto": said})
    assert (response.status_code, response["Location"]) == (301, f"{URL}:8443/lab/?a=b")


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Origin": URL, "X-Forwarded-For": "192.0.2.1"}, 302),
        ({"Origin": URL, "X-Forwarded-For": "192.0.2.1", "Host": "127.0.0.1:8000"}, 302),
        ({"Origin": "http://127.0.0.1:8000", "Host": "127.0.0.1:8000"}, 302),
        ({"Origin": "http://[::1]:8000", "Host": "[::1]:8000"}, 302),
        ({"Origin": f"http://{HOST}", "X-Forwarded-For": "192.0.2.1"}, 403),
    ],
)
def test_forms_work_through_the_proxy_and_on_the_server_itself(site_with, headers, status):
    client = site_with(**headers)
    token = client.get("/accounts/login/").cookies["csrftoken"].value
    assert client.post("/i18n/setlang/", {"csrfmiddlewaretoken": token}).status_code == status


@pytest.mark.parametrize(
    ("url", "hsts", "header"),
    [
        (URL, "off", None),
        (URL, "preload", f"{YEAR}; includeSubDomains; preload"),
        (f"http://{HOST}", "", None),
    ],
)
def test_what_browsers_are_promised(site_with, url, hsts, header):
    response = site_with(url, hsts=hsts).get("/")
    assert (response.status_code, response.get("Strict-Transport-Security")) == (200, header)


def test_a_bad_promise_stops_the_start(site_with):
    with pytest.raises(ImproperlyConfigured, match="MADSITE_HSTS must be off, host or preload"):
        site_with(hsts="1")


@pytest.mark.parametrize("path", ["/healthz", "/readyz"])
def test_a_probe_needs_neither_the_sites_name_nor_https(site_with, path):
    probe = site_with(**{"Host": "10.0.0.7:8000", "X-Forwarded-Proto": "http"})
    assert probe.get(path).status_code == probe.head(path).status_code == 200
    assert probe.get("/").status_code == 301
    assert probe.get("/", headers={"X-Forwarded-Proto": "https"}).status_code == 400


@pytest.mark.parametrize(("hsts", "silenced"), [("", 2), ("preload", 0)])
def test_djangos_deployment_checks_find_nothing(tmp_path, hsts, silenced):
    done = manage(tmp_path, "check", "--deploy", MADSITE_URL=URL, MADSITE_HSTS=hsts)
    assert done.stdout + done.stderr == f"System check identified no issues ({silenced} silenced).\n"
