"""The page behind a proxy that the server has not been told of."""

import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import httpx
import pytest
from playwright.sync_api import expect


@pytest.fixture(params=["127.0.0.1", "games.example"])
def proxy(server, request):
    """It gives the server either the server's own name as Host, or one that it does not know."""

    class PassOn(BaseHTTPRequestHandler):
        def do_GET(self):
            self.headers.replace_header("Host", f"{request.param}:{server.port}")
            self.headers.replace_header("Accept-Encoding", "identity")
            answer = http.get(self.path, headers=self.headers.items())
            with suppress(ConnectionError):
                self.send_response_only(answer.status_code)
                for name, value in answer.headers.multi_items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(answer.content)

    with (
        httpx.Client(base_url=server.url, timeout=60, trust_env=False) as http,
        ThreadingHTTPServer(("127.0.0.1", 0), PassOn) as listener,
    ):
        listener.socket.listen(128)  # the page asks for many files at once
        threading.Thread(target=listener.serve_forever, daemon=True).start()
        yield SimpleNamespace(url=f"http://127.0.0.1:{listener.server_port}")
        listener.shutdown()


def test_the_page_says_what_to_do(proxy, person):
    ann = person(server=proxy)
    ann.expected_errors += ["403", "favicon"]
    ann.visit()
    expect(ann.page.get_by_role("main")).to_contain_text("start it with --public-url")
