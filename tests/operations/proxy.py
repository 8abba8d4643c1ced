"""Caddy with deploy/Caddyfile, on loopback. It makes its own certificate for localhost, and asks nobody."""

import json
import os
import ssl
import subprocess
from contextlib import suppress

import httpx

from tests.support.site import PATIENCE, eventually
from tools.rig.cluster import ROOT
from tools.rig.servers import free_port, spawn


class Proxy:
    def __init__(self, caddy, folder):
        self._caddy, self._folder = caddy, folder
        self._log = folder / "caddy.log"
        self.url = f"https://localhost:{free_port()}"
        self.plain_port = free_port()

    def start(self, webs):
        places = {name: str(self._folder) for name in ("XDG_DATA_HOME", "XDG_CONFIG_HOME")}
        environment = os.environ | places | {"MADSITE_URL": self.url, "MADSITE_WEBS": " ".join(webs)}
        path = self._folder / "caddy.json"
        path.write_text(json.dumps(self._config(environment)))
        with self._log.open("w") as log:
            self._process = spawn(
                [self._caddy, "run", "--config", path], env=environment, stdout=log, stderr=log
            )
        eventually(self._connect)

    def stop(self):
        self._process.kill()
        self._process.wait()

    def output(self):
        return self._log.read_text()

    def _config(self, environment):
        """The shipped one, but for where Caddy listens."""
        adapt = [self._caddy, "adapt", "--config", ROOT / "deploy" / "Caddyfile"]
        config = json.loads(subprocess.run(adapt, env=environment, capture_output=True, check=True).stdout)
        config["admin"] = {"disabled": True}
        config["apps"]["http"]["http_port"] = self.plain_port
        [server] = config["apps"]["http"]["servers"].values()
        server["listen"] = [f"127.0.0.1{address}" for address in server["listen"]]
        return config

    def _connect(self):
        assert self._process.poll() is None, self.output()
        with suppress(OSError, httpx.TransportError):
            self.trust = ssl.create_default_context(
                cafile=self._folder / "caddy/pki/authorities/local/root.crt"
            )
            self.http = httpx.Client(base_url=self.url, verify=self.trust, trust_env=False, timeout=PATIENCE)
            return self.http.get("/healthz").is_success
        return False
