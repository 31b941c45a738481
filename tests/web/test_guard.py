import json
import re
import socket
import sys
from contextlib import ExitStack
from unittest.mock import Mock

import httpx
import psutil
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from cubebag.core.errors import BadInput
from cubebag.web import ports
from cubebag.web.addresses import Addresses, check_public_url
from cubebag.web.limits import Limits, Rate, TooMuch
from tests.server import ON_LOOPBACK, Server, cubebag_sharing_on
from tests.web.client import ANN, BO, Seat, http_client, refusal

NEW_TABLE = {"game": "box", "players": [ANN, BO]}


@pytest.mark.parametrize("host", ["evil.example", "127.0.0.1.evil.example", "evil@localhost", "["])
def test_a_strange_host_is_refused(http, host):
    assert refusal(http.get("/games", headers={"Host": host})) == (403, "bad_host")


@pytest.mark.parametrize("origin", ["http://evil.example", "null", "http://127.0.0.1:1"])
def test_another_sites_page_is_refused(http, origin):
    answer = http.post("/tables", json=NEW_TABLE, headers={"Origin": origin})
    assert refusal(answer) == (403, "bad_origin")
    with pytest.raises(InvalidStatus, match="403"), Seat.create(http).live(origin=origin):
        pass


def test_a_person_at_a_strange_host_gets_a_page_and_a_program_gets_json(http, server):
    visit = {"Host": "games.example", "Accept": "text/html,*/*"}
    for path in ("/", "/t/abc"):
        page = http.get(server.url + path, headers=visit)
        assert (page.status_code, page.headers["content-type"]) == (403, "text/html; charset=utf-8")
        assert "--public-url" in page.text
    assert refusal(http.get("/games", headers=visit)) == (403, "bad_host")
    script = http.get(f"{server.url}/static/main.js", headers={"Host": "games.example"})
    assert refusal(script) == (403, "bad_host")


def test_a_link_from_another_site_can_be_followed_but_its_page_cannot_ask(http, server):
    elsewhere = {"Referer": "https://chat.example/room"}
    assert refusal(http.get("/games", headers=elsewhere)) == (403, "bad_origin")
    assert http.get("/games", headers={"Referer": f"{server.url}/t/abc"}).status_code == 200
    for url in (server.url, "/games"):
        assert http.get(url, headers={**elsewhere, "Accept": "text/html"}).status_code == 200
    for path in ("/", "/t/abc", "/icon"):  # a chat's preview of a link, say
        answer = http.get(server.url + path, headers=elsewhere)
        assert answer.status_code == http.get(server.url + path).status_code
    form = {"Origin": "https://chat.example", "Accept": "text/html"}
    assert refusal(http.post("/tables", json=NEW_TABLE, headers=form)) == (403, "bad_origin")


@pytest.mark.parametrize("machine", ["Den.lan", "den.local", "den", "den.example.org"])
def test_a_sharing_computer_answers_to_its_own_names_only(monkeypatch, machine):
    monkeypatch.setattr(socket, "gethostname", lambda: machine)
    for name in (machine, "den", "DEN.local", "den.local."):
        assert Addresses(8216, sharing=True).answers_to(f"{name}:8216")
        assert not Addresses(8216).answers_to(f"{name}:8216")
    for name in ("den.evil.example", "den.local.evil.example", "evil.den", "den.com", "lan", ""):
        assert not Addresses(8216, sharing=True).answers_to(f"{name}:8216")


def test_other_programs_cookies_do_not_break_the_socket(http):
    ann = Seat.create(http)
    cookies = "; ".join(f"other{number}={'x' * 4000}" for number in range(15))
    with ann.live(additional_headers={"Cookie": cookies}) as live:
        assert live.recv(30) == ann.ask("GET").text


def test_the_page_has_a_strict_policy(http, server):
    policy = http.get(server.url).headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy


def test_a_big_body_is_refused_whether_or_not_it_states_its_size(http):
    body = b" " * (2 * 2**20 + 1)
    assert refusal(http.post("/tables", content=body)) == (413, "too_big")
    assert refusal(http.post("/tables", content=iter([body]))) == (413, "too_big")


def test_a_chunked_body_is_read(http):
    chunks = iter([b'{"game": "box", ', b'"players": [{"name": "A"}, {"name": "B"}]}'])
    answer = http.post("/tables", content=chunks, headers={"Content-Type": "application/json"})
    assert answer.status_code == 201


def test_endless_headers_and_abandoned_bodies_are_dropped(server, http):
    head = b"POST /api/files/record HTTP/1.1\r\nHost: localhost\r\n"
    with socket.create_connection(("127.0.0.1", server.port), 30) as raw:
        raw.sendall(head + b"X-Long: " + b"x" * 66_000)
        assert raw.recv(12) == b"HTTP/1.1 400"
    with socket.create_connection(("127.0.0.1", server.port), 30) as raw:
        raw.sendall(head + b"Content-Length: 99\r\n\r\n{")
    assert http.get("/games").status_code == 200
    assert "Traceback" not in server.output


def test_a_request_that_offers_http_2_keeps_its_body(http):
    offer = {"Connection": "Upgrade, HTTP2-Settings", "Upgrade": "h2c"}
    offer |= {"HTTP2-Settings": "AAMAAABk", "Content-Type": "application/json"}
    body = json.dumps(NEW_TABLE).encode()
    for content in (body, iter([body[:9], body[9:]]), body + b" " * 300_000):
        assert http.post("/tables", content=content, headers=offer).status_code == 201


def test_a_head_that_never_ends_is_dropped_but_a_slow_body_is_not(tmp_path):
    quickly = "from cubebag.web import connections; connections.HEAD_SECONDS = 0.5; "
    command = (*ON_LOOPBACK[:-1], quickly + ON_LOOPBACK[-1])
    head = b"POST /api/files/record HTTP/1.1\r\nHost: localhost\r\n"
    with Server(tmp_path, command=command) as server, ExitStack() as stack:

        def connect():
            return stack.enter_context(socket.create_connection(("127.0.0.1", server.port), 20))

        (slow := connect()).sendall(head + b"Content-Length: 2\r\n\r\n{")
        assert connect().recv(1) == b""
        slow.sendall(b"}")
        assert slow.recv(12) == b"HTTP/1.1 422"
        slow.sendall(head)
        assert b"HTTP/1.1" not in slow.makefile("rb").read()


@pytest.mark.parametrize("path", ["/nowhere", "/tee/abc", "/a/b/c", "/static/none.js", "/apix"])
def test_a_wrong_address_gets_a_page_that_leads_home(http, server, path):
    page = http.get(server.url + path)
    assert (page.status_code, page.headers["content-type"]) == (404, "text/html; charset=utf-8")
    [base] = re.findall(r'<base href="(.*)">', page.text)
    for link in re.findall(r'<(?:a|link) .*href="(.*?)"', page.text):
        assert http.get(page.url.join(base).join(link)).status_code == 200


def test_a_wrong_address_in_the_api_gets_json(http, server):
    for path in ("/api", "/api/", "/api/nowhere"):
        answer = http.get(server.url + path, headers={"Accept": "text/html"})
        assert refusal(answer) == (404, "not_found")


@pytest.mark.parametrize("path", ["/C/ABCD", "/record.", "/record/", "/c.", "/&fbclid=x"])
def test_a_damaged_link_still_gets_the_page(http, server, path):
    page = http.get(server.url + path)
    assert page.status_code == 200 and "main.js" in page.text


def test_a_public_urls_path_may_be_typed_in_capitals(tmp_path):
    flags = "--public-url", "https://games.example/Cubes"
    with Server(tmp_path, *flags) as server, http_client(server) as http:
        page = http.get(f"{server.url}/CUBES/C/ABCD", headers={"Host": "games.example"})
    assert page.status_code == 200 and '<base href="/Cubes/">' in page.text


def test_a_socket_cannot_keep_changing_its_token(http):
    with Seat.create(http).live() as live, pytest.raises(ConnectionClosed, match="4429"):
        for number in range(20):
            live.send(f'{{"token": "{number}"}}')
            live.recv(30)


def test_heavy_work_counts_for_more():
    rate = Rate("requests", 10, "an hour", 3600)
    rate.spend("one", 9)
    rate.spend("one", 9)
    rate.spend("other")
    with pytest.raises(TooMuch, match="10 an hour"):
        rate.spend("one")


def test_limits_refuse_clearly(tmp_path):
    flags = ["--limit=tables=2", "--limit=connections_each=1", "--limit=requests_a_minute=20"]
    with Server(tmp_path, *flags) as server, http_client(server) as http:
        first, second = Seat.create(http), Seat.create(http)
        assert refusal(http.post("/tables", json=NEW_TABLE)) == (429, "table_limit")
        second.ask("DELETE")
        Seat.create(http)
        with first.live() as allowed, first.live() as extra:
            allowed.recv(30)
            with pytest.raises(ConnectionClosed, match=r"4429.*Too many"):
                extra.recv(30)
        assert refusal([http.get("/games") for _ in range(30)][-1]) == (429, "rate_limit")


@pytest.mark.parametrize(("text", "cause"), [("table=1", "mean tables"), ("tables=0", "from 1")])
def test_a_bad_limit_is_explained(text, cause):
    with pytest.raises(BadInput, match=cause):
        Limits().changed([text])


def test_only_sharing_asks_for_every_address(monkeypatch):
    monkeypatch.setattr(socket, "create_server", create := Mock())
    for share, host in ((False, "127.0.0.1"), (True, "0.0.0.0")):
        ports.listen(0, share)
        assert create.call_args.args == ((host, 0),)


def test_the_tests_own_servers_stay_on_loopback_even_when_they_share(tmp_path):
    with Server(tmp_path, "--share") as server:
        sockets = psutil.Process(server.process.pid).net_connections()
    assert {one.laddr.ip for one in sockets} == {"127.0.0.1"}


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has only one loopback address")
def test_sharing_turns_on_without_a_restart_and_only_from_the_machine(tmp_path):
    # Another loopback address stands in for the network: only a sharing server is there.
    command = cubebag_sharing_on("127.0.0.2")
    with Server(tmp_path, command=command) as server, http_client(server) as http:
        elsewhere = f"http://127.0.0.2:{server.port}/api/games"
        ann = Seat.create(http)
        assert ann.ask("GET", "/invite").json() == {
            "links": [],
            "sharing": False,
            "can_share": True,
            "public": False,
        }
        with pytest.raises(httpx.TransportError):
            http.get(elsewhere, timeout=2)
        forwarded = http.post("/sharing", headers={"X-Forwarded-For": "192.0.2.7"})
        assert refusal(forwarded) == (403, "not_local")
        with ann.live() as live:
            live.recv(30)
            assert http.post("/sharing").status_code == 204
            http.base_url = f"http://127.0.0.2:{server.port}/api"
            assert ann.play().text == live.recv(30)
        assert http.get(elsewhere).status_code == 200
        assert "Sharing is on" in server.output
        as_guest = {"Host": f"192.0.2.1:{server.port}"}
        assert refusal(http.post("/sharing", headers=as_guest)) == (403, "not_local")
        [link] = http.get(f"/tables/{ann.id}/invite", headers=as_guest).json()["links"]
        assert link["url"] == f"http://192.0.2.1:{server.port}/t/{ann.id}"
        assert server.interrupt() == 0


def test_behind_a_proxy_links_use_the_public_url(tmp_path):
    public = "https://games.example"
    with Server(tmp_path, "--public-url", public) as server, http_client(server) as http:
        http.headers.update({"Host": "games.example", "Origin": public})
        ann = Seat.create(http)
        invitation = ann.ask("GET", "/invite").json()
        assert invitation["public"] and invitation["links"][0]["url"] == f"{public}/t/{ann.id}"
        assert "set CUBEBAG_PASSPHRASE" in server.output
        assert refusal(http.post("/sharing", headers={"Host": "localhost"})) == (403, "not_local")


def test_a_public_url_is_tidied_or_refused():
    assert check_public_url("HTTPS://Games.Example:443/") == "https://games.example"
    assert check_public_url("https://Games.Example/Our/Cubes/") == "https://games.example/Our/Cubes"
    for bad in (
        "games.example",
        "https://games.example/api",
        "https://games.example/a/../b",
        "https://games.example/cubes?x=1",
        "http://x:y",
        "ftp://games.example",
    ):
        with pytest.raises(BadInput, match="public URL"):
            check_public_url(bad)


def test_openapi_describes_the_routes_and_no_page_loads_from_elsewhere(http, server):
    paths = http.get(f"{server.url}/openapi.json").json()["paths"]
    assert {"/api/tables", "/api/tables/{id}/moves", "/api/tables/{id}/join"} <= set(paths)
    assert http.get(f"{server.url}/docs").status_code == 404
    assert "//" not in re.sub(r"<template.*</template>", "", http.get(server.url).text, flags=re.S)
