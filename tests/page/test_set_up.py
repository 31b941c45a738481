"""Nothing that was entered at set-up vanishes without a word."""

import pytest
from playwright.sync_api import expect

from cubebag.core.cubes import STANDARD
from cubebag.cube_lists.cube_list import read_cubes
from tests.page.driver import PHONE

pytestmark = pytest.mark.long

JUNK = {"name": "cubes.csv", "mimeType": "text/csv", "buffer": b"no,cubes\nin,here"}


def start(one):
    one.press("Start the game")
    one.sees()
    return one.table()["view"]


def test_a_preset_keeps_the_rules_that_no_preset_sets(person):
    ann = person(PHONE).visit("/new/golf")
    ann.page.get_by_text("House rules").click()
    expect(ann.page.get_by_label("Play-off")).to_be_hidden()  # Ann is alone so far.
    ann.add_player()
    ann.page.get_by_role("group", name="Handicaps").get_by_role("combobox").first.select_option("5")
    ann.page.get_by_label("Play-off").check()
    ann.page.get_by_label("Spoken rules").fill("Hum")
    for preset in ("Full 18", "Three holes"):
        ann.press(preset)
        expect(ann.page.locator(".presets").get_by_role("button", pressed=True)).to_have_text(
            preset
        )
    kept = {"holes": 3, "long_holes": [], "handicaps": [5, 0], "playoff": True, "spoken": ["Hum"]}
    assert start(ann)["rules"].items() >= kept.items()


def test_a_head_start_that_a_preset_cuts_down_is_mentioned(person):
    ann = person().visit("/new/box")
    ann.press("Bix")
    ann.page.get_by_text("House rules").click()
    head_start = ann.page.get_by_role("group", name="Head start").get_by_role("combobox").first
    head_start.select_option("7")
    ann.press("Quick")
    expect(head_start).to_have_value("4")
    expect(ann.page.locator("#toast")).to_contain_text("cut down")


def test_the_last_players_are_remembered_for_either_game(person):
    ann = person().visit("/new/box")
    ann.press("Dot")
    for name in ("Cy", "Di", "Ed"):
        ann.add_player(name)
    ann.change_seat("Player 1", colour="Purple")
    players = start(ann)["players"]
    assert start(ann.visit("/new/golf"))["players"] == players[:4]


@pytest.mark.parametrize("slow", [False, True])
def test_a_refused_cube_list_is_seen_and_start_asks_first(person, slow):
    ann, held = person(PHONE).visit("/new/box"), []
    ann.expected_errors.append("422")
    ann.page.get_by_text("House rules").click()
    ann.page.get_by_text("Your own cubes").click()
    picker = ann.page.locator("input[type=file]")
    if slow:
        ann.page.route("**/files/cubes", lambda route: held.append(route))
    picker.set_input_files(JUNK)
    if not slow:
        refusal = ann.page.locator("[data-part=cubes].warning")
        expect(refusal).to_be_in_viewport(ratio=1)
        box, bar = refusal.bounding_box(), ann.page.locator(".start").bounding_box()
        assert box["y"] + box["height"] <= bar["y"]
        ann.shot("refused-cubes")
    ann.press("Start the game")
    ann.page.unroute_all()  # which lets a held upload go on
    expect(ann.dialog).to_contain_text("the game uses our cubes")
    ann.shot("refused-start")
    ann.press("Cancel")
    expect(ann.page.locator(".start").get_by_text("refused")).to_be_visible()
    assert ann.api("GET", "/my-tables")["tables"] == []
    ann.press("Go back to ours")
    assert not start(ann)["own_cubes"]


def test_a_reload_or_a_look_at_home_loses_nothing_until_the_game_starts(person):
    ann = person(PHONE).visit("/new/golf")
    ann.change_seat("Player 1", "Ann")
    ann.press("Bix")
    ann.add_player("Cy")
    ann.page.get_by_text("House rules").click()
    ann.page.get_by_label("Spoken rules").fill("Hum")
    ann.page.get_by_label("Allow hints").uncheck()
    ann.page.get_by_text("Your own cubes").click()
    lines = ann.context.request.get(f"{ann.server.url}/api/cubes.csv").body().splitlines()
    ann.page.locator("input[type=file]").set_input_files(JUNK | {"buffer": b"\n".join(lines[:-9])})
    expect(ann.button("Go back to ours")).to_be_visible()
    ann.press("Get a link to these rules")
    expect(ann.dialog.get_by_text("does not hold your own cubes")).to_be_visible()
    ann.page.reload()
    ann.press(ann.page.locator(".brand"))
    expect(ann.page.locator("home-page")).to_be_visible()
    ann.page.go_back()
    view = start(ann)
    assert [player["name"] for player in view["players"]] == ["Ann", "Bix", "Cy"]
    assert view["own_cubes"] and view["rules"]["spoken"] == ["Hum"] and not ann.table()["hints"]
    assert start(ann.visit("/new/golf"))["rules"]["spoken"] == []


def test_our_cubes_download_as_a_workbook_which_has_columns_in_any_country(person):
    ann = person().visit("/new/box")
    ann.page.get_by_text("House rules").click()
    ann.page.get_by_text("Your own cubes").click()
    with ann.page.expect_download() as download:
        ann.press(ann.page.get_by_role("link", name="Download ours"))
    assert download.value.suggested_filename == "cubes.xlsx"
    assert read_cubes(download.value.path().read_bytes()) == (STANDARD, [])
    ann.page.locator("input[type=file]").set_input_files(download.value.path())
    expect(ann.page.get_by_text("Read 210 cubes")).to_be_visible()


def test_a_challenges_form_outlives_a_reload(person):
    ann = person().visit("/challenge/golf")
    ann.page.get_by_label("Title").fill("Class 4")
    ann.press("Full 18")
    ann.page.reload()
    expect(ann.page.get_by_label("Title")).to_have_value("Class 4")
    expect(ann.page.locator(".presets").get_by_role("button", pressed=True)).to_have_text("Full 18")


def test_a_link_with_four_handicaps_seats_four(person):
    ann = person().visit("/new/golf?handicaps=0&handicaps=1&handicaps=2&handicaps=3")
    expect(ann.page.locator("seat-field")).to_have_count(4)
    assert start(ann)["rules"]["handicaps"] == [0, 1, 2, 3]
