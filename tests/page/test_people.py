"""People on a device, as a family meets them."""

import json
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.page.driver import PHONE
from tests.server import Server, until
from tests.service.store.test_released import RELEASED, released, shown_by
from tests.support import finished

pytestmark = pytest.mark.long

TABLET = (820, 1180)


def header(one):
    return one.page.locator("home-page header .person")


def golf_card(one):
    return one.page.get_by_role("group", name="Golf")


def face(one, name):
    return one.button(name, one.page.get_by_role("group", name="People"))


def add_people(one, *names):
    one.visit().press("Settings")
    one.press("People on this device")
    for name in names:
        one.page.get_by_label("Add a person").fill(name)
        one.press("Add")
        expect(one.button(name, one.dialog)).to_have_attribute("aria-pressed", "true")
    one.press(one.button("Close", one.dialog))
    expect(header(one)).to_have_text(names[-1])


def switch_to(one, name):
    one.press(header(one.visit()))
    one.press(one.button(name, one.dialog))
    expect(header(one)).to_have_text(name)


def change(one, name):
    one.press(header(one.visit()))
    one.press(f"Change {name}")


def has_beaten(one, name, rung):
    record = finished("golf", f"rung-{rung}", 0, {"holes": 1})
    record["players"][0]["name"] = name
    one.api("POST", "/import", {"cubebag_games": 1, "games": [{"record": record, "yours": [0]}]})


def exported(one, file):
    with one.visit().page.expect_download() as download:
        one.more("Export all games")
    download.value.save_as(file)
    return file


def test_a_name_that_looks_like_someones_adds_nobody(person):
    tablet = person(PHONE)
    add_people(tablet, "Ali", "Zoë O’Neil", "Kai", "Kal")
    tablet.press(header(tablet))
    for name in ("AIi", "\N{CYRILLIC CAPITAL LETTER A}li", "zoe  o'neil"):
        tablet.page.get_by_label("Add a person").fill(name)
        tablet.press("Add")
        expect(tablet.dialog).to_contain_text(f"{name} is here already.")
    assert len(tablet.api("GET", "/people")["people"]) == 4


def test_each_person_is_offered_the_lesson_until_they_open_it(person):
    tablet = person(PHONE)
    lesson = tablet.button("Learn in two minutes", golf_card(tablet))
    add_people(tablet, "Ann", "Bo", "Cy")
    for name in ("Bo", "Ann", "Cy"):
        switch_to(tablet, name)
        expect(lesson).to_be_visible()
        tablet.from_home("Golf", "Learn in two minutes")
        expect(header(tablet.visit())).to_have_text(name)
        expect(lesson).to_be_hidden()


def test_two_children_share_a_tablet_and_one_carries_on_from_a_phone(person):
    tablet, phone = person(TABLET), person(PHONE)
    expect(tablet.visit().page.locator("saved-game")).to_have_count(0)
    expect(header(tablet)).to_be_hidden()
    add_people(tablet, "Ann", "Bo")
    has_beaten(tablet, "Ann", 6)

    tablet.from_home("Golf", "Today’s")
    tablet.play_to_end()
    tablet.from_home("Golf", "Play a bot")
    assert tablet.table()["labels"] == ["Bo", "Bix"]
    expect(golf_card(tablet.visit())).to_contain_text("Today’s ✓")

    switch_to(tablet, "Ann")
    expect(golf_card(tablet)).to_contain_text("rung 7")
    expect(golf_card(tablet)).not_to_contain_text("✓")
    expect(tablet.page.locator("saved-game")).to_have_count(1)
    tablet.from_home("Golf", "Today’s")
    tablet.move(view := tablet.await_go(), view["legal"][0])
    anns_day = tablet.table_id
    assert tablet.table()["labels"] == ["Ann"]

    change(tablet, "Ann")
    tablet.press("Use another device too")
    link = tablet.page.get_by_label("For another browser on this computer")
    expect(link).to_be_visible()
    phone.from_home("Box", "Play a bot")  # Its owner had looked round before.
    phone.page.goto(link.input_value())
    expect(header(phone)).to_have_text("Ann")
    expect(golf_card(phone)).to_contain_text("rung 7")
    assert "#" not in phone.page.url
    phone.from_home("Golf", "Today’s")
    assert (phone.table_id, phone.await_go()["ply"]) == (anns_day, 1)
    phone.play_to_end()
    phone.from_home("Golf", "Play a bot")
    assert phone.table()["labels"] == ["Ann", "Otto"]
    expect(golf_card(tablet.visit())).to_contain_text("Today’s ✓")
    assert [one["name"] for one in phone.api("GET", "/people")["people"]] == ["Ann"]


def test_names_typed_at_set_up_become_people_with_their_own_aids_and_a_table_of_wins(person):
    one = person(PHONE).visit("/new/box?size=3&run=3&head_start=2&head_start=0")
    one.change_seat("Player 1", "<b>Ann</b>")
    one.change_seat("Player 2", "Bo")
    one.press("Start the game")
    one.sees(0)
    aided = one.await_go()["turn"]
    one.press("Menu")
    expect(one.dialog).to_contain_text(f"For {one.table()['labels'][aided]}")
    one.page.get_by_label("List the cubes I can take").check()
    one.press("Close")
    until(lambda: one.api("GET", "/people")["people"][aided]["aids"])
    one.page.reload()

    def look(view):
        listed = one.page.locator("box-board [data-part=list]")
        expect(listed).to_be_visible(visible=view["turn"] == aided)

    winners = one.play_to_end(look)["winners"]
    one.visit("/record")
    wins = [f"{int(winners == [seat])} win" for seat in (0, 1)]
    for name, won in zip(("<b>Ann</b>", "Bo"), wins, strict=True):
        expect(one.page.locator("household-table .side", has_text=name)).to_contain_text(won)
        one.press(face(one, name))
        expect(face(one, name)).to_have_attribute("aria-pressed", "true")
        expect(one.page.locator("game-record dd").first).to_have_text("1")

    one.visit("/new/golf").press("Change <b>Ann</b>")
    one.press("Remove")
    expect(one.page.locator("seat-field .label")).to_have_text(["Bo"])
    one.press(face(one, "<b>Ann</b>"))
    one.press("Start the game")
    one.sees()
    assert one.table()["labels"] == ["Bo", "<b>Ann</b>"]
    assert len(one.api("GET", "/people")["people"]) == 2


def test_a_name_is_offered_once_there_is_something_to_keep(person):
    one = person(PHONE)
    one.from_home("Golf", "Play a bot")
    expect(one.visit().page.locator("saved-game")).to_have_count(1)
    expect(header(one)).to_be_hidden()
    has_beaten(one, "Player 1", 3)
    one.visit().press("Add your name")
    one.page.get_by_label("Name", exact=True).fill("Cy")
    one.page.get_by_label("Owl").check()
    one.press("Save")
    expect(header(one).locator("[data-picture=owl]")).to_be_visible()
    expect(header(one)).to_have_text("Cy")
    expect(golf_card(one)).to_contain_text("rung 4")


def test_an_import_asks_about_twins_and_about_someone_who_was_removed(person, tmp_path):
    home, away = person(), person(PHONE)
    add_people(home, "Ann", "Bo")
    add_people(away, "ann")
    for one, name, rung in ((home, "Ann", 4), (away, "ann", 5), (home, "Bo", 8)):
        has_beaten(one, name, rung)
    file = exported(home, tmp_path / "games.json")
    away.visit().page.locator("game-list input").set_input_files(file)
    away.press("Merge them")
    expect(away.page.locator("game-list")).to_contain_text("Added 2 games.")
    expect(golf_card(away)).to_contain_text("rung 6")

    change(away, "Bo")
    away.press("Remove")
    away.press("Erase")
    expect(away.button("Change Bo")).to_have_count(0)
    for answer, says, names in (
        ("Leave them out", "Added 0", 1),
        ("Bring them back", "Added 1", 2),
    ):
        away.visit().page.locator("game-list input").set_input_files(file)
        away.press(answer)
        expect(away.page.locator("game-list")).to_contain_text(says)
        assert len(away.api("GET", "/people")["people"]) == names
    switch_to(away, "Bo")
    expect(golf_card(away)).to_contain_text("rung 9")


def test_a_lost_browser_from_the_last_release_is_recovered_with_what_its_storage_kept(
    person, tmp_path
):
    released("version-2", tmp_path)
    day = shown_by("version-2")["tablet"]["days"]["days"][0]["id"]
    tried = [{"source": {"id": day, "ply": 1}, "due": 1, "wait": 0, "missed": True}]

    def recover(*arguments):
        command = [sys.executable, "-m", "cubebag", "recover", "--data", tmp_path, *arguments]
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout

    with Server(tmp_path) as server:
        one = person(server=server, **{"box-mark": True})
        one.visit().more("Lost your games?")
        expect(one.page.get_by_text("cubebag recover").first).to_be_visible()
        one.page.evaluate("kept => localStorage['cubebag.puzzles.golf'] = kept", json.dumps(tried))
        [number] = [line.split()[0] for line in recover().splitlines() if "Ann, Bo and Cy" in line]
        [link] = [line for line in recover(number).splitlines() if line.startswith("http")]
        one.page.goto(link)
        expect(header(one)).to_have_text("Ann")
        expect(golf_card(one)).to_contain_text("rung 6")
        assert [who["aids"] for who in one.api("GET", "/people")["people"]] == [
            {"box-mark": True},
            {},
            {},
        ]
        expect(one.visit("/practice/golf").page.locator("puzzle-guide")).to_contain_text(
            "met this one"
        )


def test_the_name_that_a_browser_kept_goes_to_its_first_person(person):
    one = person(name="Di")
    has_beaten(one, "Player 1", 3)
    expect(header(one.visit())).to_have_text("Di")
    assert [(who["name"], who["games"]) for who in one.api("GET", "/people")["people"]] == [
        ("Di", 1)
    ]


def test_a_family_that_types_no_names_still_has_a_record(person):
    one = person().visit("/new/golf?holes=1&pick_up=4")
    one.add_player()
    one.press("Start the game")
    one.sees()
    one.play_to_end()
    expect(header(one.visit())).to_have_text("Add your name")


def test_a_version_1_export_opens_with_its_people(person):
    one = person().visit()
    one.page.locator("game-list input").set_input_files(RELEASED / "export-1.json")
    expect(one.page.locator("game-list")).to_contain_text("New on this device: Ann, Bo and Cy.")
    expect(golf_card(one)).to_contain_text("rung 6")


@pytest.mark.parametrize("theirs", [False, True])
def test_a_newcomers_games_go_to_a_name_typed_for_a_shared_game_only_if_they_say_so(person, theirs):
    one = person(PHONE)
    has_beaten(one, "Player 1", 6)
    one.visit("/new/golf").change_seat("Player 1", "Cy")
    one.add_player("Di")
    earlier = one.page.get_by_label("Cy played the 1 game finished here so far")
    expect(earlier).not_to_be_checked()
    earlier.set_checked(theirs)
    one.press("Start the game")
    one.sees()
    games = {who["name"]: who["games"] for who in one.api("GET", "/people")["people"]}
    assert games == ({"Cy": 1, "Di": 0} if theirs else {"": 1, "Cy": 0, "Di": 0})


def test_a_second_person_on_a_device_can_join_what_the_first_has(person):
    one = person(PHONE)
    add_people(one, "Ann", "Dad")
    ann = one.api("GET", "/people")["people"][0]["id"]
    challenge = one.context.request.post(
        f"{one.server.url}/api/challenges", data={"game": "box"}
    ).json()["id"]
    one.api("POST", f"/challenges/{challenge}/join", {"person": ann})
    expect(one.visit(f"/c/{challenge}").page.get_by_text("Play Ann’s game")).to_be_visible()
    one.press("Play")
    expect(one.page.locator("table-page header .person")).to_have_text("Dad")

    one.open_table(game="box", players=[{"person": ann}, {"open": True}])
    one.press("Sit down")
    one.sees()
    assert one.table()["labels"] == ["Ann", "Dad"]

    one.visit("/new/golf").press(face(one, "Ann"))
    one.press("Start the game")
    one.sees()
    assert one.table()["labels"] == ["Dad", "Ann"]
