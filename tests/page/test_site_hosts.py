"""The site starts on any file host, or says why not."""

import re
import shutil
import threading
from pathlib import Path

import pytest
from playwright.sync_api import expect

from cubebag.core.cubes import STANDARD
from cubebag.cube_lists.cube_list import read_cubes
from tests.page.driver import PHONE
from tests.page.nginx import Nginx
from tests.page.pocket import SLOW, SUB_PATH, FileHost, publish_next
from tests.server import until

pytestmark = pytest.mark.long

PEOPLE = [{"name": "Ann"}, {"name": "Bo"}]
READY = "Ready to play offline."


def says(visitor, text):
    expect(visitor.page.locator("site-status label")).to_contain_text(text, timeout=SLOW)


def test_it_plays_on_stock_nginx_and_then_offline(person, site, tmp_path):
    with Nginx(site, tmp_path) as nginx:
        ann = person(PHONE, server=nginx).visit().started()
        ann.installed()
    ann.page.reload()
    ann.started().open_table(game="golf", players=PEOPLE)
    ann.sees(0)
    ann.press("Hint")
    expect(ann.page.locator("hint-panel")).to_be_visible(timeout=SLOW)

    ann.visit("/new/box").page.get_by_text("House rules").click()
    ann.page.get_by_text("Your own cubes").click()
    with ann.page.expect_download() as download:
        ann.press(ann.page.get_by_role("link", name="Download ours"))
    assert download.value.suggested_filename == "cubes.xlsx"
    assert read_cubes(download.value.path().read_bytes()) == (STANDARD, [])


def test_it_needs_no_type_for_wasm_and_no_index_for_its_folder(person, site, tmp_path):
    with Nginx(site, tmp_path, r"index none; location ~ \.wasm$ { types {} }") as nginx:
        ann, index = person(server=nginx), f"{nginx.url}/index.html"
        ann.page.goto(index)
        ann.press(ann.page.get_by_role("link", name="Play together").first)
        assert ann.page.url == f"{index}#/new/box"
        ann.page.reload()
        expect(ann.button("Start the game")).to_be_visible(timeout=SLOW)
        home = ann.page.locator("a.brand")
        assert home.evaluate("link => link.href") == index
        start = "async link => (await (await fetch(link.href)).json()).start_url"
        assert ann.page.locator("[rel=manifest]").evaluate(start) == "index.html"
        ann.press(home)
        ann.installed()
    ann.page.reload()
    expect(ann.button("Play a bot")).to_have_count(2)


def test_it_works_offline_where_index_html_is_redirected(person, site, tmp_path):
    redirect = r"if ($request_uri ~ ^(.*/)index\.html$) { return 301 $1; }"
    with Nginx(site, tmp_path, redirect) as nginx:
        ann = person(server=nginx).visit()
        ann.installed()
    ann.page.reload()
    expect(ann.button("Play a bot")).to_have_count(2)


@pytest.mark.parametrize(
    ("setting", "reason"),
    [
        ("add_header Content-Security-Policy \"script-src 'self'\";", "needs WebAssembly"),
        (r"location ~ \.zip$ { return 403; }", "host did not give"),
        (r"location ~ \.wasm$ { return 200 '<h1>Welcome</h1>'; }", "a file is damaged"),
        ("types { text/html html; text/css css; }", "does not serve .js files as JavaScript"),
    ],
    ids=["policy", "refused file", "wrong file", "no types"],
)
def test_a_host_that_cannot_work_is_explained(person, site, tmp_path, setting, reason):
    with Nginx(site, tmp_path, setting) as nginx:
        ann = person(PHONE, server=nginx)
        ann.expected_errors.append("")  # The browser has its own words for each.
        ann.page.goto(f"{nginx.url}/")
        expect(ann.page.get_by_text(reason)).to_be_visible(timeout=SLOW)
        ann.shot(f"site-{reason}")


def test_with_webassembly_off_it_says_so(person, host):
    ann = person(server=host)
    ann.before("serve.js", "delete self.WebAssembly")
    says(ann.visit(), "needs WebAssembly")


@pytest.mark.parametrize("file", ["pyodide.asm.wasm", "pyodide.asm.js", "serve.js"])
def test_a_download_that_stalls_is_begun_again(person, host, file):
    def stall(request):
        path = Path(request.translate_path(request.path))
        request.send_response(200)
        request.send_header("Content-Type", request.guess_type(path))
        request.send_header("Content-Length", path.stat().st_size)
        request.end_headers()
        request.wfile.write(path.read_bytes()[:2000])
        stalled.set()
        over.wait(2 * SLOW / 1000)

    def gave_up():
        ann.page.clock.fast_forward(20_000)
        return "Loading has stopped" in ann.page.locator("site-status").inner_text()

    stalled, over = threading.Event(), threading.Event()
    host.instead[file] = stall
    ann = person(server=host)
    ann.page.clock.install()
    try:
        ann.visit()
        until(lambda: ann.page.title() and stalled.is_set())
        until(gave_up)
        ann.started()
    finally:
        over.set()


@pytest.mark.parametrize("file", ["main.js", "games.json", "serve.js", "cubebag.zip"])
def test_a_version_published_during_a_first_visit_is_loaded(person, site, tmp_path, file):
    def publish(request):
        publish_next(host.folder / SUB_PATH)
        request.send_error(404)

    with FileHost(shutil.copytree(site, tmp_path / "host")) as host:
        host.instead[file] = publish
        ann = person(server=host)
        ann.expected_errors += ["404", "Failed to fetch"]
        ann.page.goto(f"{host.url}/", wait_until="commit")
        script = ann.page.locator("script[type=module]")
        expect(script).to_have_attribute("src", re.compile("v-next"))
        ann.listed()


def test_it_is_ready_for_offline_only_while_it_has_its_files(person, host):
    clear = "async () => { for (const name of await caches.keys()) await caches.delete(name); }"

    def refuse(request):
        host.instead["index.html"] = refuse
        request.send_error(503)

    def is_ready_again():
        host.instead.clear()
        ann.page.evaluate("dispatchEvent(new Event('online'))")
        return ann.page.get_by_text(READY).is_visible()

    ann = person(server=host).visit()
    ann.installed()
    host.instead["index.html"] = refuse
    ann.page.evaluate(clear)
    ann.page.evaluate("dispatchEvent(new Event('focus'))")
    expect(ann.page.get_by_text(READY)).to_be_hidden()
    until(is_ready_again)
    host.stop()
    ann.page.reload()
    ann.started().open_table(game="box", players=PEOPLE)
    ann.sees(0)


def test_of_the_taps_made_while_it_loads_only_the_last_counts(person, host):
    def tap_while_loading(*names):
        one, held = person(PHONE, server=host), []
        one.context.route("**/serve.js", lambda route: held.append(route))
        golf = one.visit().page.get_by_role("group", name="Golf")
        for name in names:
            one.press(golf.get_by_text(name, exact=True))
        until(lambda: one.page.title() and held)[0].continue_()
        return one.started()

    ann = tap_while_loading("Play a bot", "Today’s", "Learn in two minutes", "Play together")
    ann.change_seat("Player 1", "Ann")
    assert ann.ask("GET /my-tables")["tables"] == []
    expect(ann.button("Change Ann")).to_be_visible()

    bo = tap_while_loading("Play a bot", "Play together", "Today’s", "Play a bot")
    bo.sees()
    assert [table["day"] for table in bo.ask("GET /my-tables")["tables"]] == [None]
