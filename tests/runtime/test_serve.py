import json
import signal
import socket
import stat

import pytest

from tests.support.site import ROOT, Player, Site, manage


def test_a_restart_keeps_the_key_the_logins_and_the_games(own_site):
    key = own_site.data_dir / "secret-key"
    secret = key.read_text()
    assert stat.S_IMODE(key.stat().st_mode) == 0o600
    ada = own_site.player()
    game = own_site.start_game(ada, variant="shithead", bots=4, clock={"guard": 0, "turn": 0.1})["id"]

    for how in (signal.SIGINT, signal.SIGTERM):
        ada.socket(f"games/{game}/").until("view")
        assert own_site.stop(how) == 0
        assert own_site.output().endswith("Stop it with Ctrl-C.\nStopped.\n")
        own_site.start()

    assert key.read_text() == secret
    cookie = {"Cookie": f"sessionid={ada.session}"}
    assert own_site.http.get(f"{own_site.url}/api/v1/games/{game}/", headers=cookie).json()["you"] == "A"


def test_debug_is_off_and_static_files_are_served(site):
    assert "URLconf" not in site.http.get(f"{site.url}/no-such-page/").text
    style = site.http.get(f"{site.url}/static/admin/css/base.css")
    assert (style.status_code, style.headers["Content-Type"]) == (200, 'text/css; charset="utf-8"')
    assert (
        "default-src 'self'"
        in site.http.get(f"{site.url}/accounts/login/").headers["Content-Security-Policy"]
    )


def test_a_body_sent_in_chunks_is_read(site):
    body = json.dumps({"variant": "shithead", "seats": 3}).encode()
    headers = {"Content-Type": "application/json"}
    view = site.player().request("POST", "games/", headers, content=iter([body[:9], body[9:]])).json()
    assert (view["variant"]["name"], len(view["seats"])) == ("shithead", 3)


def test_the_sites_address_sets_links_hosts_and_origins(tmp_path):
    site = Site(tmp_path, MADSITE_URL="HTTPS://Cards.Example.org:443/").start()
    try:
        ada = site.player()
        assert "running at https://cards.example.org/" in site.output()
        view = ada.post("games/", {"variant": "shithead"}, {"Host": "cards.example.org"}).json()
        assert view["invite"].startswith("https://cards.example.org/")
        assert ada.socket("me/", origin="https://cards.example.org").until("waiting")["games"] == []
        assert ada.request("GET", "me/", {"Host": "other.example.org"}).status_code == 400
        assert "Secure" in site.http.get(f"{site.url}/accounts/login/").headers["Set-Cookie"]
    finally:
        site.kill()


def test_add_player_works_beside_the_server(site):
    token = manage(site.data_dir, "add_player", "latecomer", "--token").stdout.splitlines()[-1]
    view = site.start_game(site.player(), Player(site, "", token, ""), variant="shithead")
    assert view["seats"][1]["name"] == "latecomer"


def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = manage(Site(tmp_path).prepare_data_dir(), "serve", "--port", str(port))
    assert result.returncode == 1
    assert f"Can't listen on 127.0.0.1:{port}: Address already in use" in result.stderr
    assert "Traceback" not in result.stderr


def test_a_bad_setting_stops_the_start_with_a_hint(tmp_path):
    result = manage(tmp_path, "serve", MADSITE_URL="cards.example.org")
    assert result.returncode == 1
    assert result.stderr.startswith("MADSITE_URL must be an address like")


@pytest.mark.parametrize(
    "command",
    [
        ["check"],
        ["referee", str(ROOT / "tests/cases/shithead.toml")],
        ["simulate", "--variant", "shithead", "--players", "bot,random", "--games", "1"],
    ],
    ids=lambda command: command[0],
)
def test_commands_without_a_database_leave_no_data_folder(tmp_path, command):
    result = manage(tmp_path / "data", *command)
    assert result.returncode == 0, result.stderr
    assert not (tmp_path / "data").exists()
