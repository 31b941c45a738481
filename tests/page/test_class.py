"""A teacher's term, with six children on three shared tablets."""

import re

import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

from tests.page.driver import PHONE, sensible_move
from tests.page.test_challenges import enter, shoot
from tests.server import Server

pytestmark = pytest.mark.long

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]


def tap(tablet, name):
    tablet.press(tablet.button(name, tablet.page.locator("way-in")))
    expect(tablet.page.locator("header .pupil")).to_have_text(name)


def play_by_route(tablet):
    """Finish a tablet's game with no sum missed. Other tests drive the board."""
    path = f"/tables/{tablet.table_id}"
    while not (now := tablet.table())["view"]["over"]:
        move = {"move": sensible_move(now["view"]), "revision": now["revision"]}
        now = tablet.api("POST", f"{path}/moves", move)
        if now["sum"]:
            shot = [event for event in now["view"]["recent"] if event["type"] == "shot"][-1]
            tablet.api("POST", f"{path}/sum", {"answer": shot["after"]})
    expect(tablet.page.locator("game-result")).to_be_visible()


def take_turns(tablets, names):
    for tablet, name in zip(tablets, names, strict=True):
        tap(tablet, name)
        play_by_route(tablet)
        tablet.press("Next player")


def confirm(teacher, action):
    teacher.press(action)
    teacher.press(teacher.button(action, teacher.dialog))


def follow(teacher, link):
    teacher.page.get_by_role("link", name=link, exact=True).click()


def test_three_rounds_on_shared_tablets_through_a_restart_to_the_workbook(person, tmp_path):
    with Server(tmp_path) as server:
        teacher = person((1440, 900), server=server)
        tablets = a, b, c = [person(PHONE, server=server) for _ in range(3)]
        for one in (teacher, *tablets):
            one.expected_errors += ["ERR_", "WebSocket", "409", "dynamically imported"]
        teacher.visit("/challenge/golf?holes=1&pick_up=4")
        teacher.page.get_by_label("Title").fill("Class 4")
        for box in ("Require the sums", "Hold everyone until Go"):
            teacher.page.get_by_label(box).check()
        teacher.press("Get the code")
        expect(teacher.page.locator("p.code")).to_have_text(re.compile(r"\w{6}"))
        code = teacher.page.locator("p.code").text_content()
        follow(teacher, "Organise")
        teacher.press("Add names")
        teacher.dialog.get_by_role("textbox").fill("\n".join(NAMES[:5]) + "\n\n")
        teacher.press("Add them")
        for tablet in tablets:
            tablet.visit("/c").page.get_by_label("Code").fill(code)
            tablet.press("Make this a class tablet")
            expect(tablet.page.locator("way-in")).to_contain_text("waiting for the teacher")
            assert "Ann" not in tablet.page.locator("main").text_content()
        teacher.press("Accept 3 tablets")
        expect(a.button("Ann")).to_be_visible()
        a.shot("class-names")

        # In round 1, everyone waits for Go, Ann misses a sum, and Flo is new.
        for tablet, name in zip(tablets, NAMES, strict=False):
            tap(tablet, name)
            expect(tablet.page.locator("h1")).to_have_text("Wait for Go")
        for too_soon in ("Close it", "Run it again"):
            expect(teacher.button(too_soon)).to_be_hidden()
        teacher.press("Go")
        shoot(a)
        a.answer(99)
        expect(a.page.locator(".number-line:visible")).to_contain_text("?")
        a.shot("class-clue")
        a.answer(98)
        expect(a.page.locator(".number-line:visible")).not_to_contain_text("?")
        a.shot("class-working")
        a.press("Carry on")
        for tablet in tablets:
            play_by_route(tablet)
        expect(a.page.locator("alone-result")).to_contain_text("To practise")
        a.shot("class-result")
        for tablet in tablets:
            tablet.press("Next player")
        take_turns([a, b], ["Di", "Ed"])
        enter(c, code, "Flo")
        c.sees(0)
        play_by_route(c)
        expect(teacher.page.locator("desk-row", has_text="Flo")).to_contain_text("New to the class")
        teacher.press("Rank by sums")
        confirm(teacher, "Close it")
        follow(teacher, "Leaderboard")
        expect(teacher.page.get_by_label("Podium")).to_contain_text("Bo")
        expect(teacher.page.locator("leader-board li").last).to_contain_text("Ann")
        teacher.shot("class-podium")

        # Round 2 is of Box, and comes to Flo by itself. Then she asks for it on another tablet.
        follow(teacher, "Organise")
        follow(teacher, "Change the game or rules")
        follow(teacher, "Box")
        teacher.page.get_by_label("Hold everyone until Go").uncheck()
        teacher.page.get_by_role("button", name=re.compile("^Quick")).click()
        teacher.press("Begin the round")
        expect(c.page.locator("box-board")).to_be_visible()
        server.kill()
        server.start()
        c.page.reload()
        view = c.await_go()
        c.move(view, sensible_move(view))
        follow(teacher, "Organise")
        expect(a.page.locator(".heading")).to_contain_text("Round 2")
        a.press("Flo")
        expect(a.page.locator("way-in")).to_contain_text("Wait for your teacher")
        expect(teacher.button("Let Flo in")).to_be_visible()
        teacher.shot("class-desk")
        teacher.press("Let Flo in")
        a.sees(1)
        play_by_route(a)
        a.press("Next player")
        take_turns([b, c, a, b, c], NAMES[:5])

        # Round 3 is of Golf again, and one tablet finds it from Home.
        follow(teacher, "Change the game or rules")
        follow(teacher, "Golf")
        teacher.page.get_by_label("Require the sums").check()
        teacher.page.get_by_text("House rules").click()
        teacher.page.get_by_role("combobox", name="Holes").select_option("1")
        teacher.press("Begin the round")
        expect(teacher.page.locator(".heading")).to_contain_text("Round 3")
        a.visit().page.get_by_text("This is a class tablet").click()
        for tablet in tablets:
            expect(tablet.page.locator(".heading")).to_contain_text("Round 3")
        take_turns([c, a, b] * 2, NAMES)

        follow(teacher, "Organise")
        teacher.page.get_by_role("combobox", name="Round").select_option(index=0)
        expect(teacher.page.locator("desk-row", has_text="Ann")).to_contain_text("Missed:")
        follow(teacher, "The term")
        expect(teacher.page.locator("term-child h3")).to_have_text(NAMES)
        expect(teacher.page.locator("term-child").first).to_contain_text("Still misses")
        teacher.shot("class-term")
        with teacher.page.expect_download() as download:
            teacher.press("Download for a spreadsheet")
        download.value.save_as(file := tmp_path / "term.xlsx")
        book = load_workbook(file)
        headings, *rows = book["Scores"].values
        assert [heading.split(",")[0] for heading in headings[1:]] == [f"Round {n}" for n in "123"]
        assert [row[0] for row in rows] == NAMES and not any(None in row for row in rows)
        assert [row[0] for row in book["Still missed"].values] == ["name", "The class", "Ann"]
        teacher.page.emulate_media(media="print")
        teacher.shot("class-term-printed")
        expect(teacher.page.locator("button:visible")).to_have_count(0)
        for one in (teacher, *tablets):
            one.page.close()


def test_a_pasted_class_list_is_kept_until_it_is_added(person):
    teacher = person(PHONE)
    made = teacher.api("POST", "/challenges", {"game": "golf"})
    names = teacher.page.locator("pasted-names textarea")
    teacher.visit(f"/desk/{made['id']}").press("Add names")
    names.fill("Ann\nBo")
    teacher.page.reload()
    teacher.press("Add names")
    expect(names).to_have_value("Ann\nBo")
    teacher.press("Add them")
    expect(teacher.page.locator("desk-row")).to_have_count(2)
    teacher.press("Add names")
    expect(names).to_have_value("")


def test_the_term_tells_an_open_round_from_a_closed_one(person):
    teacher, ann = person(PHONE), person(PHONE)
    made = teacher.api("POST", "/challenges", {"game": "golf"})
    teacher.visit(f"/desk/{made['id']}").press("Add names")
    teacher.dialog.get_by_role("textbox").fill("Bo")
    teacher.press("Add them")
    enter(ann, made["code"], "Ann")
    ann.sees(0)
    view = ann.await_go()
    ann.move(view, sensible_move(view))
    follow(teacher, "The term")
    children = teacher.page.locator("term-child")
    expect(children.last).to_contain_text("not begun")
    expect(children.first).not_to_contain_text("did not")
    expect(children.locator(".heights:visible")).to_have_count(0)

    teacher.api("POST", f"/challenges/{made['id']}/close")
    teacher.page.reload()
    expect(children).to_contain_text(["did not finish", "did not play"])
