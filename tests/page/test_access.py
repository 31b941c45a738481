import os
import re
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.page.driver import PHONE, sensible_move
from tests.page.screens import tour
from tests.server import until

pytestmark = pytest.mark.long

LAYOUT_PROBLEMS = Path(__file__).with_name("layout.js").read_text("utf-8")
SIZES = [(1440, 900), (844, 390), (360, 640), PHONE]
ZOOMED = (640, 400)  # a 1280×800 window at 200%


def layout_problems(one, size, text=16):
    one.page.set_viewport_size({"width": size[0], "height": size[1]})
    expect(one.page.locator("dialog.arriving")).to_have_count(0)  # It takes no tap until then.
    one.devtools("Page.setFontSizes", fontSizes={"standard": text})
    assert one.page.evaluate("getComputedStyle(document.body).fontSize") == f"{text}px"
    return [f"at {size}, {text}px: {problem}" for problem in one.page.evaluate(LAYOUT_PROBLEMS)]


@pytest.mark.parametrize(
    ("theme", "more"), [("dark", [(ZOOMED, 16), ((360, 740), 32)]), ("light", [((820, 1180), 16)])]
)
def test_every_screen_fits_every_shape_and_passes_axe(person, theme, more):
    """axe takes long, so it sees each screen at one shape, unless SCREENSHOTS asks for them all."""
    shapes = [*more, *((size, 16) for size in SIZES[:: 1 if theme == "dark" else -1])]
    one, found = person(shapes[-1][0], theme, reader=theme == "light"), []
    for screen in tour(one):
        for shape in shapes:
            found += [(screen, problem) for problem in layout_problems(one, *shape)]
            one.shot(f"{theme}-{screen}")
            if shape == shapes[-1] or (os.environ.get("SCREENSHOTS") and shape not in more):
                found += [(screen, shape, *violation) for violation in axe_violations(one)]
    assert not found, "\n".join(map(str, found))


def axe_violations(one):
    axe = Axe("null") if one.page.evaluate("'axe' in window") else Axe()  # loading it is slow
    violations = axe.run(one.page).response["violations"]
    return [(found["id"], node["html"]) for found in violations for node in found["nodes"][:3]]


def tab_to(one, selector):
    for _ in range(40):
        if one.page.locator(f"{selector}:focus-visible").count():
            return
        one.page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {selector}")


def type_box_move(one, move):
    tab_to(one, ".viewport")
    one.page.keyboard.type(move)
    one.page.keyboard.press("Enter")


def type_golf_move(one, move):
    verb, cube = move.split()
    tab_to(one, "golf-hand button")
    one.page.keyboard.press("Space")
    while not one.page.locator(f'[data-cube="{cube}"]:focus').count():
        one.page.keyboard.press("ArrowRight")
    tab_to(one, f"button[data-part={verb}]")
    one.page.keyboard.press("Enter")


@pytest.mark.parametrize(("title", "type_move"), [("Box", type_box_move), ("Golf", type_golf_move)])
def test_a_whole_game_by_keyboard_alone(person, title, type_move):
    one = person().visit()
    tab_to(one, f"game-card[aria-label={title}] .primary")
    one.page.keyboard.press("Enter")
    one.sees()
    while not (view := one.await_go())["over"]:
        type_move(one, sensible_move(view))
        until(lambda view=view: one.table()["view"]["ply"] > view["ply"])
    tab_to(one, "game-result [data-key='Play again']")
    one.page.keyboard.press("Enter")
    expect(one.page.locator("play-area .terms")).to_contain_text("Game 2")


def test_a_screen_reader_hears_moves_and_can_ask_about_the_table(person):
    one = person()
    one.page.emulate_media(reduced_motion="reduce")
    one.open_table(game="box", players=[{"name": "Ann"}, {"name": "Bo"}])
    one.sees(0)
    tab_to(one, ".skip")
    one.page.keyboard.press("Enter")
    answer = one.page.locator("reader-panel li")
    one.press("Top faces")
    expect(answer).to_have_count(36)
    one.press("Cubes to take")
    expect(answer.first).to_have_text(re.compile(r"a1, level 6, shows \w+"))
    one.page.locator(".viewport").press("n")
    one.page.keyboard.press("Enter")
    one.sees(1)
    expect(answer).to_have_count(0)  # it would be stale
    expect(one.page.locator("#voice")).to_contain_text(
        re.compile(r"(kept|discarded) a1 .*go: find")
    )

    one.open_table(game="golf", players=[{"name": "Ann"}, {"bot": "casual"}])
    one.await_go()
    one.press("My hand")
    expect(answer).to_have_count(11)
    one.press("Scores")
    expect(answer.first).to_have_text("You: 0 shots.")


def test_the_first_load_is_under_220_kb(person):
    one = person().visit()
    sizes = one.page.evaluate("performance.getEntries().map(entry => entry.transferSize ?? 0)")
    assert 20_000 < sum(sizes) < 220_000
