"""The site's games are kept, or their owner is told how to keep them. Apple's are stand-ins."""

import pytest
from playwright.sync_api import expect

from tests.page.driver import PHONE
from tests.page.pocket import SLOW

pytestmark = pytest.mark.long

PEOPLE = [{"name": "Ann"}, {"name": "Bo"}]
RISK = "may clear your games"
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) Version/18.3 Safari/604.1"
MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/18.3 Safari/605.1.15"


def posing(visitor, **facts):
    """The page's `navigator` gives these facts. A worker's does not."""
    for name, value in facts.items():
        value = str(value).lower() if isinstance(value, bool) else repr(value)
        script = f"Object.defineProperty(navigator, '{name}', {{ value: {value} }})"
        visitor.context.add_init_script(script)
    return visitor


def home(visitor):
    visitor.visit()
    expect(visitor.page.locator("saved-game").first).to_be_visible(timeout=SLOW)
    return visitor.page.locator("game-list")


def test_every_write_is_flushed_before_it_is_acknowledged(person, host):
    note_writes = """
      self.writes = [];
      const { transaction } = IDBDatabase.prototype;
      IDBDatabase.prototype.transaction = function (...given) {
        const made = transaction.apply(this, given);
        if (made.mode === "readwrite") made.addEventListener("complete", () => {
          writes.push(made.durability);
        });
        return made;
      }"""
    ann = person(server=host)
    ann.before("serve.js", note_writes)
    id = ann.visit().started().ask("POST /tables", game="golf", players=PEOPLE)["id"]
    now, before = ann.ask("GET /tables/{id}", id=id), ann.worker().evaluate("writes")
    ann.ask(
        "POST /tables/{id}/moves", id=id, move=now["view"]["legal"][0], revision=now["revision"]
    )
    assert ann.worker().evaluate("writes") == ["strict"] * (len(before) + 1)


def test_home_says_when_games_are_at_risk_until_a_copy_is_saved(person, host):
    ann = person(PHONE, server=host)
    ann.context.add_init_script("""
      navigator.storage.persist = navigator.storage.persisted = async () => !!window.granted""")
    ann.visit().listed()
    expect(ann.page.get_by_text(RISK)).to_be_hidden()
    ann.open_table(game="golf", players=PEOPLE)
    table, warning = f"/t/{ann.table_id}", home(ann).get_by_text(RISK)
    expect(warning).to_be_visible()
    ann.shot("site-at-risk")
    with ann.page.expect_download() as download:
        ann.press("Save a copy")
    assert '"Ann"' in download.value.path().read_text()
    expect(warning).to_be_hidden()

    ann.visit(table).sees()
    home(ann)
    expect(warning).to_be_visible()
    ann.page.evaluate("window.granted = true")
    ann.page.locator("game-list").evaluate("list => list.show()")
    expect(warning).to_be_hidden()


def test_an_iphone_is_led_through_moving_its_games_to_the_home_screen(person, host, tmp_path):
    safari = posing(person(PHONE, server=host), userAgent=IPHONE, standalone=False)
    safari.visit().started().open_table(game="golf", players=PEOPLE)
    expect(home(safari).get_by_text(RISK)).to_be_visible()
    safari.shot("site-iphone")
    safari.press("Keep them in an app")
    expect(safari.dialog).to_contain_text("Add to Home Screen")
    safari.shot("site-moving-out")
    with safari.page.expect_download() as download:
        safari.press(safari.button("Save a copy", safari.dialog))
    download.value.save_as(file := tmp_path / "renamed.bin")

    app = posing(person(PHONE, server=host), userAgent=IPHONE, standalone=True).visit().started()
    expect(app.button("Bring my games")).to_be_in_viewport(ratio=1)
    app.shot("site-arrival")
    app.press("Bring my games")
    app.shot("site-moving-in")
    with app.page.expect_file_chooser() as chooser:
        app.press("Pick the file")
    chooser.value.set_files(file)
    expect(app.page.locator("saved-game")).to_contain_text("Golf")
    expect(app.button("Bring my games")).to_be_hidden()


@pytest.mark.parametrize(
    ("touch_points", "used"),
    [(5, []), (0, ["JsvError_Check", "trampoline_call"])],
    ids=["iPad", "Mac"],
)
def test_an_ipad_is_spared_the_webassembly_that_crashes_it(person, host, touch_points, used):
    """Pyodide has two small programs that use garbage collection, which crashes iOS 18."""
    note_programs = """
      self.used = [];
      const note = made => {
        used.push(...["JsvError_Check", "trampoline_call"].filter(name => made.exports?.[name]));
        return made;
      };
      const { instantiate, Instance } = WebAssembly;
      WebAssembly.instantiate = (...given) => instantiate(...given).then(note);
      WebAssembly.Instance = new Proxy(Instance, {
        construct: (_, given) => note(new Instance(...given)),
      })"""
    ann = posing(person(server=host), userAgent=MAC, maxTouchPoints=touch_points)
    for script in ("serve.js", "think.js"):
        ann.before(script, note_programs)
    ann.context.route("**/offline.js", lambda route: route.fulfill(content_type="text/javascript"))
    ann.visit().started().open_table(game="golf", players=PEOPLE)
    ann.sees(0)
    ann.press("Hint")
    expect(ann.page.locator("hint-panel")).to_be_visible(timeout=SLOW)
    for script in ("serve.js", "think.js"):
        assert sorted(ann.worker(script).evaluate("used")) == used


def test_of_two_tabs_moves_at_once_one_is_played_and_the_other_is_told(person, host):
    # Until it tries to write, this tab sees no sign of another's move, as when they coincide.
    miss_the_news = """() => {
      const { get } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.get = function (key) {
        if (this.transaction.mode === "readonly") return get.call(this, "nothing");
        IDBObjectStore.prototype.get = get;
        return get.call(this, key);
      };
    }"""
    ann = person(server=host)
    ann.visit().started().open_table(game="golf", players=PEOPLE)
    table, first, view = f"/t/{ann.table_id}", ann.page, ann.await_go()
    ours, theirs = [move for move in view["legal"] if move.startswith("place")][:2]
    second = ann.new_tab()
    ann.visit(table).sees(0)
    ann.worker().evaluate(miss_the_news)
    ann.page = first
    ann.move(view, theirs)
    played = ann.table()["view"]

    ann.page = second
    ann.make(view, ours)
    expect(second.locator("#toast")).to_contain_text("this move was not played")
    assert ann.await_go() == played
