import re

import pytest
from playwright.sync_api import expect

import cubebag
from cubebag.catalogue import GAMES
from tests.box import positions as box
from tests.golf import positions as golf
from tests.page.driver import DESKTOP, PHONE, top_of

pytestmark = pytest.mark.long

SHELVES = [
    (name, title, line)
    for name, game in GAMES.items()
    for title, line in game.rules.words().shelf.items()
    if not game.rules.words().read(line).may
]
TWO = [{"name": "Ann"}, {"name": "Bo"}]
HANDS = ["913245 813245 413245", "113245 213245 313245"]


def chip(one, name):
    one.press(one.button(name, one.page.locator("rule-maker")).last)


def open_golf(one, roll, *lines, **rules):
    one.open_table(record=golf.position(HANDS, roll, invented=lines, **rules).record())
    return one.await_go()


def choose(one, cube):
    one.press(one.page.locator(f'golf-hand [data-cube="{cube}"]'))


def test_a_winner_builds_a_rule_in_four_taps_and_sees_it_fire(person):
    ann = person(PHONE)
    ann.open_table(game="golf", players=TWO, rules={"holes": 1})
    ann.play_to_end()
    ann.press("Make a rule")
    expect(ann.page.locator("rule-maker")).to_be_visible()
    ann.shot("maker-empty")
    chip(ann, "I place")
    ann.shot("maker-effects")
    chip(ann, "I take a penalty shot")
    trial = re.compile(r"Comes up .* a game\. Games are")
    expect(ann.page.locator("rule-maker plan-note")).to_contain_text(trial)
    ann.shot("maker-whole")
    ann.press("Play with this rule")

    card = ann.page.locator(".terms .rule-card")
    expect(card).to_contain_text("If I place, I take a penalty shot")
    view = ann.await_go()
    ann.move(view, view["legal"][0])
    expect(card).to_have_class(re.compile("lit"))
    expect(ann.page.locator("move-log li").first).to_contain_text(
        "took a penalty shot, by the rule"
    )
    expect(ann.status).to_contain_text("shot 2 (2 on the card)")
    expect(ann.page.locator("golf-fairway .ruled")).to_have_text("+1")

    ann.play_to_end()
    ann.press(ann.dialog.get_by_role("button", name="Remove: If I place"))
    ann.shot("maker-remove")
    ann.press("Play again")
    expect(ann.page.locator("play-area .terms")).to_contain_text("Game 3.")
    expect(card).to_have_count(0)


def test_set_up_invents_with_ranges_opposites_and_only_words_that_fit(person):
    ann = person(DESKTOP, "light").visit("/new/golf")
    ann.press("Bix")
    ann.press("Invent a rule")
    for name in ("I land … from the flag", "A range", "9"):
        chip(ann, name)
    ann.shot("maker-values")
    chip(ann, "7")
    expect(ann.button("it goes twice as far")).to_have_count(0)
    for name in ("I go back to the tee", "and", "I am …"):
        chip(ann, name)
    expect(ann.page.locator("rule-maker .values button")).to_have_count(2)
    for name in ("blue", "I am blue", "The opposite", "and", "it is hole …", "72"):
        chip(ann, name)
    expect(ann.page.locator("rule-maker plan-note")).to_contain_text("never applied")
    ann.press("Add this rule")
    expect(ann.page.locator(".start")).to_contain_text("never applied in the trial games")
    ann.press("Invent a rule")
    ann.press("Surprise me")
    ann.press("Add this rule")
    ann.press("Three holes")
    ann.shot("set-up-invented")
    ann.press("Start the game")
    ann.sees()
    built, surprise = ann.table()["view"]["rules"]["invented"]
    assert built == "if leaves 7-9 and not player blue and hole 72 then tee"
    assert surprise in GAMES["golf"].rules.words().surprises


def test_a_set_of_rules_is_a_link_and_set_up_remembers_it(person):
    rules = {
        "faces": 2,
        "wilds": True,
        "head_start": [0, 2],
        "invented": ["if wild then steal", "if top red then lose"],
        "spoken": ["Say “1, 2 & 3” <b>#loudly</b>"],
    }
    ann, bo = person(PHONE), person(PHONE)
    ann.open_table(game="box", players=TWO, rules=rules)
    ann.menu("Rules")
    ann.press("Get a link to these rules")
    link = ann.dialog.get_by_label("Link").input_value()
    ann.shot("rules-link")
    bo.page.goto(link)
    bo.shot("set-up-from-link")
    ann.visit("/new/box")
    ann.page.get_by_text("House rules").click()
    ann.page.get_by_text("Your last rules").click()
    ann.press(ann.page.get_by_role("button", name="Thief"))
    for one in (ann, bo):
        one.press("Start the game")
        one.sees()
        assert rules.items() <= one.table()["view"]["rules"].items()


def test_a_bad_link_says_what_is_wrong_and_keeps_the_rest(person):
    ann = person(PHONE)
    ann.expected_errors.append("422")
    ann.visit("/new/golf?holes=3&hand=99&constructor=1&invented=if+leafs+7+then+<b>x</b>")
    expect(ann.page.locator("#toast")).to_contain_text("hand and constructor")
    expect(ann.page.locator(".start")).to_contain_text("Did you mean leaves?")
    ann.press(ann.page.get_by_role("button", name="Remove: if leafs"))
    ann.press("Start the game")
    ann.sees()
    assert ann.table()["view"]["rules"]["holes"] == 3


def test_golf_shows_hazards_previews_and_bans(person):
    ann = person(PHONE)
    ban = "if placed and number 4 then banned"
    open_golf(ann, 6, "if leaves 7 then penalty", "if overshoots then tee", ban)
    expect(ann.page.locator(".hazard.sand")).to_have_count(2)  # short of the flag, and beyond it
    expect(ann.page.locator(".hazard.water")).to_have_count(1)
    place = ann.page.locator("[data-part=place]")
    choose(ann, "913245")
    expect(place).to_contain_text("leaves 7: Bunker, one more")
    ann.shot("hazards")
    choose(ann, "413245")
    expect(place).to_contain_text("banned: if I place and I play 4")
    place.tap(force=True)
    expect(ann.page.locator("#toast")).to_contain_text("Banned, by the rule “If I place")
    assert ann.table()["view"]["ply"] == 0


def test_sums_are_asked_of_the_doubled_shot_where_it_lands(person):
    ann = person(PHONE, **{"golf-sums": True})
    view = open_golf(ann, 5, "if shot 1 then double", "if overshoots then tee")
    ann.move(view, "place 913245")
    question = "You needed 15 and hit 9, doubled. How far from the flag does it land?"
    expect(ann.page.locator("golf-sum")).to_contain_text(question)
    ann.answer(15)
    ann.answer(6)
    expect(ann.page.locator("golf-sum")).to_contain_text("(2 × 9) − 15 = 3")


def test_box_shows_bans_previews_goes_owed_and_the_direction(person):
    lines = ["if block then banned", "if sure then miss", "if kept then reverse"]
    players = [*box.PLAYERS, {"name": "Cy", "colour": "green"}]
    cubes = {"a1/6": box.RED_0, "f1/6": box.ORANGE_0}
    ann = person(PHONE)
    ann.open_table(record=box.position(cubes, {"invented": lines}, players).record())
    view = ann.await_go()
    foreseen = ann.page.locator(".foreseen")
    expect(ann.page.locator(".face.banned")).to_have_count(3)
    ann.tap_cube("f1/6")
    expect(foreseen).to_have_text("Banned, by the Fair play rule.")
    ann.shot("box-banned")
    ann.tap_cube("a1/6")
    expect(foreseen).to_have_text("Then I miss a go and play turns round.")
    ann.move(view, "a1")
    expect(ann.status).to_contain_text("Cy’s go")
    expect(ann.page.get_by_role("img", name="goes to miss: 1")).to_be_visible()
    expect(ann.page.locator("box-runs")).to_contain_text("Play goes up")
    ann.shot("box-owed")


def test_the_host_moves_a_score_passes_over_a_player_and_takes_it_back(person):
    ann = person(PHONE)
    ann.open_table(record=box.position(rules={"spoken": ["No talking"]}).record())
    ann.menu("Enforce a spoken rule")
    for name in ("Bo: up one", "Bo: up one", "Pass over Ann"):
        revision = ann.table()["revision"]
        ann.press(name)
        expect(ann.page.locator("move-log li")).to_have_count(revision + 1)
    ann.shot("by-hand")
    expect(ann.page.locator("move-log li").first).to_contain_text("Ann lost this go")
    ann.press("Take it back")
    expect(ann.button("Pass over Ann")).to_be_visible()
    ann.page.reload()
    expect(ann.page.get_by_role("img", name="2 cubes kept")).to_be_visible()


def until_it_applies(name, line):
    """A game in which the next move brings the rule on, or in which it bans some move now."""
    for seed in range(20):
        game, bot = cubebag.new(name, TWO, {"invented": [line]}, seed), cubebag.bot(name, seed=1)
        while not game.over:
            view = game.view()
            for move in view.plays:
                (after := game.state()).apply(move)
                new = after.rulings[len(view.rulings) :]
                applies = view.bans or any(ruling.what == "applied" for ruling in new)
                if view.ply > 5 and not after.over and applies:
                    return game.record(), move
            game.play(bot.choose(view))
    raise AssertionError("It never applies")


@pytest.mark.parametrize(("name", "title", "line"), SHELVES)
def test_every_shelf_rule_is_seen_on_the_board(person, name, title, line):
    ann = person(PHONE)
    record, move = until_it_applies(name, line)
    ann.open_table(record=record)
    view = ann.await_go()
    if name == "box":
        ann.tap_cube(top_of(view, view["bans"][0]["move"] if view["bans"] else move))
    else:
        choose(ann, (view["bans"][0]["move"] if view["bans"] else move).split()[1])
    expect(ann.page.locator(".foreseen, .shots")).to_contain_text(title)
    ann.shot(f"shelf-{title}")
    if not view["bans"]:
        ann.page.evaluate(
            """new MutationObserver((changes) => {
              const added = changes.flatMap((change) => [...change.addedNodes]);
              window.banner ??= added.find((node) => node.matches?.(".rule-banner"))?.textContent;
            }).observe(document.body, { childList: true, subtree: true })"""
        )
        ann.move(view, move)
        ann.sees(view["ply"] + 1)
        assert title in ann.page.evaluate("window.banner")
        ann.shot(f"shelf-{title}-after")
