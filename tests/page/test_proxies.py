"""The page behind proxies that pass no WebSockets."""

import socket
import threading
from base64 import b64encode
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import httpx
import pytest
from playwright.sync_api import expect

from tests.page.driver import PHONE, sensible_move
from tests.server import Server, until

pytestmark = pytest.mark.long


@contextmanager
def proxy(server, host=None, password=None, port=0, cookies=True, path="", strips=False):
    basic = password and f"Basic {b64encode(password.encode()).decode()}"

    class PassOn(BaseHTTPRequestHandler):
        def do_GET(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            headers = {name.lower(): value for name, value in self.headers.items()}
            headers |= {"host": host or headers["host"], "accept-encoding": "identity"}
            for name in ("upgrade", "connection"):
                headers.pop(name, None)
            answer = httpx.Response(401, headers={"WWW-Authenticate": 'Basic realm="games"'})
            with suppress(ConnectionError, httpx.TransportError):
                assert self.path.startswith(path), self.path
                if strips:
                    self.path = self.path.removeprefix(path)
                if not basic or headers.get("authorization") == basic:
                    request = httpx.Request(
                        self.command, server.url + self.path, headers=headers, content=body
                    )
                    answer = http.send(request)
                self.send_response_only(answer.status_code)
                for name, value in answer.headers.multi_items():
                    if cookies or name != "set-cookie":
                        self.send_header(name, value)
                self.end_headers()
                self.wfile.write(answer.content)

        do_POST = do_GET

    with (
        httpx.Client(timeout=60, trust_env=False) as http,
        ThreadingHTTPServer(("127.0.0.1", port), PassOn) as listener,
    ):
        listener.socket.listen(128)  # the page asks for many files at once
        threading.Thread(target=listener.serve_forever, daemon=True).start()
        yield SimpleNamespace(url=f"http://127.0.0.1:{listener.server_port}{path}")
        listener.shutdown()


@contextmanager
def announced(folder, **options):
    """A server, and a proxy that it has been told of."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with (
        Server(
            folder, "--public-url", f"http://127.0.0.1:{port}{options.get('path', '')}"
        ) as server,
        proxy(server, port=port, **options) as front,
    ):
        yield server, front


@pytest.mark.parametrize("name", ["127.0.0.1", "games.example"])
def test_behind_a_proxy_that_it_was_not_told_of_the_page_says_what_to_do(server, person, name):
    with proxy(server, f"{name}:{server.port}") as front:
        ann = person(server=front)
        ann.expected_errors += ["403", "favicon"]
        ann.visit()
        expect(ann.page.get_by_role("main")).to_contain_text("start it with --public-url")


def test_a_guest_plays_through_a_password_and_without_a_socket(person, tmp_path):
    with announced(tmp_path, password="bo:secret") as (server, front):
        ann = person(server=server)
        ann.open_table(game="golf", players=[{"name": "Ann"}, {"open": True}])
        bo = person(PHONE, server=front, password=("bo", "secret"))
        bo.expected_errors += ["WebSocket"]
        bo.visit(f"/t/{ann.table_id}")
        bo.page.get_by_label("Your name").fill("Bo")
        bo.press("Sit down")
        until(lambda: ann.table()["present"] == [0, 1])
        movers = set()
        while len(movers) < 2:
            view = ann.await_go()
            movers.add(mover := (ann, bo)[view["turn"]])
            mover.sees(view["ply"])
            expect(mover.status).to_contain_text("Your go")
            mover.make(view, sensible_move(view))
            bo.sees(view["ply"] + 1)
        expect(bo.page.locator(".trouble")).to_be_empty()
        ann.page.close()
        bo.page.close()


def test_a_seat_outlasts_a_reload_with_cookies_and_storage_blocked(person, tmp_path):
    with announced(tmp_path, cookies=False) as (_, front):
        ann = person(server=front)
        ann.expected_errors += ["WebSocket"]
        ann.context.add_init_script("Storage.prototype.setItem = () => { throw new Error(); }")
        ann.visit()
        expect(ann.page.locator("#toast")).to_contain_text("blocks cookies")
        ann.press(ann.button("Play a bot").first)
        ann.sees()
        ann.page.reload()
        expect(ann.status).to_contain_text("Your go")
        ann.page.close()


@pytest.mark.parametrize("strips", [False, True])
def test_the_page_works_under_a_path(person, tmp_path, strips):
    options = {"path": "/Club/games", "strips": strips, "host": strips and "localhost"}
    with announced(tmp_path, **options) as (server, front):
        ann = person(server=front)
        ann.expected_errors += ["WebSocket"]
        ann.from_home("Golf", "Today’s")
        ann.make(view := ann.await_go(), view["legal"][0])
        ann.sees(1)
        ann.page.reload()
        expect(ann.status).to_contain_text("Your go")
        ann.press("Invite")
        expect(ann.dialog.get_by_label("Link", exact=True)).to_have_value(ann.page.url)
        assert ann.page.url.startswith(f"{front.url}/t/")
        assert [cookie["path"] for cookie in ann.context.cookies()] == ["/Club/games/api/key"]
        ann.page.close()
        person(server=server).visit("/new/box").page.close()
