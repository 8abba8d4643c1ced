"""Debian's Firefox and WebKit, driven by the W3C's protocols. Playwright can drive only its own builds.

Each driver opens an address, evaluates an expression, performs input actions and lists script errors.
"""

import json
import os
import re
import signal
import subprocess
from contextlib import suppress
from itertools import count

import httpx
from websockets.sync.client import connect

from tests.browser.table_page import PHONE
from tests.support.programs import needed
from tests.support.site import eventually
from tools.rig.servers import PATIENCE, free_port, spawn

# Firefox's remote agent switches off more by itself, but only after the start.
QUIET_FIREFOX = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.update.enabled": False,
    "browser.startup.page": 0,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "telemetry.fog.test.localhost_port": -1,
}
FIREFOX_AS_A_PHONE = {
    "dom.w3c_touch_events.enabled": 1,
    "ui.allPointerCapabilities": 1,
    "ui.primaryPointerCapabilities": 1,
    "ui.useOverlayScrollbars": 1,
}

# WebKit keeps no log under automation, and runs nothing of ours before a page's own modules.
# One of those that has thrown by now throws again when it is imported.
NOTE_ERRORS = """(() => {
    window.errors = [];
    const note = console.error = error => errors.push(`${error} ${error.stack ?? ""}`.trim());
    addEventListener("error", event => note(event.error ?? event.message));
    addEventListener("unhandledrejection", event => note(event.reason));
    addEventListener("securitypolicyviolation", event => note(event.violatedDirective));
    for (const {src} of document.querySelectorAll("script[type=module]")) import(src).catch(note);
})()"""


class _Driver:
    """`stack` ends all that it starts. `folder` is the home of those programs."""

    def __init__(self, stack, folder):
        self._stack, self._folder, self._log = stack, folder, folder / "log"

    def _start(self, command, **variables):
        environment = {"PATH": os.environ["PATH"], "HOME": str(self._folder), "LANG": "C.UTF-8", **variables}
        with self._log.open("a") as log:
            process = spawn(command, env=environment, stdout=log, stderr=subprocess.STDOUT, process_group=0)
        self._stack.callback(_end, process)

    def _await_in_log(self, pattern):
        return eventually(lambda: re.search(pattern, self._log.read_text()), PATIENCE)[1]


def _end(process):
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGTERM)
    process.wait(PATIENCE)


class Firefox(_Driver):
    """Speaks WebDriver BiDi, for which Firefox needs no other program."""

    pointer = "touch"

    def __init__(self, stack, folder):
        super().__init__(stack, folder)
        preferences = QUIET_FIREFOX | FIREFOX_AS_A_PHONE
        lines = [f'user_pref("{name}", {json.dumps(value)});' for name, value in preferences.items()]
        (folder / "user.js").write_text("\n".join(lines))
        options = ["--headless", "--no-remote", "--profile", folder, "--remote-debugging-port=0"]
        self._start(
            [needed("firefox-esr", "firefox"), *options, "about:blank"],
            MOZ_CRASHREPORTER_DISABLE="1",
            MOZ_DISABLE_NONLOCAL_CONNECTIONS="1",
        )
        address = self._await_in_log(r"BiDi listening on (\S+)\n")
        self._socket = stack.enter_context(connect(f"{address}/session", proxy=None, max_size=None))
        self._ids, self._errors = count(), []
        self._ask("session.new", capabilities={})
        self._ask("session.subscribe", events=["log.entryAdded"])
        self._tab = {"context": self._ask("browsingContext.create", type="tab")["context"]}
        self.resize(PHONE["viewport"])

    def resize(self, viewport):
        self._ask("browsingContext.setViewport", **self._tab, viewport=viewport)

    def goto(self, url):
        self._errors.clear()
        self._ask("browsingContext.navigate", **self._tab, url=url, wait="complete")

    def run(self, expression):
        answer = self._ask("script.evaluate", expression=expression, target=self._tab, awaitPromise=True)
        assert answer["type"] == "success", answer["exceptionDetails"]["text"]
        return answer["result"]["value"]

    def perform(self, source):
        self._ask("input.performActions", **self._tab, actions=[source])

    def errors(self):
        """What scripts have thrown or logged as an error, and what the CSP has refused, on this page."""
        self.run("0")
        return self._errors

    def _ask(self, method, **parameters):
        number = next(self._ids)
        self._socket.send(json.dumps({"id": number, "method": method, "params": parameters}))
        while (message := json.loads(self._socket.recv(PATIENCE))).get("id") != number:
            if message.get("params", {}).get("level") == "error":
                self._errors.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]


class WebKit(_Driver):
    """Speaks WebDriver to WebKitGTK's MiniBrowser, on a display of its own. Its driver has no fingers."""

    pointer = "mouse"

    def __init__(self, stack, folder):
        super().__init__(stack, folder)
        driver, port = needed("WebKitWebDriver"), free_port()
        # The toolbar would keep the window wider than a phone.
        (folder / ".config/gtk-3.0").mkdir(parents=True)
        (folder / ".config/gtk-3.0/gtk.css").write_text("* { min-width: 0; padding: 0; margin: 0 }")
        self._start([needed("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1000x24"])
        display = self._await_in_log(r"(?m)^(\d+)\n")
        self._start(
            [driver, "--host=127.0.0.1", f"--port={port}"],
            DISPLAY=f":{display}",
            DBUS_SESSION_BUS_ADDRESS="disabled:",
            GSETTINGS_BACKEND="memory",
            NO_AT_BRIDGE="1",
            WEBKIT_DISABLE_COMPOSITING_MODE="1",
        )
        self._http = stack.enter_context(httpx.Client(trust_env=False, timeout=PATIENCE))
        self._url = f"http://127.0.0.1:{port}"
        eventually(self._listens, PATIENCE)
        self._url += "/session/" + self._ask("session", capabilities={})["sessionId"]
        self.resize(PHONE["viewport"])

    def resize(self, viewport):
        bars = self.run("outerHeight - innerHeight")
        self._ask("window/rect", width=viewport["width"], height=viewport["height"] + bars)

    def goto(self, url):
        self._ask("url", url=url)
        # Errors must be noted on the new page, even if the driver answers while the old one still shows.
        eventually(lambda: self.run("[location.href, document.readyState]") == [url, "complete"], PATIENCE)
        self.run(NOTE_ERRORS)

    def run(self, expression):
        return self._ask("execute/sync", script=f"return {expression}", args=[])

    def perform(self, source):
        self._ask("actions", actions=[source])

    def errors(self):
        """What scripts have thrown or logged as an error, and what the CSP has refused, on this page."""
        return self.run("errors")

    def _listens(self):
        with suppress(httpx.ConnectError):
            return self._http.get(f"{self._url}/status")

    def _ask(self, path, **body):
        answer = self._http.post(f"{self._url}/{path}", json=body)
        assert answer.is_success, answer.text
        return answer.json()["value"]
