"""Choosing a cube of the stack, with any finger and on any keyboard."""

import pytest
from playwright.sync_api import expect

from tests.page.driver import CAMERA_AT_REST, PHONE
from tests.support import case

pytestmark = pytest.mark.long

CHOSEN = "document.querySelector('.face.chosen')?.dataset.place"

# Points on the stack by kind, each with the cube that a tap there must choose.
POINTS = """() => {
  const at = (x, y) => document.elementFromPoint(x, y);
  const ring = (x, y, radius) => [...Array(16).keys()].map(
    n => at(x + radius * Math.cos(n * Math.PI / 8), y + radius * Math.sin(n * Math.PI / 8)));
  const found = {inside: [], near: [], untakeable: []};
  const {top, bottom} = document.querySelector("box-stack").getBoundingClientRect();
  for (let x = 60; x < 330; x += 11) for (let y = top + 60; y < bottom - 60; y += 11) {
    const face = at(x, y);
    if (!face.dataset.place) continue;
    const round = ring(x, y, 2);
    const free = new Set(round.filter(f => f.matches(".free")).map(f => f.dataset.place));
    const within = radius => ring(x, y, radius).every(other => other === face);
    if (face.matches(".free")) {
      if (within(2)) found.inside.push([x, y, face.dataset.place]);
    } else if (free.size === 1) found.near.push([x, y, ...free]);
    else if (within(9)) found.untakeable.push([x, y, face.dataset.place]);
  }
  return found;
}"""


def test_a_tap_chooses_the_cube_under_the_finger_or_a_takeable_one_just_beside(person):
    ann, record = person(PHONE), case("standard/box-two")
    ann.open_table(record={**record, "moves": record["moves"][:40]})
    ann.sees(40)
    ann.page.evaluate(CAMERA_AT_REST)
    wrong = []
    for kind, points in ann.page.evaluate(POINTS).items():
        assert len(points) >= 5, kind
        for x, y, place in points[: 70 if kind == "inside" else 12]:
            ann.page.touchscreen.tap(x, y)
            if ann.page.evaluate(CHOSEN) != place:
                wrong.append((kind, x, y))
    assert wrong == []
    expect(ann.page.locator(".choice .warning")).to_be_visible()  # the last one was untakeable


SHIFT = {"key": "Shift", "code": "ShiftLeft", "shiftKey": True}
ALT_GR = {"ctrlKey": True, "altKey": True, "modifierAltGraph": True}
LAYOUTS = {
    "French, with Shift": ("a1", [("a", "KeyQ"), SHIFT, ("1", "Digit1")]),
    "French, without": ("f6", [("f", "KeyF"), ("-", "Digit6")]),
    "Russian": ("a6", [("ф", "KeyA"), ("6", "Digit6")]),
    "Persian": ("f1", [("ب", "KeyF"), ("۱", "Digit1")]),  # noqa: RUF001
    "Dvorak": ("e1", [("e", "KeyD"), ("1", "Numpad1")]),
    "AltGr": (
        "b1",
        [("b", "KeyB"), {"key": "AltGraph", **ALT_GR}, {"key": "1", "code": "KeyM", **ALT_GR}],
    ),
    "Greek, next": ("a1", [{"key": "Escape"}, ("ν", "KeyN")]),  # noqa: RUF001
    "a browser's shortcut": ("a1", [("f", "KeyF"), {"key": "6", "code": "Digit6", "altKey": True}]),
}


def test_keys_work_on_any_layout(person):
    ann = person()
    ann.open_table(game="box", players=[{"name": "Ann"}, {"name": "Bo"}])
    ann.sees(0)
    chosen = {}
    for layout, (_, keys) in LAYOUTS.items():
        for key in keys:
            event = key if isinstance(key, dict) else {"key": key[0], "code": key[1]}
            ann.page.locator(".viewport").dispatch_event("keydown", event)
        chosen[layout] = ann.page.evaluate(CHOSEN)
    assert chosen == {layout: f"{column}/6" for layout, (column, _) in LAYOUTS.items()}
