"""The page with no server. Python takes seconds to start, so each test covers several things."""

import gzip
import json
import re
import shutil
from datetime import date

import pytest
from openpyxl import Workbook
from playwright.sync_api import expect

from cubebag.core.cubes import COLOURS, STANDARD
from tests.page.driver import PHONE, sensible_move
from tests.page.pocket import HAS_A_SNAPSHOT, SLOW, SNAPSHOT, SUB_PATH, FileHost, publish_next
from tests.server import until
from tests.service.store.test_released import released, shown_by

pytestmark = pytest.mark.long

PEOPLE = [{"name": "Ann"}, {"name": "Bo"}]


def test_a_challenges_page_asks_for_a_server_and_has_no_styles(person, host):
    ann = person(PHONE, server=host)
    ann.visit("/desk/any")
    expect(ann.page.get_by_text("Challenges need cubebag running on a computer.")).to_be_visible()
    [styles] = [file for file in host.files(host.asked) if file.name == "page.css"]
    assert "desk-page" not in styles.read_text("utf-8")


def test_after_one_light_visit_everything_works_offline(person, host, tmp_path):
    ann, held = person(PHONE, server=host), []
    ann.context.route("**/serve.js", lambda route: held.append(route))
    ann.visit()
    expect(ann.button("Play a bot")).to_have_count(2)
    expect(ann.page.locator("site-status progress")).to_be_visible()
    expect(ann.page.get_by_text("Set a challenge")).to_be_hidden()
    assert sum(file.stat().st_size for file in host.files(host.asked)) < 200_000
    until(lambda: ann.page.title() and held)[0].continue_()
    ann.context.unroute("**/serve.js")

    ann.started().open_table(
        game="golf", players=[PEOPLE[0], {"bot": "expert"}], rules={"holes": 2}
    )
    ann.installed()
    first = [file for file in host.files(host.asked) if file.name != "extras.zip"]
    assert sum(len(gzip.compress(file.read_bytes(), 1)) for file in first) < 9_000_000
    view = ann.await_go()
    ann.move(view, sensible_move(view))

    host.stop()
    ann.page.reload()
    ann.started().play_to_end()
    ann.press(ann.button("Review", ann.dialog))
    expect(ann.first_moment()).to_be_visible()

    book = Workbook()
    for row in (COLOURS, *STANDARD[:-1]):
        book.active.append(list(row))
    book.save(tmp_path / "cubes.xlsx")
    ann.visit("/new/box?size=3&invented=if+wild+then+steal")
    ann.press("Change Player 1")
    expect(ann.dialog.get_by_role("combobox")).to_have_count(0)  # No seat can be a phone.
    ann.press("Done")
    ann.page.locator("own-cubes input").set_input_files(tmp_path / "cubes.xlsx")
    expect(ann.page.locator("own-cubes")).to_contain_text("209")
    ann.press("Ace")
    ann.press("Start the game")
    ann.sees()
    view = ann.await_go()
    ann.move(view, sensible_move(view))
    assert ann.await_go()["own_cubes"]
    ann.press("Hint")
    expect(ann.page.locator("hint-panel")).to_be_visible()
    ann.visit("/practice/box").sees()


def test_no_move_is_lost_to_a_closed_page_a_second_tab_or_full_storage(person, host):
    ann = person(server=host)
    ann.visit().started().open_table(game="golf", players=PEOPLE)
    table = f"/t/{ann.table_id}"
    ann.make(view := ann.await_go(), view["legal"][0])
    ann.sees(1)
    ann.page.close()

    first = ann.new_tab()
    ann.visit(table).sees(1)
    second = ann.new_tab()
    ann.visit(table)
    ann.make(view := ann.await_go(), view["legal"][0])
    ann.page = first
    ann.sees(2)
    second.close()

    worker = ann.worker()
    worker.evaluate("""() => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (...given) {
        if (given[1] === "stamp") queueMicrotask(() => this.transaction.abort());  // as when full
        return put.apply(this, given);
      };
      self.makeRoom = () => Object.assign(IDBObjectStore.prototype, { put }) && true;
    }""")
    ann.make(view := ann.await_go(), view["legal"][0])
    expect(ann.page.locator("#toast")).to_contain_text("could not store that")
    assert ann.await_go() == view
    worker.evaluate("makeRoom()")
    ann.move(view, view["legal"][0])


def test_a_day_is_the_same_as_on_a_server_and_games_move_between_them(person, host, tmp_path):
    ann, at_home = person(server=host), person()
    ann.visit().started()
    today, records = str(date.today()), []
    for game in ("box", "golf"):
        here = ann.ask("POST /daily", game=game, date=today)["id"]
        there = at_home.api("POST", "/daily", {"game": game, "date": today})["id"]
        now = at_home.api("GET", f"/tables/{there}")
        while not now["view"]["over"]:
            move = {"move": sensible_move(now["view"]), "revision": now["revision"]}
            now = at_home.api("POST", f"/tables/{there}/moves", move)
            ann.ask("POST /tables/{id}/moves", id=here, **move)
        records.append(ann.ask("GET /tables/{id}/record", id=here))
        assert records[-1] == at_home.api("GET", f"/tables/{there}/record")

    ann.visit("/record").visit()
    with ann.page.expect_download() as download:
        ann.more("Export all games")
    download.value.save_as(file := tmp_path / "games.json")
    assert [game["record"] for game in json.loads(file.read_text())["games"]] == records
    tidied = dict(reversed(json.loads(file.read_text()).items()))  # as an editor might
    file.write_text(json.dumps(tidied, indent=1))
    bo = person().visit()
    for one, says in [(bo, "Added 2 games."), (bo, "Added 0 games. 2 were"), (ann, "2 were here")]:
        one.page.locator("game-list input").set_input_files(file)
        expect(one.page.locator("game-list")).to_contain_text(says)
    expect(bo.button("Today’s ✓")).to_have_count(2)


def test_a_return_visit_restores_python_with_fresh_chance_or_else_starts_it(person, host):
    spoil = f"""async () => {{
      const cache = await caches.open((await caches.keys())[0]);
      await cache.put({SNAPSHOT}, new Response("junk", {{ statusText: "spoilt" }}));
    }}"""

    def returns():
        ann.page.reload()
        ann.started().open_table(game="box", players=PEOPLE)
        restored = ann.worker().evaluate("performance.getEntriesByName('restored').length")
        return restored, ann.table()["view"]["showing"]

    ann = person(server=host).visit().started()
    until(lambda: ann.page.evaluate(HAS_A_SNAPSHOT), SLOW / 1000)
    first, second = returns(), returns()
    assert (first[0], second[0]) == (1, 1) and first[1] != second[1]
    ann.page.evaluate(spoil)
    assert returns()[0] == 0
    until(lambda: ann.page.evaluate(HAS_A_SNAPSHOT), SLOW / 1000)


def test_a_new_version_arrives_whole_and_waits_for_the_home_page(person, site, tmp_path):
    update = """async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      await new Promise(done => installing.addEventListener("statechange", done));
      return installing.state;
    }"""
    with FileHost(shutil.copytree(site, tmp_path / "host")) as host:
        ann = person(server=host)
        ann.expected_errors.append("404")
        ann.visit().started().installed()
        ann.open_table(game="scorepad", players=PEOPLE)
        script = ann.page.locator("script[type=module]")

        missing = publish_next(host.folder / SUB_PATH) / "extras.zip"
        missing.rename(aside := tmp_path / "extras.zip")
        assert ann.page.evaluate(update) == "redundant"
        aside.rename(missing)
        assert ann.page.evaluate(update) == "installed"
        ann.press("8")
        expect(ann.page.locator("score-pad .distance")).to_contain_text("18")
        expect(script).not_to_have_attribute("src", re.compile("v-next"))

        ann.menu("Home")
        expect(script).to_have_attribute("src", re.compile("v-next"), timeout=SLOW)
        expect(ann.page.locator("saved-game")).to_contain_text("scorepad", timeout=SLOW)


def test_refused_storage_gets_a_sentence_and_play_goes_on(person, host):
    ann = person(server=host)
    ann.before("serve.js", "IDBFactory.prototype.open = () => { throw new DOMException('No'); }")
    ann.visit().started()
    expect(ann.page.get_by_text("refuses to store games")).to_be_visible()
    ann.press("OK")
    ann.press(ann.button("Learn in two minutes").first)
    ann.sees(0)


def test_the_last_releases_storage_opens_whole_with_its_people(person, host, tmp_path):
    # This is how that release laid its database out in IndexedDB.
    store = """([name, bytes]) => new Promise(done => {
      const request = indexedDB.open(name);
      request.onupgradeneeded = () => {
        const blocks = request.result.createObjectStore("database");
        for (let n = 0; n * 16384 < bytes.length; n += 1) {
          blocks.put(Uint8Array.from(bytes.slice(n * 16384, (n + 1) * 16384)), n);
        }
        blocks.put("1,2,3,4", "stamp");
      };
      request.onsuccess = () => done(request.result.close());
    })"""
    ann = person(PHONE, server=host)
    ann.page.goto(f"{host.url}/static/icon.svg")
    ann.page.evaluate(
        store, [f"cubebag /{SUB_PATH}/", list(released("site-2", tmp_path).read_bytes())]
    )
    golf = ann.visit().started().page.get_by_role("group", name="Golf")
    expect(golf).to_contain_text("rung 6", timeout=SLOW)
    assert ann.ask("GET /daily", today="2026-12-22") == shown_by("site-2")["tablet"]["days"]
    ann.press("Ann: switch person")
    ann.press(ann.button("Bo", ann.dialog))
    expect(golf).not_to_contain_text("Rung")
    ann.page.reload()
    ann.from_home("Golf", "Play a bot")
    assert ann.table()["labels"] == ["Bo", "Bix"]
    expect(ann.visit("/record").page.locator("household-table")).to_contain_text("Cy")
