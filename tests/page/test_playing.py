import re

import pytest
from playwright.sync_api import expect

from tests.page.driver import PHONE, sensible_move, top_of
from tests.support import CASES, case

pytestmark = pytest.mark.long

HTML = '<img src=x onerror="document.title=1"> & <b>hum</b>'


@pytest.mark.parametrize("title", ["Box", "Golf"])
def test_the_guided_game(person, title):
    ann = person(PHONE)
    ann.from_home(title, "Learn in two minutes")
    ann.api("PATCH", f"/tables/{ann.table_id}", {"pace": 0})
    while not (view := ann.await_go())["over"]:
        lesson = ann.table()["lesson"]
        guide = ann.page.locator("lesson-guide")
        for page in lesson["says"][:-1]:
            expect(guide).to_contain_text(page)
            ann.press("Next")
        expect(guide).to_contain_text(lesson["says"][-1])
        if view["ply"] == 0:
            ann.make(view, next(move for move in view["legal"] if move != lesson["move"]))
            expect(guide).to_contain_text("Not that one")
        ann.shot(f"{title}-lesson-{view['ply']}")
        ann.move(view, lesson["move"])
    expect(ann.dialog).to_contain_text("You win!")
    ann.press("Play a full game")
    expect(ann.button("Hint")).to_be_visible()


def test_three_games_in_a_row_with_a_new_rule_after_each(person):
    ann = person()
    ann.visit("/new/golf")
    ann.change_seat("Player 1", "<i>Ann</i>")
    ann.add_player()
    ann.page.get_by_text("House rules").click()
    ann.page.get_by_role("combobox", name="Holes").select_option("1")
    expect(ann.page.locator("plan-note")).to_contain_text("minute")
    ann.press("Start the game")
    ann.sees()
    changes = [
        ("In my words", lambda: ann.dialog.get_by_role("textbox").fill(HTML)),
        ("Pick up after", lambda: ann.dialog.get_by_role("combobox").last.select_option("4")),
        ("Match play", lambda: None),
    ]
    wins = [0, 0]
    for number, (rule, choose) in enumerate(changes, 2):
        for seat in ann.play_to_end()["winners"]:
            wins[seat] += 1
        ann.press("Make a rule")
        if number > 2:
            ann.press("House rules")
        ann.dialog.get_by_role("radio", name=rule).check()
        choose()
        expect(ann.dialog.locator("plan-note")).to_contain_text("minute")
        ann.shot("make-a-rule")
        ann.press("Play with this rule")
        expect(ann.page.locator("play-area .terms")).to_contain_text(f"Game {number}.")
    expect(ann.page.locator("play-area .terms li")).to_have_text(
        [
            "Holes: 1",
            "Pick up after: 4",
            "Match play",
            f"“{HTML}”",
            f"Game 4. Wins: <i>Ann</i> {wins[0]}, Player 2 {wins[1]}",
        ]
    )
    expect(ann.page.locator("img[src=x], i:text('Ann')")).to_have_count(0)


@pytest.mark.parametrize(
    ("game", "rules"), [("box", {"size": 3, "run": 3}), ("golf", {"holes": 2})]
)
def test_a_hint_a_review_and_trying_again(person, game, rules):
    ann = person(PHONE)
    ann.open_table(game=game, players=[{"name": "Ann"}, {"bot": "sharp"}], rules=rules)
    ann.await_go()
    ann.press("Hint")
    expect(ann.page.locator("hint-panel [aria-pressed=true]")).to_be_visible()
    expect(ann.page.locator(".face.chosen, golf-hand [aria-pressed=true]").first).to_be_attached()
    expect(ann.page.locator("move-log")).to_contain_text("You took a hint.")
    ann.shot(f"{game}-hint")
    ann.play_to_end()
    old = ann.table_id
    ann.press(ann.button("Review", ann.dialog))
    point = ann.first_moment()
    ply = int(re.search(r"Move (\d+)", point.inner_text())[1]) - 1
    ann.press(point)
    ann.sees(ply)
    expect(ann.page.locator(".verdict")).to_contain_text(f"Move {ply + 1}.")
    expect(ann.page.locator(".face.chosen, golf-hand [aria-pressed=true]").first).to_be_attached()
    ann.shot(f"{game}-review")
    ann.press("Try again from here")
    expect(ann.page).not_to_have_url(re.compile(re.escape(old)))
    expect(ann.page.locator("review-panel:visible")).to_have_count(0)  # The old page has gone.
    assert ann.await_go()["ply"] >= ply
    assert ("may be known" in ann.page.locator("play-area .terms").text_content()) == (
        game == "box"
    )


def test_a_flawless_game_says_so_and_keeps_its_turning_points(person):
    def flawless(route):
        review = route.fetch().json()
        route.fulfill(json=review if "progress" in review else review | {"choices": [[], []]})

    ann = person(PHONE)
    ann.page.route("**/api/tables/*/review*", flawless)
    ann.open_table(game="golf", players=[{"name": "Ann"}, {"bot": "sharp"}], rules={"holes": 2})
    ann.play_to_end()
    ann.press(ann.button("Review", ann.dialog))
    ann.press(ann.first_moment())
    expect(ann.page.get_by_text("no better move than any of yours")).to_be_visible()
    expect(ann.page.locator(".verdict")).to_contain_text("Move")


def test_a_script_lost_to_an_outage_is_fetched_again_with_no_tap(person):
    ann = person(PHONE)
    ann.expected_errors += ["ERR_", "dynamically imported"]
    ann.visit()
    for lost in ("**/box/index.js", "**/api/games"):
        ann.page.route(lost, lambda route: route.abort())
    ann.press(ann.button("Play a bot", ann.page.get_by_role("group", name="Box")))
    ann.page.wait_for_event("requestfailed", lambda request: request.url.endswith("/api/games"))
    expect(ann.page.locator("trouble-page")).to_contain_text("Trying again…")
    ann.page.unroute("**/api/games")
    expect(ann.page.locator("trouble-page")).to_contain_text("Try reloading")  # It reloads once.

    ann.page.unroute("**/box/index.js")
    ann.visit()
    ann.page.route("**/golf/index.js", lambda route: route.abort(), times=1)
    ann.press(ann.button("Play a bot", ann.page.get_by_role("group", name="Golf")))
    expect(ann.page.locator("golf-hand").first).to_be_visible()


def test_a_saved_game_opens_and_can_be_stepped_through(person, tmp_path):
    ann = person()
    ann.expected_errors.append("422")
    ann.visit()
    picker = ann.page.locator("input[type=file]")
    picker.set_input_files(CASES / "refused/box-move-1-has-two-faces.json")
    expect(ann.page.locator("home-page .warning")).to_contain_text("Only two faces show")
    resaved = tmp_path / "game.json"
    resaved.write_text((CASES / "standard/box-two.json").read_text(), "utf-16", newline="\r\n")
    picker.set_input_files(resaved)
    expect(ann.status).to_have_text("Player 2 wins")
    ann.press("Previous move")
    ann.sees(81)
    ann.page.get_by_label("Moves played").fill("0")
    ann.sees(0)
    expect(ann.page.locator("box-stack .face")).to_have_count(180)
    ann.press("Next move")
    ann.sees(1)
    ann.visit()
    expect(ann.page.locator("saved-game")).to_contain_text(["Player 2 wins"])


def test_the_table_offers_to_play_out_a_settled_game(person):
    record = case("standard/box-shared-win")
    ann = person(PHONE)
    ann.open_table(record={**record, "moves": record["moves"][:-3]})
    expect(ann.status).to_contain_text("is left")
    ann.shot("settled")
    ann.press("Play out the rest")
    expect(ann.dialog).to_contain_text("Player 1 and Player 3 share the win")


def test_own_cubes_and_presets_on_the_set_up_page(person, tmp_path):
    ann = person(PHONE)
    ann.expected_errors.append("422")
    ann.visit("/new/box")
    ann.page.get_by_text("House rules").click()
    ann.page.get_by_text("Your own cubes").click()
    rows = [";".join(str((first + step) % 10) for step in range(6)) for first in range(10)] * 6
    file = tmp_path / "cubes.csv"
    file.write_text("\n".join(["red;orange;yellow;green;blue;purple", *rows]), "utf-16")
    ann.page.locator("input[type=file]").set_input_files(file)
    expect(ann.page.locator("[data-part=cubes]")).to_contain_text("60 cubes")
    expect(ann.page.locator("plan-note")).to_contain_text("needs 216 cubes")
    ann.press("Quick")
    ann.press("Start the game")
    expect(ann.page.locator("play-area .terms li")).to_have_text(["Quick", "Own cubes"])


def test_a_drag_spins_the_stack_and_an_illegal_choice_says_why(person):
    ann = person()
    ann.open_table(game="box", players=[{"name": "Ann"}, {"name": "Bo"}])
    ann.sees(0)
    ann.tap_cube("c1/6")
    expect(ann.page.locator(".choice")).to_contain_text("only two faces show")
    ann.tap_cube("c1/3")
    expect(ann.page.locator(".choice")).to_contain_text("a cube is on top")
    world = ann.page.locator(".world")
    before = world.get_attribute("style")
    ann.page.mouse.move(400, 400)
    ann.page.mouse.down()
    ann.page.mouse.move(560, 420, steps=4)
    ann.page.mouse.up()
    expect(world).not_to_have_attribute("style", before)
    expect(ann.page.locator(".face.chosen")).to_have_attribute("data-place", "c1/3")


@pytest.mark.parametrize("game", ["box", "golf"])
def test_taps_during_animations_are_never_dropped(person, game):
    ann = person(pace="relaxed")
    ann.open_table(game=game, players=[{"name": "Ann"}, {"name": "Bo"}])
    ann.sees(0)
    for _ in range(5):
        view = ann.table()["view"]
        ann.move(view, sensible_move(view))
    ann.sees(5)
    view = ann.table()["view"]
    if game == "box":
        free = ann.page.locator(".top > .face.free").evaluate_all(
            "all => all.map(f => f.dataset.place)"
        )
        assert set(free) == {top_of(view, column) for column in view["legal"]}
    else:
        expect(ann.status).to_contain_text(f"needs {view['distance']}")
    expect(ann.page.locator(".flight")).to_have_count(0)


def test_a_hole_doing_the_sums(person):
    ann = person(PHONE)
    ann.open_table(game="golf", players=[{"name": "Ann"}, {"name": "Bo"}], rules={"pick_up": 6})
    ann.press("Menu")
    ann.page.get_by_label("Do the sums myself").check()
    ann.press("Close")
    while not any((view := ann.await_go())["card"]):
        expect(ann.status).not_to_contain_text("need")
        ann.move(view, sensible_move(view))
        shot = [event for event in ann.table()["view"]["recent"] if event["type"] == "shot"][-1]
        expect(ann.page.locator(".landing, .sum, .gap").filter(visible=True)).to_have_count(0)
        wrong = shot["number"] == 1
        ann.shot("sums")
        ann.answer(shot["after"] + wrong)
        if wrong:
            expect(ann.page.locator("golf-sum")).to_contain_text("Try once more")
            expect(ann.page.locator("golf-sum")).not_to_contain_text("=", use_inner_text=True)
            ann.answer(shot["after"] + 2)
            working = f"{shot['before']} − {shot['value']} = {shot['after']}"
            expect(ann.page.locator("golf-sum")).to_contain_text(working)
            ann.press("Carry on")
    assert max(view["card"]) == [shot["score"]]
    expect(ann.page.locator("move-log")).not_to_contain_text("to go")


def test_a_take_back_is_offered_only_once_you_have_moved(person):
    ann = person(PHONE)
    ann.open_table(game="golf", players=[{"name": "Ann"}])
    view = ann.await_go()
    ann.press("Menu")
    expect(ann.button("Rules", ann.dialog)).to_be_visible()
    expect(ann.button("Take back my move")).to_have_count(0)
    ann.press("Close")
    ann.move(view, sensible_move(view))
    ann.sees(1)
    ann.menu("Take back my move")
    ann.sees(0)


def test_the_way_from_a_result_to_a_new_rule_repeats_nothing(person):
    ann = person(PHONE)
    ann.open_table(game="golf", players=[{"name": "Ann"}], rules={"holes": 1, "pick_up": 4})
    ann.play_to_end()
    expect(ann.dialog.locator("golf-card table")).to_have_count(1)
    ann.press("Make a rule")
    holes = ann.dialog.get_by_role("radio", name="Holes", exact=True)
    ann.press("House rules")
    expect(holes).to_be_checked()
    ann.dialog.get_by_role("radio", name="Invent one").check()
    expect(holes).to_have_count(0)
    ann.press("House rules")
    ann.dialog.get_by_role("combobox").select_option("2")
    ann.press("Play with this rule")
    expect(ann.page.locator("[data-part=ticker]")).to_have_text("You made a rule.")
    expect(ann.page.locator("move-log")).to_contain_text("You made a rule. Holes: 2")
