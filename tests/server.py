"""A real cubebag server in its own process, on loopback."""

import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import httpx


def cubebag_sharing_on(address):
    """The command, with a loopback address standing in for "every address" when it shares."""
    stand_in = f"from cubebag.web import ports; ports.EVERYWHERE = {address!r}"
    return sys.executable, "-c", f"{stand_in}; from cubebag.cli import main; main()"


ON_LOOPBACK = cubebag_sharing_on("127.0.0.1")


class Server:
    def __init__(self, folder, *flags, port=0, command=ON_LOOPBACK, **environment):
        self.folder = Path(folder)
        self.flags = flags
        self.port = port
        self.command = command
        self.environment = environment
        self.process = None

    def start(self):
        """Starting again after a stop reuses the port."""
        self.folder.mkdir(parents=True, exist_ok=True)
        port = [] if self.port is None else ["--port", str(self.port)]
        arguments = ["serve", "--no-browser", "--data", str(self.folder), *port, *self.flags]
        with (self.folder / "output.txt").open("w") as output:
            self.process = subprocess.Popen(
                [*self.command, *arguments],
                stdout=output,
                stderr=output,
                cwd=self.folder,
                env=os.environ | self.environment,
            )
        until(lambda: "cubebag is at" in self.output or self.process.poll() is not None)
        found = re.search(r"cubebag is at (http://127\.0\.0\.\d:(\d+))", self.output)
        assert found, self.output
        self.url, self.port = found[1], int(found[2])
        httpx.get(f"{self.url}/api/games", timeout=30, trust_env=False).raise_for_status()
        return self

    @property
    def output(self):
        return (self.folder / "output.txt").read_text("utf-8")

    def interrupt(self):
        self.process.send_signal(signal.SIGINT)
        return self.process.wait(20)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.kill()


def until(condition, seconds=60):
    """Wait for something to become true, and give its value. The limit only stops a hang."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "It never happened"
        time.sleep(0.02)
    return value
