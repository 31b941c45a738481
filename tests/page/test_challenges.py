import re

import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

from tests.page.driver import DESKTOP, PHONE, sensible_move
from tests.server import Server, until
from tests.web.client import Challenge, http_client

pytestmark = pytest.mark.long

PROJECTOR = (1920, 1080)
PUBLIC = "https://games.example.org"


def enter(one, code, name):
    one.visit("/c")
    one.page.get_by_label("Code").fill(code)
    one.page.get_by_label("Your name").fill(name)
    one.press("Play")


def shoot(one):
    """Play a shot, and give the answer to its sum."""
    view = one.await_go()
    one.move(view, sensible_move(view))
    expect(one.page.locator("golf-sum")).to_be_visible()
    return [event for event in one.table()["view"]["recent"] if event["type"] == "shot"][-1][
        "after"
    ]


def finish(one):
    while not one.table()["view"]["over"]:
        one.answer(shoot(one))
        expect(one.page.locator("golf-sum")).to_be_hidden()
    expect(one.page.locator("alone-result")).to_contain_text("on the same deal")
    expect(one.page.locator("alone-result")).not_to_contain_text("lost to mistakes")


def test_a_class_does_its_sums_through_a_restart_to_the_spreadsheet(person, tmp_path):
    with Server(tmp_path) as server:
        teacher = person(DESKTOP, server=server).visit()
        children = {name: person(PHONE, server=server) for name in ("Ann", "=Bo", "Cy")}
        ann, bo, cy = children.values()
        for one in (teacher, ann, bo, cy):
            one.expected_errors += ["ERR_", "WebSocket", "404", "409"]
        teacher.more("Set a challenge")
        teacher.page.get_by_label("Title").fill("Class 4")
        teacher.page.get_by_label("Require the sums").check()
        teacher.page.get_by_text("House rules").click()
        teacher.page.get_by_label("Allow hints").uncheck()
        for game in ("Box", "Golf"):  # a look at the other game loses nothing
            teacher.page.get_by_role("link", name=game).click()
            expect(teacher.page.locator("h1")).to_contain_text(game)
        expect(teacher.page.get_by_label("Title")).to_have_value("Class 4")
        teacher.page.get_by_text("House rules").click()
        teacher.page.get_by_role("combobox", name="Holes").select_option("1")
        teacher.shot("challenge-set-up")
        teacher.press("Get the code")
        expect(teacher.page.locator("p.code")).to_have_text(re.compile(r"\w{6}"))
        code = teacher.page.locator("p.code").text_content().lower()

        enter(ann, "nope", "Ann")
        expect(ann.page.get_by_role("alert").first).to_contain_text("No challenge has that code")
        ann.shot("wrong-code")
        for name, one in children.items():
            enter(one, code, name)
            one.sees(0)
        expect(teacher.page.locator("leader-board li")).to_have_count(3)
        expect(ann.button("Hint")).to_be_hidden()

        ann.press(ann.page.locator("golf-hand button").last)
        assert "leaves" not in ann.page.locator("play-area").inner_text()
        answer = shoot(ann)
        ann.answer(99)
        expect(ann.page.locator("golf-sum")).to_contain_text("Try once more")
        server.kill()
        server.start()
        ann.page.reload()
        expect(ann.page.locator("golf-sum")).to_contain_text("Try once more")
        told = (
            ann.page.locator("play-area").inner_text() + ann.page.locator("#voice").text_content()
        )
        assert f"{answer} to go" not in told and f"need {answer} " not in told
        ann.answer(98)
        ann.press("Carry on")
        for one in (ann, bo):
            finish(one)
        ann.shot("challenge-result")
        ann.press("Leaderboard")
        expect(ann.page.locator("leader-board .yours")).to_contain_text("Ann")
        expect(teacher.page.locator("leader-board .rank")).to_have_text(["1", "1", ""])
        expect(teacher.page.locator("leader-board a")).to_have_count(0)
        assert "−" not in teacher.page.locator("main").inner_text()
        ann.shot("leaderboard")

        teacher.page.get_by_role("link", name="Organise").click()
        expect(teacher.page.locator("desk-row", has_text="Ann")).to_contain_text("Missed:")
        cy.page.close()
        teacher.press("Change Cy")
        teacher.press("Give the place back")
        expect(teacher.page.locator("desk-row", has_text="Cy")).to_contain_text("waiting to come")
        teacher.shot("desk")
        cy = person(PHONE, server=server)
        enter(cy, code, "cy")
        cy.sees(0)
        finish(cy)
        with teacher.page.expect_download() as download:
            teacher.press("Download for a spreadsheet")
        download.value.save_as(file := tmp_path / download.value.suggested_filename)
        headings, *cells = load_workbook(file).active.values
        rows = [dict(zip(headings, row, strict=True)) for row in cells]
        assert [(row["name"], row["rank"], bool(row["sums_missed"])) for row in rows] == [
            ("=Bo", 1, False),
            ("Ann", 1, True),
            ("Cy", 1, False),
        ]

        teacher.press("Run it again")
        teacher.press(teacher.button("Run it again", teacher.dialog))
        ann.page.get_by_role("link", name="Play your game").click()
        ann.sees(0)
        shoot(ann)
        teacher.press("Close it")
        teacher.press(teacher.button("Close it", teacher.dialog))
        expect(ann.page.locator("golf-sum")).to_be_hidden()
        expect(ann.page.locator("move-log")).to_contain_text("The challenge has closed")
        for one in (teacher, ann, bo, cy):
            one.page.close()


@pytest.mark.parametrize(("title", "size"), [("Box", PHONE), ("Golf", PHONE)])
def test_todays_deal_is_resumed_shared_and_offered_to_a_friend(person, title, size):
    ann = person(size)
    ann.from_home(title, "Today’s")
    view, table = ann.await_go(), ann.table_id
    ann.move(view, sensible_move(view))
    ann.from_home(title, "Today’s")
    assert ann.table_id == table
    ann.shot(f"alone-{title}")
    while not (now := ann.table())["view"]["over"]:
        move = {"move": sensible_move(now["view"]), "revision": now["revision"]}
        ann.api("POST", f"/tables/{table}/moves", move)
    expect(ann.page.locator("alone-result")).to_contain_text("with no hints")
    ann.shot(f"today-{title}")
    ann.press("Share")
    assert ann.dialog.get_by_role("textbox").input_value().startswith(f"cubebag {title}, 20")
    ann.shot("share")
    ann.page.keyboard.press("Escape")
    ann.more("Other days")
    expect(ann.page.locator("day-list .stack button").first).to_contain_text(re.compile(r"Today\d"))
    ann.shot("days")
    ann.page.keyboard.press("Escape")
    ann.press("Challenge a friend")
    ann.press("Make a leaderboard")
    ann.expected_errors.append("422")
    ann.dialog.get_by_label("Your name").fill("\u200b")
    ann.press(ann.button("Make a leaderboard", ann.dialog))
    expect(ann.dialog).to_contain_text("A name needs a letter")
    assert ann.api("GET", "/my-tables")["challenges"] == []
    ann.dialog.get_by_label("Your name").fill("Ann")
    ann.press(ann.button("Make a leaderboard", ann.dialog))
    expect(ann.page.locator("leader-board li")).to_contain_text("1Ann")
    ann.shot("friend")

    bo = person(DESKTOP).visit(f"/c/{ann.page.locator('p.code').text_content()}")
    expect(bo.page.locator("main")).to_contain_text("Only those who have entered")
    assert "Ann" not in bo.page.locator("main").text_content()
    bo.shot("stranger")
    bo.page.get_by_label("Your name").fill("Bo")
    bo.press("Play")
    bo.sees(0)
    assert bo.await_go() | {"players": 0} == view | {"players": 0}
    ann.visit()
    expect(ann.page.get_by_role("group", name=title)).to_contain_text("Today’s ✓")
    ann.shot("home-today")


def test_thirty_names_fit_a_projector_and_print_cleanly(person, tmp_path):
    with Server(tmp_path, "--public-url", PUBLIC) as server, http_client(server) as http:
        teacher = person(PROJECTOR, server=server).visit()
        key = teacher.context.request.get(f"{server.url}/api/key").json()["token"]
        challenge = Challenge(http, key, game="golf", title="Year 4, Friday", rules={"holes": 2})
        teacher.visit(f"/c/{challenge.id}")
        for number in range(30):
            seat = challenge.entrant(
                f"{['Ali', 'Alexandra-Rose', 'Muhammad'][number % 3]} {number}"
            )
            while number % 4 and not (view := seat.view)["over"]:
                seat.play(
                    sensible_move(view) if view["ply"] > number % 7 else view["legal"][number % 9]
                )
        until(
            lambda: all(
                one["lost"] is not None for one in challenge.entries(challenge.token) if one["rank"]
            )
        )
        expect(teacher.page.locator("leader-board li")).to_have_count(30)
        expect(teacher.page.locator("leader-board")).not_to_contain_text("lost to mistakes")
        until(lambda: not teacher.page.evaluate("document.getAnimations().length"))
        teacher.shot("projector")
        assert teacher.page.evaluate("document.documentElement.scrollHeight <= innerHeight")
        assert teacher.page.locator(".qr").bounding_box()["width"] > 350

        teacher.page.set_viewport_size({"width": 720, "height": 1040})
        teacher.page.emulate_media(media="print")
        teacher.shot("printed-leaderboard")
        printed = teacher.page.locator("body").inner_text()
        assert "Muhammad 29" in printed and challenge.code not in printed and "Print" not in printed
        teacher.visit(f"/t/{challenge.entries(key)[0]['table']}")
        teacher.page.emulate_media(media="screen")
        teacher.press("Result")
        expect(teacher.page.locator("alone-result")).to_contain_text("with no hints")
        teacher.page.emulate_media(media="print")
        teacher.shot("printed-scorecard")
        expect(teacher.page.locator("dialog golf-card")).to_be_visible()
        expect(teacher.page.locator("button:visible")).to_have_count(0)
        teacher.page.close()


def test_an_address_can_be_pasted_as_the_code(person, server):
    with http_client(server) as http:
        challenge = Challenge(http, game="box")
        latest = challenge.ask("POST", "/again", {}).json()["id"]
    pasted = [
        f"{server.url}/c/{challenge.id}",
        f"Join us at {server.url}/c/{latest}?fbclid=x. See you!",
        f"{server.url}/c/{challenge.code}.".upper(),
    ]
    child = person(PHONE)
    for number, text in enumerate(pasted):
        enter(child, text, f"Child {number}")
        child.sees(0)
        assert child.table()["challenge"]["id"] == latest


NAMES = ["Alexandra-Rose", "Christopher", "Muhammad", "דנה לוי", "عبد الرحمن", "Ali", "Wilhelmina"]
CUT_OR_BROKEN = """(names, lines) => names.filter(name => name.scrollWidth > name.clientWidth
  || name.offsetHeight > 1.4 * lines * parseFloat(getComputedStyle(name).fontSize))
  .map(name => name.textContent)"""
LEFT_OF_LETTER = """(name, at) => {
  const range = new Range();
  range.setStart(name.firstChild, at);
  range.setEnd(name.firstChild, at + 1);
  return range.getBoundingClientRect().x;
}"""


@pytest.mark.parametrize("game", ["golf", "box"])
def test_a_class_of_32_is_read_whole_on_any_projector(person, server, game):
    teacher = person(PROJECTOR).visit()
    key = teacher.context.request.get(f"{server.url}/api/key").json()["token"]
    with http_client(server) as http:
        rules = {"holes": 1} if game == "golf" else {"size": 3}
        challenge = Challenge(http, key, game=game, rules=rules)
        for number in range(32):
            seat = challenge.entrant(f"{NAMES[number % 7]} {'BCDEF'[number // 7]}.")
            seat.ask("POST", "/hint") if number % 8 == 1 else None
            while number % 4 and not (view := seat.view)["over"]:
                seat.play(view["legal"][number % len(view["legal"])])
        teacher.visit(f"/c/{challenge.id}")
        page, names = teacher.page, teacher.page.locator("leader-board .name")
        expect(page.locator("leader-board small:not(:empty)")).to_have_count(4)  # Four took a hint.
        for width, height in (PROJECTOR, (1280, 720), (1024, 768)):
            page.set_viewport_size({"width": width, "height": height})
            until(lambda: not page.evaluate("document.getAnimations().length"))
            teacher.shot(f"class-{game}")
            lines = 2 if width < 1280 else 1
            assert names.count() == 32 and names.evaluate_all(CUT_OR_BROKEN, lines) == []
            assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
        row = page.locator("leader-board li", has_text=f"{NAMES[3]} B.")
        first, initial = (row.locator(".name").evaluate(LEFT_OF_LETTER, at) for at in (0, 8))
        assert initial < first < row.locator(".result").bounding_box()["x"]
        challenge.ask("POST", "/close", {})
        expect(page.locator("leader-board a")).to_have_count(32)
        page.set_viewport_size({"width": 360, "height": 640})
        teacher.shot(f"class-{game}")
        teacher.visit(f"/desk/{challenge.id}")
        teacher.shot(f"class-desk-{game}")
        names = page.locator("desk-row .name")
        expect(names).to_have_count(32)
        assert names.evaluate_all(CUT_OR_BROKEN, 2) == []
        page.close()
