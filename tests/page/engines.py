"""The system's own WebKit and Firefox. Playwright can drive only its patched builds of them."""

import itertools
import json
import os
import re
import shutil
import socket
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import psutil
import pytest
from websockets.sync.client import connect

from tests.page.driver import PHONE
from tests.server import until

PATIENCE = 120  # seconds; it only stops a hang

QUIET_FIREFOX = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.downloads.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.getAddons.cache.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    # Whatever service is left finds no names, and a proxy that refuses it. Loopback goes direct.
    "network.dns.disabled": True,
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
}


def needed(name, *places):
    """The first of these programs that is installed. Without one, CI fails and others skip."""
    if found := next(filter(None, map(shutil.which, places)), None):
        return str(found)
    give_up = pytest.fail if os.environ.get("CI") else pytest.skip
    return give_up(f"{name} is not installed. scripts/install-browser.sh names its package.")


@contextmanager
def running(command, home, pattern=None, **variables):
    """A program with a home of its own, and what `pattern` finds in its output once it is ready."""
    log = home / f"{Path(command[0]).name}.log"
    variables = {"PATH": os.environ["PATH"], "HOME": str(home), "LANG": "C.UTF-8", **variables}
    with log.open("w") as output:
        process = psutil.Popen(command, stdout=output, stderr=output, env=variables)

    def ready():
        assert process.poll() is None, log.read_text()
        if pattern:
            return (found := re.search(pattern, log.read_text(), re.MULTILINE)) and found[1]
        sockets = process.net_connections("tcp4")
        return next((one.laddr.port for one in sockets if one.status == psutil.CONN_LISTEN), None)

    try:
        yield until(ready, PATIENCE)
    finally:
        with suppress(psutil.NoSuchProcess):
            for child in process.children(recursive=True):
                with suppress(psutil.NoSuchProcess):
                    child.kill()
            process.terminate()
        process.wait(PATIENCE)


def press_at(x, y, pointer):
    steps = [
        {"type": "pointerMove", "x": round(x), "y": round(y)},
        {"type": "pointerDown", "button": 0},
        {"type": "pointerUp", "button": 0},
    ]
    return [
        {"type": "pointer", "id": pointer, "parameters": {"pointerType": pointer}, "actions": steps}
    ]


class WebKit:
    """WebKitGTK through WebDriver, with a mouse, on a screen of its own."""

    @classmethod
    @contextmanager
    def launch(cls, home):
        driver = needed("WebKit's driver", "WebKitWebDriver")
        folders = [Path("/usr/libexec"), Path("/usr/lib"), *Path("/usr/lib").glob("*-linux-*")]
        packaged = [path for one in folders for path in sorted(one.glob("webkit*/MiniBrowser"))]
        options = {
            "binary": needed("WebKit's MiniBrowser", *packaged),
            "args": ["--automation"],
        }
        screen = [needed("Xvfb", "Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
        with (
            running(screen, home, r"^(\d+)\n") as display,
            running([driver, "--port=0"], home, DISPLAY=f":{display}", NO_AT_BRIDGE="1") as port,
            httpx.Client(timeout=PATIENCE, trust_env=False) as http,
        ):
            yield cls(http, f"http://127.0.0.1:{port}/session", options)

    def __init__(self, http, url, options):
        self._http, self._url = http, url
        wanted = {"webkitgtk:browserOptions": options, "timeouts": {"script": PATIENCE * 1000}}
        self._url += "/" + self._ask("POST", "", capabilities={"alwaysMatch": wanted})["sessionId"]
        self._ask("POST", "/window/rect", width=480, height=PHONE[1])  # about as narrow as it goes
        until(lambda: self.evaluate("innerWidth") == 480)

    def _ask(self, method, path, **body):
        answer = self._http.request(method, self._url + path, json=body or None)
        assert answer.is_success, answer.text
        return answer.json()["value"]

    def visit(self, url):
        self._ask("POST", "/url", url=url)

    def evaluate(self, expression):
        return self._ask("POST", "/execute/sync", script=f"return {expression}", args=[])

    def press(self, x, y):
        self._ask("POST", "/actions", actions=press_at(x, y, "mouse"))

    def screenshot(self):
        return self._ask("GET", "/screenshot")


class Firefox:
    """Headless Firefox through WebDriver BiDi, with a finger."""

    @classmethod
    @contextmanager
    def launch(cls, home):
        places = ("firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox")
        command = [needed("Firefox", *places), "--headless", "--no-remote", "--profile", home]
        with socket.socket() as dead_end:
            dead_end.bind(("127.0.0.1", 0))
            proxy = {f"network.proxy.{s}_port": dead_end.getsockname()[1] for s in ("http", "ssl")}
            settings = (json.dumps(pair)[1:-1] for pair in (QUIET_FIREFOX | proxy).items())
            (home / "user.js").write_text("".join(f"user_pref({pair});\n" for pair in settings))
            with (
                running(
                    [*command, "--remote-debugging-port", "0"],
                    home,
                    r"BiDi listening on (ws://\S+)\n",
                    MOZ_CRASHREPORTER_DISABLE="1",
                    MOZ_REMOTE_SETTINGS_DEVTOOLS="1",  # or services.settings.server is ignored
                ) as url,
                connect(
                    f"{url}/session",
                    proxy=None,
                    max_size=None,
                    open_timeout=PATIENCE,
                    ping_interval=None,
                ) as link,
            ):
                yield cls(link)

    def __init__(self, link):
        self._link, self._ids = link, itertools.count()
        self._ask("session.new", capabilities={})
        self._tab = self._ask("browsingContext.create", type="tab")
        size = {"width": PHONE[0], "height": PHONE[1]}
        self._ask("browsingContext.setViewport", **self._tab, viewport=size)

    def _ask(self, method, **params):
        self._link.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        answer = json.loads(self._link.recv(PATIENCE))
        assert answer["type"] == "success", answer
        return answer["result"]

    def visit(self, url):
        self._ask("browsingContext.navigate", **self._tab, url=url, wait="complete")

    def evaluate(self, expression):
        as_json = f"(async () => JSON.stringify((await ({expression})) ?? null))()"
        done = self._ask("script.evaluate", target=self._tab, expression=as_json, awaitPromise=True)
        assert done["type"] == "success", done
        return json.loads(done["result"]["value"])

    def press(self, x, y):
        self._ask("input.performActions", **self._tab, actions=press_at(x, y, "touch"))

    def screenshot(self):
        return self._ask("browsingContext.captureScreenshot", **self._tab)["data"]
