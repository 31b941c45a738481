"""How soon a first visit to the site can play, over a slow line. Run `make site`, then this.

The file host gzips, and all its answers share one line of 10 Mbit/s. The clock runs from asking
for the page, through a tap on "Play a bot", until the game is on the screen.
"""

import gzip
import mimetypes
import statistics
import sys
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from tests.page.driver import launch
from tests.page.pocket import SLOW
from tests.support import ROOT

RUNS = 2
BYTES_A_SECOND = 10e6 / 8
PIECE = 16_000
PLAYABLE = "() => document.querySelector('play-area[data-ply]')"


class SlowHost(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, site: Path) -> None:
        super().__init__(("127.0.0.1", 0), Files)
        self.files = {
            f"/{path.relative_to(site).as_posix()}": gzip.compress(path.read_bytes(), 6)
            for path in site.rglob("*")
            if path.is_file()
        }
        self.sent, self._free_at, self._lock = 0, 0.0, threading.Lock()

    def take_the_line(self, size: int) -> None:
        """Wait until so many more bytes would have arrived."""
        with self._lock:
            start = max(self._free_at, time.monotonic() - 0.005)  # A sleep may overrun a little.
            self._free_at = arrival = start + size / BYTES_A_SECOND
        time.sleep(max(0, arrival - time.monotonic()))
        with self._lock:
            self.sent += size


class Files(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        path = "/index.html" if self.path == "/" else self.path
        if (body := self.server.files.get(path)) is None:
            return self.send_error(404)
        self.send_response(200)
        self.send_header("Content-Type", mimetypes.guess_type(path)[0] or "")
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=600")
        self.end_headers()
        for start in range(0, len(body), PIECE):
            self.server.take_the_line(len(piece := body[start : start + PIECE]))
            self.wfile.write(piece)
        return None

    def handle(self) -> None:
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, *_: object) -> None:
        pass


def first_game(browser: Browser, host: SlowHost, title: str) -> float:
    with browser.new_context(viewport={"width": 390, "height": 760}) as context:
        page, host.sent = context.new_page(), 0
        start = time.monotonic()
        page.goto(f"http://127.0.0.1:{host.server_port}/", wait_until="commit")
        page.get_by_role("group", name=title).get_by_role("button", name="Play a bot").click()
        page.wait_for_function(PLAYABLE, timeout=SLOW, polling=20)
        seconds, sent = time.monotonic() - start, host.sent
    on_the_line = sent / BYTES_A_SECOND
    print(
        f"{title}: playable in {seconds:.1f} s. Its {sent / 1e6:.2f} MB take "
        f"{on_the_line:.1f} s to arrive: {seconds / on_the_line:.2f}×"
    )
    return seconds / on_the_line


def main(site: Path) -> None:
    with SlowHost(site) as host, sync_playwright() as playwright:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        browser = launch(playwright)
        ratios = [first_game(browser, host, title) for title in ("Box", "Golf") * RUNS]
        print(f"The median of {len(ratios)} first visits: {statistics.median(ratios):.2f}×")
        host.shutdown()


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else ROOT / "site")
