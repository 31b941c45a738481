"""Using the page as a person does: by what is on the screen, with real taps and keys."""

import json
import os
import re
import shutil
from functools import cached_property
from pathlib import Path

from playwright.sync_api import expect

from cubebag.core.cubes import COLOURS
from tests.server import until

PHONE = (390, 760)
DESKTOP = (1280, 800)

expect.set_options(timeout=20_000)

# A point on the screen where a tap would land on this cube, if any of it is in sight.
POINT_ON_CUBE = """place => {
  for (const face of document.querySelectorAll(`.face[data-place="${place}"]`)) {
    const box = face.getBoundingClientRect();
    for (const [across, down] of [[.5, .5], [.3, .3], [.7, .3], [.3, .7], [.7, .7]]) {
      const [x, y] = [box.x + box.width * across, box.y + box.height * down];
      const near = [[-3, 0], [3, 0], [0, -3], [0, 3]];
      if (near.every(([a, b]) => document.elementFromPoint(x + a, y + b) === face)) return [x, y];
    }
  }
}"""

CAMERA_AT_REST = """async () => {
  const world = document.querySelector(".world");
  for (let last; last !== world.style.transform; ) {
    last = world.style.transform;
    await new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)));
  }
}"""


def launch(playwright):
    """The system's Chromium, or else Playwright's. The headless shell opens windows fastest."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    flags = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
    return playwright.chromium.launch(executable_path=path, args=flags)


class Person:
    """One browser with its own cookies, and a note of every error on its console."""

    def __init__(
        self, browser, server, size=DESKTOP, theme="dark", scale=1, password=None, **preferences
    ):
        self.server = server
        self.touch = min(size) < 500
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            http_credentials=password and {"username": password[0], "password": password[1]},
            has_touch=self.touch,
            color_scheme=theme,
            device_scale_factor=scale,
        )
        self.context.set_default_timeout(20_000)
        self.context.add_init_script(
            "localStorage['cubebag.preferences'] ??= "
            f"{json.dumps(json.dumps({'pace': 'instant', **preferences}))}"
        )
        self.errors = []
        self.expected_errors = []
        self.new_tab()

    def new_tab(self):
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda m: m.type == "error" and self.errors.append(m.text))
        return self.page

    def expects(self, error):
        return any(part in error for part in self.expected_errors)

    def visit(self, path="/"):
        self.page.goto(self.server.url + path)
        expect(self.page.locator("h1")).not_to_be_empty()
        return self

    def button(self, name, within=None):
        return (within or self.page).get_by_role("button", name=name, exact=True)

    def press(self, target):
        target = self.button(target) if isinstance(target, str) else target
        target.tap() if self.touch else target.click()

    def menu(self, item):
        self.press("Menu")
        self.press(self.button(item, self.dialog))

    def more(self, item):
        """Choose something under More, on a result or on Home."""
        on_a_result = self.page.locator("dialog[open]").count()
        within = self.dialog if on_a_result else self.page
        if self.button("More", within).get_attribute("aria-expanded") != "true":
            self.press(self.button("More", within))
        menu = self.page.locator(".menu").last
        self.press(self.button(item, menu).or_(menu.get_by_role("link", name=item)))

    def change_seat(self, label, name=None, kind=None, colour=None):
        """At set-up, change a seat. With no `label`, fill the empty chair."""
        self.press(f"Change {label}" if label else "Add a player")
        if name is not None:
            self.dialog.get_by_role("textbox").fill(name)
        if kind:
            self.dialog.get_by_role("combobox").select_option(kind)
        if colour:
            self.dialog.get_by_role("radio", name=colour).check()
        self.page.keyboard.press("Escape")
        expect(self.page.locator("seat-form")).to_have_count(0)

    def add_player(self, name=None, **more):
        self.change_seat(None, name, **more)

    @property
    def dialog(self):
        return self.page.locator("dialog[open]").last

    @property
    def status(self):
        return self.page.locator("play-area h1")

    def shot(self, name):
        """Keep a screenshot, when SCREENSHOTS names a folder for them."""
        if folder := os.environ.get("SCREENSHOTS"):
            size = self.page.viewport_size
            self.page.screenshot(path=Path(folder, f"{name}-{size['width']}x{size['height']}.png"))

    def devtools(self, method, **parameters):
        """Change one of the browser's own settings."""
        self._devtools.send(method, parameters)

    @cached_property
    def _devtools(self):
        return self.context.new_cdp_session(self.page)

    # Tables.

    def from_home(self, title, button):
        card = self.visit().page.get_by_role("group", name=title)
        if not self.button(button, card).is_visible():  # The lesson is among the rules by now.
            self.press(self.button("Rules", card))
            card = self.dialog
        self.press(self.button(button, card))
        self.sees()

    def api(self, method, path, body=None):
        request, url = self.context.request, self.server.url
        token = request.get(f"{url}/api/key").json()["token"]
        headers = {"Authorization": f"Bearer {token}"}
        answer = request.fetch(f"{url}/api{path}", method=method, data=body, headers=headers)
        assert answer.ok, answer.text()
        return answer.json() if answer.body() else None

    def open_table(self, **request):
        """Skip the set-up form."""
        self.visit(f"/t/{self.api('POST', '/tables', {'pace': 0, **request})['id']}")

    @property
    def table_id(self):
        return self.page.url.split("/t/")[1].split("#")[0]

    def table(self):
        return self.context.request.get(f"{self.server.url}/api/tables/{self.table_id}").json()

    def sees(self, ply=None):
        """Wait until the board shows a position, or the one after so many moves."""
        wanted = re.compile(".") if ply is None else str(ply)
        expect(self.page.locator("play-area")).to_have_attribute("data-ply", wanted)

    def await_go(self):
        """The view once a person is to move or the game is over, and the page shows it."""

        def at_rest():
            table = self.table()
            view = table["view"]
            return (view["over"] or not table["seats"][view["turn"]]["bot"]) and view

        view = until(at_rest)
        self.sees(view["ply"])
        return view

    def move(self, view, move):
        self.make(view, move)
        until(lambda: self.table()["view"]["ply"] > view["ply"])

    def make(self, view, move):
        """Choose and commit, by taps on the board."""
        if view["game"] == "box":
            self.tap_cube(top_of(view, move))
            self.press("Take")
        else:
            verb, cube = move.split()
            self.press(self.page.locator(f'golf-hand [data-cube="{cube}"]').first)
            self.press(self.page.get_by_role("button", name=re.compile(f"^{verb.title()}")))

    def tap_cube(self, place):
        for turn in range(17):
            self.page.evaluate(CAMERA_AT_REST)
            if point := self.page.evaluate(POINT_ON_CUBE, place):
                (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(*point)
                expect(self.page.locator(".face.chosen").first).to_have_attribute(
                    "data-place", place
                )
                return
            self.press("Look from above, or from the side" if turn == 8 else "Turn the stack left")
        raise AssertionError(f"{place} cannot be brought into sight")

    def answer(self, number):
        """Do one of Golf's sums, on the page's own keys."""
        for digit in str(number):
            self.press(digit)
        self.press("Check")

    def play_to_end(self, each_go=lambda view: None):
        while not (view := self.await_go())["over"]:
            each_go(view)
            self.move(view, sensible_move(view))
        expect(self.page.locator("game-result")).to_be_visible()
        return view

    def first_moment(self):
        """A review's first moment. After a flawless game, that is a folded turning point."""
        panel = self.page.locator("review-panel")
        panel.locator("[data-part=report]").wait_for(timeout=120_000)  # This only stops a hang.
        if panel.locator("[data-part=flawless]").is_visible():
            self.press(panel.get_by_text("Everyone’s figures"))
        return panel.locator(".choices button").first


def top_of(view, column):
    return max(place for place in view["showing"] if place.startswith(column))


def sensible_move(view):
    """A plain choice from the view's JSON, good enough to keep games short."""
    if view["game"] == "box":
        need = view["needs"][view["turn"]]

        def promise(column):
            faces = view["showing"][top_of(view, column)].values()
            return need in faces, all(face[0] != need[0] for face in faces)

        return max(view["legal"], key=promise)
    colour = COLOURS.index(view["players"][view["turn"]]["colour"])
    cube, leaves = min(view["leaves"].items(), key=lambda item: item[1][colour])
    if leaves[colour] == 0 or view["distance"] > 9:
        return f"place {cube}"
    return f"roll {min(view['leaves'], key=lambda name: min(view['leaves'][name]))}"
