"""A real Caddy on loopback, with the ready Caddyfile, no admin port and no trust installed."""

import os
import shutil
import socket
import ssl
import subprocess
from contextlib import suppress

import httpx
import pytest

from tests.server import until
from tests.support import ROOT

ON_LOOPBACK = """{
	admin off
	skip_install_trust
	auto_https disable_redirects
	servers {
		protocols h1 h2
	}
}
"""


def program(name):
    if not (found := shutil.which(name)):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed.")
    return found


def spare_port():
    with socket.create_server(("127.0.0.1", 0)) as spare:
        return spare.getsockname()[1]


class Caddy:
    def __init__(self, folder, upstream_port):
        self._folder, self.address = folder, f"127.0.0.1:{spare_port()}"
        self.url = f"https://{self.address}"
        folder.mkdir()
        ready = (ROOT / "deploy/Caddyfile").read_text("utf-8")
        local = ready.replace(
            "\treverse_proxy", "\tbind 127.0.0.1\n\ttls internal\n\treverse_proxy"
        )
        assert local != ready
        (folder / "Caddyfile").write_text(ON_LOOPBACK + local)
        self._environment = {"DOMAIN": self.address, "UPSTREAM": f"127.0.0.1:{upstream_port}"}
        self._environment |= dict.fromkeys(("HOME", "XDG_DATA_HOME"), str(folder))

    def __enter__(self):
        with (self._folder / "log.txt").open("w") as log:
            command = [program("caddy"), "run"]
            self.process = subprocess.Popen(
                command, cwd=self._folder, env=self._environment, stderr=log
            )
        until(self._has_a_certificate)
        return self

    def _has_a_certificate(self):
        assert self.process.poll() is None, (self._folder / "log.txt").read_text()
        with suppress(OSError, httpx.TransportError):
            root = self._folder / "caddy/pki/authorities/local/root.crt"
            self.tls = ssl.create_default_context(cafile=root)
            with self.client() as http:
                return http.get("/games")

    def client(self, address="127.0.0.1", **headers):
        """A client at one of this computer's loopback addresses, which trusts this Caddy alone."""
        transport = httpx.HTTPTransport(verify=self.tls, local_address=address)
        return httpx.Client(
            base_url=f"{self.url}/api",
            transport=transport,
            headers=headers,
            timeout=60,
            trust_env=False,
        )

    def __exit__(self, *error):
        self.process.kill()
        self.process.wait()
