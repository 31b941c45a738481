"""The page under a browser's own settings: dark mode, forced colours, printing, and old age."""

import re

import pytest
from playwright.sync_api import expect

from tests.page.driver import PHONE
from tests.support import case

pytestmark = pytest.mark.long

BACKGROUND = "element => getComputedStyle(element).backgroundColor"


def test_automatic_dark_mode_leaves_the_light_themes_cubes_alone(person):
    ann = person(PHONE).visit()
    ann.press("Settings")
    ann.page.get_by_label("Theme").select_option("light")
    ann.open_table(game="golf", players=[{"name": "Ann"}, {"name": "Bo"}])
    ann.sees(0)
    face = ann.page.locator("golf-hand .face").first
    before = face.screenshot()
    ann.devtools("Emulation.setAutoDarkModeOverride", enabled=True)
    assert face.screenshot() == before


def test_in_forced_colours_what_is_chosen_stands_out(person):
    ann = person(PHONE)
    ann.page.emulate_media(forced_colors="active")

    def stands_out(chosen, other):
        colours = [ann.page.locator(one).first.evaluate(BACKGROUND) for one in (chosen, other)]
        return len({tuple(re.findall(r"\d+", colour)[:3]) for colour in colours}) == 2

    ann.visit("/new/box")
    assert stands_out("[aria-pressed=true]", "[aria-pressed=false]")
    assert stands_out("[aria-pressed=true]", ".primary")
    ann.shot("forced-set-up")
    ann.open_table(game="golf", players=[{"open": True}] * 2)
    assert stands_out(".chip:has(:checked)", ".chip:not(:has(:checked))")
    ann.shot("forced-join")
    ann.open_table(game="golf", players=[{"name": "Ann"}, {"name": "Bo"}])
    ann.press(ann.page.locator("golf-hand button").first)
    assert stands_out("golf-hand [aria-pressed=true]", "golf-hand [aria-pressed=false]")
    ann.shot("forced-golf")
    ann.open_table(game="box", players=[{"name": "Ann"}, {"name": "Bo"}])
    ann.sees(0)
    borders = "all => all.map(row => getComputedStyle(row).borderColor)"
    assert len(set(ann.page.locator("box-run").evaluate_all(borders))) == 2
    ann.shot("forced-box")


def test_the_rules_print_whole(person):
    ann = person()
    ann.from_home("Golf", "Play a bot")
    ann.press("Rules")
    pages = re.findall(rb"/Type /Page\b", ann.page.pdf(format="A6"))
    assert len(pages) >= 4
    ann.page.emulate_media(media="print")
    expect(ann.page.locator("table-page")).to_be_hidden()
    assert ann.dialog.evaluate("dialog => dialog.scrollHeight === dialog.clientHeight")


@pytest.mark.parametrize("lack", ["CSS.supports = () => false", "delete AbortSignal.timeout"])
def test_a_browser_that_is_too_old_gets_a_sentence(person, lack):
    ann = person(PHONE).visit()
    sentence = ann.page.get_by_text("This browser is too old")
    expect(sentence).to_be_hidden()
    ann.context.add_init_script(lack)
    ann.page.reload()
    expect(sentence).to_be_visible()
    expect(ann.page.locator("#page")).to_be_hidden()


def test_the_reviews_graph_is_in_words_too(person):
    ann = person(PHONE)
    ann.open_table(record=case("standard/box-two"))
    ann.press("Review")
    ann.page.get_by_text("The graph in words").click()
    lines = ann.page.locator("course-graph li")
    expect(lines.first).to_have_text(re.compile(r"At the start: .* \d+%, .* \d+%\."))
    expect(lines.last).to_have_text(re.compile(r"After move 82: .* 0%, .* 100%\."))
    ann.shot("graph-in-words")
