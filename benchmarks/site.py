"""How light and quick the site is, and Your record. Run `make site`, then this as a module."""

import gzip
import shutil
import statistics
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

import cubebag
from tests.page.driver import PHONE, Person, launch
from tests.page.pocket import SLOW, SUB_PATH, FileHost, Visitor
from tests.server import Server
from tests.support import ROOT

RUNS = 15
GAMES = 1000
# The same Pyodide and the same bytecode, in a worker, with nothing of ours.
BARE_PAGE = """<script>
new Worker("bare.js", { type: "module" }).onmessage = () => (window.taken = performance.now());
</script>"""
BARE_WORKER = """import { loadPyodide } from "./%(v)s/pyodide/pyodide.js";
import createPyodideModule from "./%(v)s/pyodide/pyodide.asm.js";
postMessage((await loadPyodide({ createPyodideModule })).runPython("1"));"""
NOTE_THE_BOARD = """new MutationObserver(() => {
  const shown = document.querySelector("play-area[data-ply], game-record");
  if (shown) window.taken ??= performance.now();
}).observe(document, { subtree: true, childList: true, attributes: true });"""


def sizes(one: Visitor, host: FileHost) -> None:
    def weight(asked: list[str]) -> tuple[int, int]:
        data = [file.read_bytes() for file in host.files(asked)]
        return sum(map(len, data)), sum(len(gzip.compress(one, 6)) for one in data)

    one.visit().started()
    plain, packed = weight(
        [*host.asked[: next(n for n, p in enumerate(host.asked) if "serve.js" in p)]]
    )
    print(f"The home page: {plain / 1e3:.0f} kB, or {packed / 1e3:.0f} kB gzipped")
    one.open_table(game="box", players=[{"name": "Ann"}, {"bot": "casual"}])
    one.sees()
    print(f"A first game against casual: {weight([*host.asked])[1] / 1e6:.1f} MB gzipped")
    one.installed()
    print(f"Everything: {weight(host.asked)[1] / 1e6:.1f} MB gzipped")


def seconds_to_open(one: Person, url: str) -> float:
    one.page.goto("about:blank")
    time.sleep(1)  # for the last page's workers to go
    one.page.goto(url)
    return one.page.wait_for_function("() => window.taken", timeout=SLOW).json_value() / 1000


def return_visit(one: Visitor, game: str, label: str) -> None:
    pages = (f"{one.server.url}/bare.html", game)
    runs = [[seconds_to_open(one, url) for url in pages] for _ in range(RUNS)]
    bare, ours = map(statistics.median, zip(*runs, strict=True))
    print(f"Return visit, {label}: {ours:.2f} s; bare Pyodide {bare:.2f} s; {ours / bare:.2f}×")


def many_games() -> list[dict]:
    games = []
    for seed in range(GAMES):
        name = ("box", "golf")[seed % 2]
        game = cubebag.new(name, [{"name": "Ann"}, {"name": "Bot", "bot": "casual"}], seed=seed)
        bot = cubebag.bot(name, seed=seed)
        while not game.over:
            game.play(bot.choose(game.view()))
        games.append({"record": game.record(), "yours": [0], "updated": 1.7e9 + seed * 36000})
    return games


def record_time(one: Person) -> float:
    """From the tap on the home page."""

    def once() -> float:
        one.page.goto("about:blank")
        one.visit().page.locator("saved-game").first.wait_for(state="attached", timeout=SLOW)
        tapped = one.page.evaluate(
            "document.querySelector('[data-part=record]').click() ?? performance.now()"
        )
        return (one.page.wait_for_function("() => window.taken").json_value() - tapped) / 1000

    return statistics.median(once() for _ in range(RUNS))


def main(browser: Browser, folder: Path) -> None:
    site = shutil.copytree(ROOT / "site", folder / "host" / SUB_PATH)
    (site / "bare.html").write_text(BARE_PAGE)
    (site / "bare.js").write_text(BARE_WORKER % {"v": next(site.glob("v-*")).name})
    with FileHost(folder / "host") as host, Server(folder / "data", "--no-limits") as server:
        one, served = Visitor(browser, host, PHONE), Person(browser, server, PHONE)
        for person in (one, served):
            person.context.add_init_script(NOTE_THE_BOARD)
        sizes(one, host)
        return_visit(one, game := one.page.url, "1 game")
        games = many_games()
        for start in range(0, GAMES, 100):
            batch = {"cubebag_games": 1, "games": games[start : start + 100]}
            one.ask("POST /import", **batch)
            served.api("POST", "/import", batch)
        return_visit(one, game, f"{GAMES:,} games")
        for label, person in (("site", one), ("server", served)):
            print(f"Your record of {GAMES:,} games, on the {label}: {record_time(person):.2f} s")
            person.page.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        main(launch(playwright), Path(name))
