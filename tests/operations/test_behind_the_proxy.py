"""Two web processes, a worker and beat on PostgreSQL and Redis, behind the shipped proxy."""

import re
from itertools import islice

import httpx
import psycopg
from prometheus_client.parser import text_string_to_metric_families

from tests.community.oauth.support import DEVICE_CODE
from tests.operations import visitor
from tests.operations.proxy import Proxy
from tests.support.programs import needed
from tests.support.site import PATIENCE, eventually
from tools.rig.cluster import ROOT, ScaledOut
from tools.rig.servers import free_port

PASSWORD, SECRET = "kitchen-table-42", "f00dfeed"


class Site(ScaledOut):
    def _prepare(self, stack):
        super()._prepare(stack)
        self.environment["DATABASE_URL"] = self.postgres.url.replace("@", f":{SECRET}@")
        for process in self.processes.values():
            process.environment = self.environment | {"MADSITE_METRICS": str(free_port())}

    def scrape(self, name):
        """By the name of each sample, with its labels summed up."""
        port = self.processes[name].environment["MADSITE_METRICS"]
        text = httpx.get(f"http://127.0.0.1:{port}/metrics", trust_env=False, timeout=PATIENCE).text
        found = {}
        for family in text_string_to_metric_families(text):
            for sample in family.samples:
                found[sample.name] = found.get(sample.name, 0) + sample.value
        return found

    def of_the_webs(self, metric):
        return sum(self.scrape(name)[metric] for name in ("web1", "web2"))

    def readiness(self):
        response = httpx.get(f"{self.urls[0]}/readyz", trust_env=False, timeout=PATIENCE)
        failing = {name for name, passed in response.json()["checks"].items() if not passed}
        return response.status_code, failing

    def output(self):
        return "".join(process.output() for process in self.processes.values())


def check_https(proxy):
    http = proxy.http
    plain = httpx.get(f"http://localhost:{proxy.plain_port}/lab/", trust_env=False)
    assert (plain.status_code, plain.headers["Location"][:17]) == (308, "https://localhost")
    assert http.get("/").headers["Strict-Transport-Security"] == "max-age=31536000"
    assert http.get("/metrics").status_code == 404
    assert http.post("/accounts/login/", content=bytes(1024 * 1024 + 1)).status_code == 413
    assert http.post("/accounts/login/", content=iter([bytes(5_000_000)])).status_code == 413
    fields = {"username": "ada", "email": "ada@example.org", "password1": PASSWORD}
    assert visitor.submit(http, "/accounts/signup/", **fields).status_code == 302
    assert http.get("/api/v1/me/").json()["name"] == "ada"
    http.get(f"/invite/{SECRET}/?next={SECRET}", headers={"Referer": f"{proxy.url}/invite/{SECRET}/"})


def check_login_of_an_app(proxy):
    http, app = proxy.http, {"client_id": "terminal"}
    found = http.get("/.well-known/openid-configuration").json()
    device = http.post(found["device_authorization_endpoint"], data=app | {"scope": "openid"}).json()
    assert (found["issuer"], device["verification_uri"]) == (proxy.url, f"{proxy.url}/device/")
    visitor.submit(http, device["verification_uri_complete"], code=device["user_code"], allow="")
    poll = app | {"grant_type": DEVICE_CODE, "device_code": device["device_code"]}
    token = http.post(found["token_endpoint"], data=poll).json()["access_token"]
    assert http.get(found["userinfo_endpoint"], headers={"Authorization": f"Bearer {token}"}).json()["sub"]


def check_metrics(site, proxy, token):
    game = visitor.play(proxy.http, token, ssl=proxy.trust)
    *_, view = islice(game, 4)
    assert site.of_the_webs("madsite_sockets") == 1
    assert site.of_the_webs("madsite_move_seconds_count") == 4
    game.close()
    eventually(lambda: site.of_the_webs("madsite_sockets") == 0)
    worker = site.scrape("worker")
    assert worker["madsite_deadline_lateness_seconds_count"] > 0
    assert worker["madsite_database_up"] == worker["madsite_redis_up"] == 1
    rules = (ROOT / "deploy" / "prometheus" / "alerts.yml").read_text()
    assert set(re.findall(r"madsite_\w+", rules)) <= worker.keys()
    return view


def check_a_refused_row(site, proxy, token, view):
    """PostgreSQL's error quotes the row, here with the game's invite code and cards."""
    with psycopg.connect(site.postgres.url, autocommit=True) as database:
        database.execute("UPDATE games_game SET invite_code = %s", [SECRET])
        database.execute("ALTER TABLE games_game ADD CONSTRAINT never_ends CHECK (status <> 'finished')")
    resign = proxy.http.post(
        f"/api/v1/games/{view['id']}/resign/", headers={"Authorization": f"Bearer {token}"}
    )
    assert resign.status_code == 500
    assert SECRET in site.postgres.output()
    assert "IntegrityError: 23514 games_game never_ends" in site.output()
    assert site.of_the_webs("madsite_logged_errors_total") > 0


def check_outages(site, proxy):
    site.redis.stop()
    eventually(lambda: site.readiness() == (200, {"redis"}))
    assert site.scrape("web1")["madsite_redis_up"] == 0
    assert proxy.http.get("/api/v1/me/").status_code == 200
    site.redis.start()
    eventually(lambda: site.readiness() == (200, set()))

    site.postgres.stop()
    status, failing = site.readiness()
    assert (status, "database" in failing) == (503, True)
    assert httpx.get(f"{site.urls[0]}/healthz", trust_env=False).status_code == 200
    assert site.scrape("worker")["madsite_database_up"] == 0
    assert re.search("psycopg.pool: .*(refused|shutting down)", site.output())
    assert "/readyz" not in site.output()
    assert "</html>" in proxy.http.get("/games/").text, "The proxy has answered in the site's place."
    site.postgres.start()
    eventually(lambda: site.readiness() == (200, set()))

    site.processes["web1"].kill()
    assert [proxy.http.get("/api/v1/me/").status_code for _ in range(4)] == [200] * 4


def test_an_admins_day(tmp_path):
    """One test, since starting the site costs more than all that is done with it."""
    for program in ("initdb", "redis-server"):
        needed(program)
    proxy = Proxy(needed("caddy"), tmp_path)
    with Site(tmp_path, durable=False, MADSITE_URL=proxy.url, MADSITE_PROXIES="1") as site:
        [token] = site.add_players(1)
        eventually(lambda: site.readiness() == (200, set()))
        proxy.start([url.removeprefix("http://") for url in site.urls])
        try:
            check_https(proxy)
            check_login_of_an_app(proxy)
            view = check_metrics(site, proxy, token)
            check_a_refused_row(site, proxy, token, view)
            check_outages(site, proxy)
        finally:
            proxy.stop()
    assert '"uri":"/invite//"' in proxy.output()
    for secret in (SECRET, PASSWORD, token, proxy.http.cookies["sessionid"]):
        assert secret not in site.output() + proxy.output()
