"""Some moves of each game in WebKit, which every iPhone uses, and in Firefox."""

import base64
import io
import json
import os
from pathlib import Path

import pytest
from PIL import Image, ImageColor

from tests.page.driver import CAMERA_AT_REST, POINT_ON_CUBE, sensible_move, top_of
from tests.page.engines import PATIENCE, Firefox, WebKit
from tests.page.pocket import HAS_A_SNAPSHOT
from tests.server import until
from tests.support import case
from tests.web.client import Seat, http_client

pytestmark = pytest.mark.long

ONE_STACK = {**case("standard/box-two"), "moves": []}

# The middle of a control, once it is enabled, uncovered and still.
POINT_ON_CONTROL = """async selector => {
  const control = document.querySelector(selector);
  if (!control || control.disabled || control.ariaDisabled === "true") return null;
  control.scrollIntoView({ block: "nearest" });
  const middle = box => [box.x + box.width / 2, box.y + box.height / 2];
  const point = middle(control.getBoundingClientRect());
  await new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)));
  const still = `${point}` === `${middle(control.getBoundingClientRect())}`;
  return still && control.contains(document.elementFromPoint(...point)) ? point : null;
}"""

# A grid of points over the stack's frame, each with the colour of the face that should be there.
FILLS = """() => {
  const box = document.querySelector("box-stack").getBoundingClientRect();
  const points = [];
  for (let x = Math.ceil(box.left) + 5; x < box.right; x += 13) {
    for (let y = Math.ceil(box.top) + 5; y < box.bottom; y += 13) {
      const face = document.elementFromPoint(x, y)?.closest(".face:not([data-colour=blank])");
      points.push([x, y, face && getComputedStyle(face).getPropertyValue("--fill").trim()]);
    }
  }
  return points;
}"""


class Guest:
    """Someone who holds both seats of a table, in one of these browsers."""

    def __init__(self, browser, server, http, game):
        self.browser = browser
        browser.visit(server.url)
        until(lambda: self.has("home-page"))
        self.run("""() => localStorage["cubebag.preferences"] = '{"pace": "instant"}'""")
        key = self.run("async () => (await (await fetch('/api/key')).json()).token")
        http.headers["Authorization"] = f"Bearer {key}"
        self.seat = Seat.create(http, game, record=ONE_STACK if game == "box" else None)
        browser.visit(f"{server.url}/t/{self.seat.id}")
        self.run("""() => {
          window.errors = [];
          addEventListener("error", event => errors.push(event.message));
          addEventListener("unhandledrejection", event => errors.push(`${event.reason}`));
        }""")
        self.sees(0)

    def run(self, function, *arguments):
        return self.browser.evaluate(f"({function})(...{json.dumps(arguments)})")

    def has(self, selector):
        return self.run("selector => !!document.querySelector(selector)", selector)

    def sees(self, ply):
        until(lambda: self.has(f'play-area[data-ply="{ply}"]'))

    def press(self, selector):
        self.browser.press(*until(lambda: self.run(POINT_ON_CONTROL, selector)))

    def make(self, view, move):
        if view["game"] == "box":
            self.tap_cube(top_of(view, move))
            self.press("box-board button[data-part=take]")
        else:
            verb, cube = move.split()
            self.press(f'golf-hand [data-cube="{cube}"]')
            until(lambda: self.has(f'golf-hand [data-cube="{cube}"][aria-pressed=true]'))
            self.press(f"golf-board button[data-part={verb}]")

    def tap_cube(self, place):
        for _ in range(8):
            self.run(CAMERA_AT_REST)
            if point := self.run(POINT_ON_CUBE, place):
                self.browser.press(*point)
                until(lambda: self.has(f'.face.chosen[data-place="{place}"]'))
                return
            self.press("box-board button[data-part=left]")
        raise AssertionError(f"{place} cannot be brought into sight")

    def screenshot(self):
        picture = Image.open(io.BytesIO(base64.b64decode(self.browser.screenshot())))
        if folder := os.environ.get("SCREENSHOTS"):
            picture.save(Path(folder, f"{type(self.browser).__name__}-stack.png"))
        return picture.convert("RGB")


@pytest.fixture(scope="module", params=[WebKit, Firefox])
def engine(request, tmp_path_factory):
    with request.param.launch(tmp_path_factory.mktemp("browser")) as browser:
        yield browser


@pytest.fixture
def guest(engine, server):
    with http_client(server) as http:
        yield lambda game: Guest(engine, server, http, game)
    assert engine.evaluate("window.errors") == []


@pytest.mark.parametrize("game", ["box", "golf"])
def test_moves_are_made_by_taps_and_moves_from_elsewhere_arrive(guest, game):
    ann = guest(game)
    for ply in range(6):
        view = ann.seat.view
        move = sensible_move(view)
        if ply % 3 == 2:
            ann.seat.play(move).raise_for_status()
        else:
            ann.make(view, move)
        ann.sees(ply + 1)
    assert ann.seat.view["ply"] == 6


def test_the_stack_is_drawn(guest):
    """A browser can lay the faces out, and even let them be tapped, yet paint none of them."""
    ann = guest("box")
    ann.run(CAMERA_AT_REST)
    points = ann.run(FILLS)
    on_faces = [point for point in points if point[2]]
    assert len(on_faces) > len(points) / 4
    picture, painted = ann.screenshot(), {}
    for x, y, fill in on_faces:
        painted.setdefault(fill, []).append(is_shade_of(picture.getpixel((x, y)), fill))
    shares = {fill: sum(hits) / len(hits) for fill, hits in painted.items()}
    assert len(shares) == 6
    assert min(shares.values()) > 0.25, shares  # numbers, symbols and rims take up the rest


def is_shade_of(pixel, fill):
    """A face is darker on the sides that the light misses."""
    colour = ImageColor.getrgb(fill)
    light = sum(pixel) / sum(colour)
    near = all(abs(got - light * wanted) < 16 for got, wanted in zip(pixel, colour, strict=True))
    return near and 0.7 < light < 1.1


def test_a_game_starts_on_the_site_and_is_stored(engine, host):
    def has(selector):
        return engine.evaluate(f"!!document.querySelector({selector!r})")

    def press(selector):
        engine.press(
            *until(lambda: engine.evaluate(f"({POINT_ON_CONTROL})({selector!r})"), PATIENCE)
        )

    engine.visit(f"{host.url}/")
    press("game-card[aria-label=Golf] [data-part=today]")
    press("golf-hand [data-cube]")
    press("golf-board button[data-part=place]")
    until(lambda: has('play-area[data-ply="1"]'))
    until(
        lambda: engine.evaluate(f"({HAS_A_SNAPSHOT}.then(is => self.is = is), self.is)"), PATIENCE
    )
    engine.visit(f"{host.url}/index.html")
    until(lambda: has("saved-game"), PATIENCE)
    engine.visit("about:blank")
