"""Hosting as the manual says, and the ready files. `make image` runs the Dockerfile's steps."""

import re
import shlex
import shutil
import subprocess
import sys

import httpx
import psutil
import pytest
from websockets.sync.client import connect

from tests.cli.commands import run
from tests.deploy.caddy import Caddy, program, spare_port
from tests.server import Server, until
from tests.support import ROOT
from tests.web.client import ANN, OPEN, Seat, hear, http_client, refusal

pytestmark = [
    pytest.mark.long,
    pytest.mark.skipif(sys.platform != "linux", reason="The ready files are for Linux"),
]
DEPLOY = ROOT / "deploy"
WORDS = "plum jam on Sundays"
TABLE = {"game": "golf", "players": [ANN]}


def test_a_game_behind_caddy_outlives_a_backup_a_kill_and_a_restore(tmp_path):
    port = spare_port()
    with Caddy(tmp_path / "caddy", port) as caddy:
        listening = psutil.Process(caddy.process.pid).net_connections()
        assert {"{}:{}".format(*one.laddr) for one in listening if not one.raddr} == {caddy.address}
        settings = {"CUBEBAG_PASSPHRASE": WORDS, "CUBEBAG_PUBLIC_URL": caddy.url}
        gran, grandchild = caddy.client("127.0.0.2"), caddy.client("127.0.0.3")

        def play(moves):
            while (now := ann.now)["view"]["ply"] < moves and not now["view"]["over"]:
                (ann, bo)[now["view"]["turn"]].play().raise_for_status()
            return now

        with Server(tmp_path / "first", port=port, **settings) as first:
            key = gran.get("/key")
            assert "Secure" in key.headers["set-cookie"]
            gran.headers["Cubebag-Token"] = key.json()["token"]
            assert refusal(gran.post("/tables", json=TABLE)) == (403, "passphrase_needed")
            gran.post("/passphrase", json={"passphrase": WORDS}).raise_for_status()
            ann = Seat.create(gran, players=[ANN, OPEN], rules={"holes": 3, "pick_up": 6})
            bo = Seat(grandchild, ann.id, None).guest("Bo")
            assert ann.ask("GET", "/invite").json()["links"][0]["url"] == f"{caddy.url}/t/{ann.id}"
            push_key, backed_up = gran.get("/alerts").json()["key"], play(4)
            assert run("backup", tmp_path / "copy", "--data", first.folder).code == 0
            assert play(6)["revision"] > backed_up["revision"]

            # Each player has their own limits, whatever address they claim to have.
            def guess(number):
                headers = {"Cubebag-Passphrase": "fig", "X-Forwarded-For": f"192.0.2.{number}"}
                return grandchild.post("/tables", json=TABLE, headers=headers).status_code

            assert [guess(number) for number in range(21)] == [403] * 20 + [429]
            assert gran.post("/passphrase", json={"passphrase": WORDS}).status_code == 204
        assert WORDS not in first.output and "fig" not in first.output.split()
        shutil.rmtree(first.folder)
        (tmp_path / "second").mkdir()
        shutil.copy(tmp_path / "copy", tmp_path / "second" / "tables.sqlite3")
        with Server(tmp_path / "second", port=port, **settings) as second:
            assert gran.get(f"{caddy.url}/healthz").status_code == 200
            assert (ann.now, gran.get("/alerts").json()["key"]) == (backed_up, push_key)
            url = f"wss://{caddy.address}/api/tables/{ann.id}/live"
            with connect(url, ssl=caddy.tls, proxy=None, origin=caddy.url) as live:
                assert play(1000)["view"]["winners"]
                assert hear(live, lambda message: message["view"]["over"])
            assert gran.get("/people").json()["people"][0]["games"] == 1
            assert gran.post("/tables", json=TABLE).status_code == 201
            second.process.terminate()
            assert second.process.wait(20) == 0


@pytest.mark.parametrize(
    ("flags", "believed"),
    [
        ("--public-url https://games.example", "127.0.0.1"),
        ("--trusted-proxy 127.0.0.2/31 --host 127.0.0.4", "127.0.0.2"),
    ],
)
def test_only_a_trusted_proxys_forwarded_address_is_believed(tmp_path, flags, believed):
    flags = (*flags.split(), "--limit", "tables_an_hour=1")
    with Server(tmp_path, *flags, FORWARDED_ALLOW_IPS="*") as server:
        for number, peer in enumerate(("127.0.0.1", "127.0.0.2")):
            transport = httpx.HTTPTransport(local_address=peer)
            with httpx.Client(base_url=server.url, transport=transport, trust_env=False) as http:
                players = ({"X-Forwarded-For": f"192.0.2.{number}{n}"} for n in (1, 2))
                made = [http.post("/api/tables", json=TABLE, headers=one) for one in players]
            assert [one.status_code for one in made] == [201, 201 if peer == believed else 429]
        sockets = psutil.Process(server.process.pid).net_connections()
        assert {one.laddr.ip for one in sockets} == {httpx.URL(server.url).host}


def test_a_server_removes_old_tables_if_it_is_asked_to(tmp_path):
    with Server(tmp_path, CUBEBAG_EXPIRE_AFTER="0.00001") as server, http_client(server) as http:
        ann = Seat.create(http)
        assert until(lambda: ann.ask("GET").status_code == 404)


def test_the_compose_file_is_valid_and_refuses_to_start_without_a_passphrase(tmp_path):
    shutil.copy(DEPLOY / "compose.yaml", tmp_path)

    def read(**environment):
        command = [program("docker-compose"), "-f", "compose.yaml", "config"]
        return subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True
        )

    done = read(DOMAIN="games.example", CUBEBAG_PASSPHRASE=WORDS)
    assert done.returncode == 0, done.stderr
    assert "CUBEBAG_PUBLIC_URL: https://games.example" in done.stdout
    for blank in ({}, {"CUBEBAG_PASSPHRASE": ""}):
        refused = read(DOMAIN="games.example", **blank)
        assert refused.returncode and "Put a passphrase" in refused.stderr


def test_the_unit_is_valid_and_refuses_to_start_without_a_passphrase(tmp_path):
    unit = (DEPLOY / "cubebag.service").read_text("utf-8")
    installed, *arguments = shlex.split(re.search(r"^ExecStart=(.*)", unit, re.M)[1])
    (file := tmp_path / "cubebag.service").write_text(unit.replace(installed, sys.executable))
    command = [program("systemd-analyze"), "verify", file]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0 and "cubebag.service" not in done.stderr, done.stderr
    assert run(*arguments, "--data", tmp_path).refused("needs a passphrase")
