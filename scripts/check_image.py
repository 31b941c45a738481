"""Run the Dockerfile's own steps in a scratch folder, with no container engine, and play there.

Its folders move under the scratch folder, this computer's Python stands in for the base image's,
and the server listens on loopback. It needs root, as a builder has, to become the image's user.
"""

import json
import os
import re
import shlex
import shutil
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import httpx

from scripts.check_wheel import play
from tests.server import until
from tests.support import ROOT

FOLDERS = re.compile(r"(?<=[ =])/(source|app|data)\b")
PYTHON = "/usr/bin/python3"
"""The system's Python is used because the image's user may not be able to read anyone's own."""


def steps(root: Path) -> Iterator[tuple[str, str]]:
    text = (ROOT / "Dockerfile").read_text("utf-8").replace("\\\n", "")
    for line in FOLDERS.sub(rf"{root}/\1", text).splitlines():
        if line and not line.startswith("#"):
            word, _, rest = line.partition(" ")
            yield word, rest


class Image:
    def __init__(self, root: Path) -> None:
        self.environment: dict[str, str] = {}
        (base := root / "base").mkdir()
        (base / "python").symlink_to(PYTHON)
        building = os.environ | {"PATH": f"{base}:{os.environ['PATH']}"}
        for word, rest in steps(root):
            match word:
                case "COPY":
                    copy(*rest.split())
                case "RUN":
                    subprocess.run(rest, shell=True, check=True, cwd=root, env=building)
                case "ENV":
                    self.environment |= dict(pair.split("=") for pair in shlex.split(rest))
                case "USER":
                    self.user, self.group = map(int, rest.split(":"))
                case "HEALTHCHECK":
                    self.health_check = json.loads(rest.removeprefix("CMD "))
                case "CMD":
                    self.command = json.loads(rest)
                case _:
                    assert word in ("FROM", "VOLUME", "EXPOSE"), f"{word} is not run here."

    def start(self, command: list[str], **environment: str) -> subprocess.Popen:
        return subprocess.Popen(
            command,
            env=self.environment | {"CUBEBAG_HOST": "127.0.0.1"} | environment,
            user=self.user,
            group=self.group,
            extra_groups=[],
            cwd="/",
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )


def copy(*names: str) -> None:
    *sources, target = names
    for source in (ROOT / name for name in sources):
        if source.is_dir():
            shutil.copytree(source, target, ignore=shutil.ignore_patterns("__pycache__"))
        else:
            Path(target).mkdir(exist_ok=True)
            shutil.copy(source, target)


def check(image: Image) -> None:
    assert image.user != 0
    refused = image.start(image.command)
    assert "needs a passphrase" in refused.communicate(timeout=60)[0] and refused.returncode == 2
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = str(spare.getsockname()[1])

    def is_healthy() -> bool:
        probe = image.start(image.health_check, CUBEBAG_PORT=port)
        probe.communicate(timeout=60)
        return probe.returncode == 0

    assert not is_healthy()
    server = image.start(image.command, CUBEBAG_PORT=port, CUBEBAG_PASSPHRASE="open sesame")
    try:
        until(lambda: server.poll() is not None or is_healthy())
        assert server.poll() is None, server.communicate()[0]
        headers = {"Cubebag-Passphrase": "open sesame"}
        url = f"http://127.0.0.1:{port}"
        with httpx.Client(base_url=url, headers=headers, timeout=60, trust_env=False) as http:
            play(http, "golf")
            assert http.get("/api/alerts").json()["key"]
        file = f"{image.environment['CUBEBAG_DATA']}/backup.sqlite3"
        assert "To restore" in image.start(["cubebag", "backup", file]).communicate(timeout=60)[0]
    finally:
        server.terminate()
    output = server.communicate(timeout=60)[0]
    assert server.returncode == 0 and "ERROR" not in output, output


def main() -> None:
    if sys.platform != "linux" or os.geteuid() != 0:
        sys.exit("Running the Dockerfile's steps needs root, on Linux.")
    with tempfile.TemporaryDirectory() as name:
        Path(name).chmod(0o755)
        check(Image(Path(name)))
    print("The Dockerfile's steps gave a server that runs as no root user, and stops cleanly.")


if __name__ == "__main__":
    main()
