"""`cubebag recover`, beside a running server and without one."""

import re

from tests.cli.commands import run
from tests.service.store.test_released import released, shown_by
from tests.web.client import http_client, refusal


def link_in(text):
    [(address, code)] = re.findall(r"^(http\S+)/#claim=(\S+)$", text, re.M)
    return address, code


def test_it_lists_devices_and_its_link_works_once_while_the_server_runs(server):
    with http_client(server) as http:
        lost = {"Cubebag-Token": http.post("/people", json={"name": "Zebedee"}).json()["token"]}
        table = http.post(
            "/tables", json={"game": "box", "players": [{"name": "Zebedee"}]}, headers=lost
        )
        [line] = [
            one
            for one in run("recover", "--data", server.folder).out.splitlines()
            if "Zebedee" in one
        ]
        assert re.fullmatch(r" *\d+  Zebedee; last game [\d :-]+, Box with Zebedee", line)
        http.post("/people", json={"name": "A later device"})
        address, code = link_in(run("recover", line.split()[0], "--data", server.folder).out)
        found = {"Cubebag-Token": http.post("/people/claim", json={"code": code}).json()["token"]}
        assert address == server.url
        assert refusal(http.post("/people/claim", json={"code": code})) == (409, "used_code")
        lists = [http.get("/my-tables", headers=one).json()["tables"] for one in (lost, found)]
        assert [[one["id"] for one in tables] for tables in lists] == [[], [table.json()["id"]]]


def test_it_reads_the_last_releases_folder_with_no_server(tmp_path):
    released("version-2", tmp_path)
    listed = run("recover", "--data", tmp_path).out
    assert "Ann, Bo and Cy; last game" in listed and "Nobody; 1 challenge" in listed
    assert not any(device["token"] in listed for device in shown_by("version-2").values())
    assert link_in(run("recover", "1", "--data", tmp_path).out)[0] == "http://127.0.0.1:8216"
    wrong = run("recover", "99", "--data", tmp_path)
    assert (wrong.code, "no device 99" in wrong.err) == (2, True)


def test_a_folder_with_no_games_is_named_and_left_alone(tmp_path):
    result = run("recover", "--data", tmp_path / "none")
    assert (result.code, list(tmp_path.iterdir())) == (2, [])
    assert "no games in" in result.err
