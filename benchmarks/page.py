"""How quick the page and the command are. Run as `python -m benchmarks.page`."""

import json
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

import httpx
from playwright.sync_api import Browser, expect, sync_playwright

from tests.page.driver import PHONE, Person, launch, top_of
from tests.server import Server, until

CUBEBAG = Path(sys.executable).with_name("cubebag")
RUNS = 9


def first_load(browser: Browser, server: Server) -> str:
    one = Person(browser, server, PHONE).visit()
    sizes = one.page.evaluate("performance.getEntries().map(entry => entry.transferSize ?? 0)")
    return f"First load: {sum(sizes) / 1000:.0f} kB"


TO_THE_NEXT_GO = """async () => {
  const area = document.querySelector("play-area");
  const [start, ply] = [performance.now(), Number(area.dataset.ply)];
  area.querySelector("[data-part=take]").click();
  while (Number(area.dataset.ply) < ply + 2) await new Promise(requestAnimationFrame);
  return (performance.now() - start) / 1000;
}"""


def next_go(browser: Browser, server: Server) -> str:
    """Time from pressing Take until the bot's reply has been acted out, at the normal pace."""
    one, seconds = Person(browser, server, PHONE, pace="normal"), []
    one.from_home("Box", "Play a bot")
    for _ in range(RUNS):
        view = one.await_go()
        one.tap_cube(top_of(view, view["legal"][0]))
        seconds.append(one.page.evaluate(TO_THE_NEXT_GO))
    return (
        f"Take to the next go: median {statistics.median(seconds):.2f} s, most {max(seconds):.2f} s"
    )


def spin(browser: Browser, server: Server) -> str:
    """Drag the full stack round, and add up the main thread's tasks between frames."""
    one = Person(browser, server, PHONE, scale=2, pace="normal")
    one.open_table(game="box", players=[{"name": "One"}, {"name": "Two"}])
    one.sees(0)
    devtools = one.context.new_cdp_session(one.page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    browser.start_tracing(page=one.page, categories=["devtools.timeline", "toplevel"])
    # The browser's own finger moves on every frame; a scripted mouse misses every other one.
    swipe = {"x": 30, "y": 330, "xDistance": 330, "speed": 300, "gestureSourceType": "touch"}
    for _ in range(8):
        devtools.send("Input.synthesizeScrollGesture", swipe)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    frames = [event for event in events if event["name"] == "FireAnimationFrame"]
    thread = frames[0]["pid"], frames[0]["tid"]
    tasks = [
        event
        for event in events
        if event["name"] == "ThreadControllerImpl::RunTask"
        and (event["pid"], event["tid"]) == thread
    ]
    work = [
        sum(task.get("dur", 0) for task in tasks if start <= task["ts"] < end) / 1000
        for start, end in pairwise(sorted(frame["ts"] for frame in frames))
    ]
    centiles = statistics.quantiles(work, n=100)
    return (
        f"Main-thread work in {len(work)} frames of spinning, CPU slowed 4×: mean "
        f"{statistics.mean(work):.1f} ms, median {centiles[49]:.1f} ms, p95 {centiles[94]:.1f} ms"
    )


def recovery(browser: Browser, server: Server) -> str:
    """From the network's or the server's return until the page is live again."""
    one = Person(browser, server, PHONE)
    one.open_table(game="golf", players=[{"name": "One"}, {"name": "Two"}])
    outages = {
        "network": (lambda: one.context.set_offline(True), lambda: one.context.set_offline(False)),
        "server": (server.kill, server.start),
    }
    slowest = dict.fromkeys(outages, 0.0)
    for seconds in (0.3, 1.1, 4.2, 20):
        for name, (cut, restore) in outages.items():
            cut()
            expect(one.page.locator(".trouble")).not_to_be_empty()
            time.sleep(seconds)
            restore()
            start = time.perf_counter()
            until(lambda: not one.page.locator(".trouble").text_content())
            slowest[name] = max(slowest[name], time.perf_counter() - start)
    times = ", ".join(f"the {name}'s return {taken:.2f} s" for name, taken in slowest.items())
    return f"Live again, slowest of four outages: {times}"


def time_to_help() -> float:
    start = time.perf_counter()
    subprocess.run([CUBEBAG, "--help"], check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def time_to_answer() -> float:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]

    def answers() -> bool:
        with suppress(httpx.TransportError):
            return http.get(f"http://127.0.0.1:{port}/").is_success
        return False

    with tempfile.TemporaryDirectory() as folder, httpx.Client(trust_env=False) as http:
        command = [CUBEBAG, "serve", "--no-browser", "--data", folder, "--port", str(port)]
        start = time.perf_counter()
        with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
            try:
                until(answers)
                return time.perf_counter() - start
            finally:
                process.kill()


def main() -> None:
    for label, timed in (("cubebag --help", time_to_help), ("First answer", time_to_answer)):
        print(f"{label}, median of {RUNS}: {statistics.median(timed() for _ in range(RUNS)):.2f} s")
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server, sync_playwright() as p:
        for measure in (first_load, next_go, spin, recovery):
            with launch(p) as browser:
                print(measure(browser, server), flush=True)


if __name__ == "__main__":
    main()
