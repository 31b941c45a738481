"""Build the wheel, install it outside the checkout, and play there."""

import re
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

import httpx

from tests.server import Server, until
from tests.support import ROOT


def install(folder: Path) -> Path:
    build = [sys.executable, "-m", "build", "--wheel", "--outdir", folder, ROOT]
    subprocess.run(build, check=True, stdout=subprocess.DEVNULL)
    venv.create(folder / "venv", with_pip=True)
    programs = folder / "venv" / ("Scripts" if sys.platform == "win32" else "bin")
    subprocess.run([programs / "pip", "install", "--quiet", *folder.glob("*.whl")], check=True)
    return programs / "cubebag"


def play(http: httpx.Client, game: str) -> None:
    players = [{"bot": "casual"}, {"bot": "sharp"}]
    table = http.post("/api/tables", json={"game": game, "players": players, "pace": 0}).json()
    winners = until(lambda: http.get(f"/api/tables/{table['id']}").json()["view"]["winners"])
    print(f"The installed wheel played {game}: seats {winners} won.")


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        with (
            Server(folder / "data", command=[install(folder)]) as server,
            httpx.Client(base_url=server.url, trust_env=False) as http,
        ):
            files = set(re.findall(r'"(static/[^"]+)"', http.get("/t/any").text))
            assert {"static/box/index.js", "static/golf/index.js"} <= files
            for file in files:
                http.get(file).raise_for_status()
            http.get("/alerts.js").raise_for_status()
            play(http, "box")
            play(http, "golf")
            assert "ERROR" not in server.output, server.output


if __name__ == "__main__":
    main()
