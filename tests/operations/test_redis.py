"""Only a Redis that proves its name gets the password, and that of the deploy files asks for one."""

import json
import re
import subprocess
import sys

import pytest
import redis
import yaml

from tests.accounts.mail_server import write_certificate
from tests.operations.redis_clients import CLIENTS
from tests.support.programs import needed
from tools.rig.cluster import ROOT, clean_environment
from tools.rig.servers import Redis, free_port

PASSWORD = "0123abcd"


class GuardedRedis(Redis):
    def __init__(self, *options):
        needed("redis-server")
        super().__init__()
        self.options, self.url = options, f"redis://:{PASSWORD}@127.0.0.1:{self.port}"

    def _command(self):
        return [*super()._command(), *map(str, self.options)]


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    return write_certificate(tmp_path_factory.mktemp("redis") / "127.0.0.1.pem")


@pytest.fixture
def try_clients(certificate, tmp_path):
    """Gives each client's error, and the commands that the server has got."""
    port = free_port()
    tls = ["--tls-port", port, "--tls-cert-file", certificate, "--tls-key-file", certificate]

    def run(host, trusted_by):
        query = f"?ssl_ca_certs={certificate}" if trusted_by == "address" else ""
        trust = {"SSL_CERT_FILE": str(certificate)} if trusted_by == "system" else {}
        environment = clean_environment(
            tmp_path, REDIS_URL=f"rediss://:{PASSWORD}@{host}:{port}/0{query}", **trust
        )
        watcher.config_resetstat()
        command = [sys.executable, "-m", "tests.operations.redis_clients"]
        errors = json.loads(subprocess.check_output(command, env=environment, cwd=ROOT, timeout=120))
        got = {name.removeprefix("cmdstat_") for name in watcher.info("commandstats")}
        return errors, got - {"config|resetstat"}

    with (
        GuardedRedis("--requirepass", PASSWORD, "--tls-auth-clients", "no", *tls) as server,
        redis.Redis.from_url(server.url) as watcher,
    ):
        yield run


@pytest.mark.parametrize("trusted_by", ["system", "address"])
def test_every_client_works_with_a_trusted_certificate(try_clients, trusted_by):
    errors, commands = try_clients("127.0.0.1", trusted_by)
    assert errors == {}
    assert commands >= {"set", "subscribe", "lpush", "llen"}


@pytest.mark.parametrize(
    ("host", "trusted_by", "cause"),
    [
        ("127.0.0.1", "nobody", "self.signed certificate"),
        ("localhost", "system", "Hostname mismatch"),
        ("localhost", "address", "Hostname mismatch"),
    ],
)
def test_no_client_sends_the_password_to_another(try_clients, host, trusted_by, cause):
    errors, commands = try_clients(host, trusted_by)
    assert commands == set()
    assert {name for name, error in errors.items() if re.search(cause, error)} == CLIENTS.keys()


def test_composes_redis_asks_for_the_password_that_the_site_is_given():
    text = re.sub(r"\$\{REDIS_PASSWORD.*?\}", PASSWORD, (ROOT / "deploy/compose.yaml").read_text())
    services = yaml.safe_load(text)["services"]
    _, program, *arguments = services["redis"]["healthcheck"]["test"]
    with GuardedRedis(*services["redis"]["command"][1:]) as server:
        check = [needed(program), "-p", str(server.port), *arguments]
        assert subprocess.run(check, env=services["redis"]["environment"]).returncode == 0
        assert subprocess.run(check, env={}).returncode == 1
    assert services["web1"]["environment"]["REDIS_URL"] == f"redis://:{PASSWORD}@redis"
