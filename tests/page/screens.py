"""A tour of every screen, each as crowded as it can be."""

from playwright.sync_api import expect

import cubebag
from cubebag.service.challenges.link_format import Link, write_link
from cubebag.service.tables.purpose import Score
from tests.page.driver import sensible_move, top_of
from tests.support import finished as against
from tests.support import play_out

NAMES = [f"{first} Wolfeschlegelsteinhausen"[:30].ljust(30, "W") for first in "ABCDEF"]
CROWDED = {
    "box": (
        6,
        {
            "colours": 2,
            "wilds": True,
            "spoken": ["Take it with your other hand. " * 6],
            "invented": ["if top yellow then reverse", "if not sure and level 6 then miss"],
        },
        40,
    ),
    "golf": (4, {"holes": 18, "long_holes": [2, 11], "hand": 12, "handicaps": [0, 1, 2, 3]}, 134),
}


def crowded_record(name, finished):
    seats, rules, moves = CROWDED[name]
    game = cubebag.new(name, [{"name": long} for long in NAMES[:seats]], rules, seed=3)
    bot = cubebag.bot(name, seed=3)
    while not game.over and (finished or game.view().ply < moves):
        game.play(bot.choose(game.view()))
    return game.record()


def tour(one):
    """Yield each screen's name while it is showing."""
    for name in CROWDED:
        yield from _playing(one, name)
        yield from _finished(one, name)
        one.from_home(name.title(), "Learn in two minutes")
        yield f"{name}-lesson"
        one.visit(f"/new/{name}")
        while one.button("Add a player").is_visible():
            one.add_player()
        yield from _dialog(one, f"{name}-seat", lambda: one.press("Change Player 2"))
        for details in one.page.locator("summary:not([hidden] *)").all():
            details.click()
        yield f"{name}-set-up"
    yield from _scorepad(one)
    yield from _progress(one)
    yield from _people(one)
    yield from _sums(one)
    yield from _waiting(one)
    yield from _afar(one)
    yield from _challenge(one)
    one.visit()
    expect(one.page.locator("saved-game").first).to_be_visible()
    one.press("More")
    yield "home"
    yield from _dialog(one, "settings", lambda: one.press("Settings"))
    one.expected_errors.append("404")
    one.visit("/t/missing")
    yield "missing"


def _dialog(one, name, show):
    show()
    expect(one.dialog).to_be_visible()
    yield name
    one.page.keyboard.press("Escape")


def _playing(one, name):
    one.open_table(record=crowded_record(name, finished=False))
    view = one.await_go()
    move = sensible_move(view)
    if name == "box":
        one.tap_cube(top_of(view, move))
    else:
        one.press(one.page.locator("golf-hand button").first)
    yield f"{name}-play"
    one.press("Hint")
    expect(one.page.locator("hint-panel")).to_be_visible()
    yield f"{name}-hint"
    one.press("All moves")
    yield f"{name}-hints"
    extra = one.page.locator("button.pile, button.hands")
    yield from _dialog(one, f"{name}-cubes", lambda: one.press(extra))
    yield from _dialog(one, f"{name}-menu", lambda: one.press("Menu"))
    for item in ("Rules", "Players"):
        yield from _dialog(one, f"{name}-{item.lower()}", lambda item=item: one.menu(item))
    if name == "box":
        yield from _dialog(one, "by-hand", lambda: one.menu("Enforce a spoken rule"))


def _finished(one, name):
    one.open_table(record=crowded_record(name, finished=True))
    one.press("Result")
    yield f"{name}-result"
    yield from _dialog(one, "more", lambda: one.press("More"))
    one.press("Make a rule")
    expect(one.page.locator("winners-rule")).to_be_visible()
    yield f"{name}-make-a-rule"
    for chip in {"box": ("Snake", "its top is red"), "golf": ("Bunker", "I land 7 from the flag")}[
        name
    ]:
        one.press(chip)
    yield f"{name}-rule-values"
    one.page.keyboard.press("Escape")
    one.press(one.button("Review", one.dialog))
    one.press(one.first_moment())
    expect(one.page.locator(".verdict")).to_contain_text("Move")
    yield f"{name}-review"


def _challenge(one):
    one.visit("/challenge/golf?invented=if+overshoots+then+tee")
    yield "challenge-set-up"
    rules = {
        "holes": 1,
        "pick_up": 4,
        "invented": ["if rolled then penalty", "if overshoots then tee"],
    }
    made = one.api("POST", "/challenges", {"game": "golf", "sums": True, "rules": rules})
    for name in NAMES[:2]:
        table = one.api("POST", f"/challenges/{made['id']}/join", {"name": name})["id"]
    while not (now := one.api("GET", f"/tables/{table}"))["view"]["over"]:
        move = {"move": now["view"]["legal"][-1], "revision": now["revision"]}
        for path, body in [("moves", move), *[("sum", {"answer": 99})] * 2]:
            one.api("POST", f"/tables/{table}/{path}", body)
    one.visit(f"/c/{made['id']}")
    yield "leaderboard"
    one.visit(f"/desk/{made['id']}")
    expect(one.page.get_by_text("Missed:")).to_be_visible()
    yield "desk"
    yield from _class(one, made["id"])
    one.visit(f"/t/{table}")
    one.press("Result")
    expect(one.page.locator("alone-result")).to_contain_text("on the same deal")
    yield "alone-result"
    one.from_home("Box", "Today’s")
    yield from _dialog(one, "days", lambda: one.menu("Other days"))
    one.visit("/c")
    yield "code"


def _class(one, challenge):
    yield from _dialog(one, "add-names", lambda: one.press("Add names"))
    one.api("POST", f"/challenges/{challenge}/close")
    one.visit(f"/c/{challenge}")
    yield "podium"
    one.visit(f"/term/{challenge}")
    yield "term"
    # With no token, the organiser of this one is someone else.
    url, body = f"{one.server.url}/api/challenges", {"game": "golf", "hold": True}
    made = one.context.request.post(url, data=body).json()
    number = one.api("POST", f"/challenges/{made['id']}/tablets")["waits_as_tablet"]
    requests = {"pupils": {"names": NAMES}, "requests": {"numbers": [number], "agree": True}}
    for path, body in requests.items():
        headers = {"Cubebag-Token": made["token"]}
        one.context.request.post(f"{url}/{made['id']}/{path}", data=body, headers=headers)
    one.visit(f"/c/{made['id']}")
    yield "tap-your-name"
    one.press(NAMES[2])
    expect(one.page.locator("held-room")).to_be_visible()
    yield "held"


def _scorepad(one):
    one.visit("/new/scorepad")
    yield "pad-set-up"
    rules = {"hand": 3, "invented": ["if rolled and odd then free"]}
    one.open_table(game="scorepad", players=[{"name": name} for name in NAMES[:4]], rules=rules)
    expect(one.button("Change")).to_be_visible()
    yield "pad-hole"
    one.page.keyboard.type("8986")
    expect(one.page.get_by_text("Draw 3 new cubes")).to_be_visible()
    yield "pad"
    one.press("Caddie")
    one.page.keyboard.type("58")
    one.page.get_by_label("Give all six faces").check()
    one.page.keyboard.type("01365712")
    one.press("Ask")
    expect(one.dialog.locator("li")).to_have_count(3)
    yield "caddie"


def _progress(one):
    games = [
        {"record": against("golf", "rung-5", n % 2, {"holes": n}), "yours": [0]} for n in (1, 2, 3)
    ]
    one.api("POST", "/import", {"cubebag_games": 1, "games": games})
    one.visit("/record")
    expect(one.page.locator(".bars i")).to_have_count(3)
    yield "record"
    yield from _dialog(one, "ladder", lambda: one.press(one.button("Choose a rung").first))
    one.visit("/practice/golf")
    one.press("Show me")
    yield "puzzle"


def _people(one):
    for name in NAMES[:2]:
        one.api("POST", "/people", {"name": name})
    shared = [
        {
            "record": play_out(
                cubebag.new("golf", [{"name": n} for n in NAMES[:2]], {"holes": 1}, seed)
            ).record(),
            "yours": [0, 1],
        }
        for seed in range(4)
    ]
    one.api("POST", "/import", {"cubebag_games": 1, "games": shared})
    one.visit("/record")
    expect(one.page.locator("household-table li").first).to_be_visible()
    yield "household"
    one.from_home("Golf", "Play a bot")
    yield "whose-game"
    one.visit("/new/golf")
    yield "set-up-with-people"
    one.visit().press(one.page.locator("header .person"))
    expect(one.page.locator("people-list")).to_be_visible()
    yield "people"
    one.press(one.button(f"Change {NAMES[1]}").first)
    expect(one.page.locator("person-form")).to_be_visible()
    yield "person"
    yield from _dialog(one, "erase", lambda: one.press("Remove"))
    yield from _dialog(one, "twin", lambda: one.press("Same person as…"))
    one.press("Use another device too")
    expect(one.page.locator("nearby-link")).to_be_visible()
    yield "person-handover"


def _sums(one):
    one.open_table(game="golf", players=[{"name": name} for name in NAMES[:2]])
    one.press("Menu")
    one.page.get_by_label("Do the sums myself").check()
    one.press("Close")
    view = one.await_go()
    one.move(view, view["legal"][0])
    one.press("9")
    one.press("9")
    yield "sum"
    one.press("Check")
    yield "second-try"
    one.answer(99)
    yield "working"


def _waiting(one):
    one.open_table(game="box", players=[{"open": True}] * 5 + [{"bot": "expert"}])
    expect(one.button("Turn sharing on")).to_be_visible()
    yield "waiting"
    yield from _dialog(one, "seat", lambda: one.press("Change seat 1, Open seat"))


def _afar(one):
    players = [{"name": NAMES[0]}, {"open": True}]
    table = one.api("POST", "/tables", {"game": "box", "players": players})["id"]
    join = f"{one.server.url}/api/tables/{table}/join"
    one.context.request.post(join, data={"name": NAMES[1]})  # With no token, this is someone else.
    while (now := one.api("GET", f"/tables/{table}"))["view"]["turn"] == 0:
        move = {"move": now["view"]["legal"][0], "revision": now["revision"]}
        one.api("POST", f"/tables/{table}/moves", move)
    one.visit(f"/t/{table}").sees(now["view"]["ply"])
    expect(one.button("Nudge")).to_be_visible()
    yield "away"
    score, rules = Score(216, 216, 12, 3), {"spoken": CROWDED["box"][1]["spoken"]}
    link = Link("box", "a", "red", score, rules, name=NAMES[0], answers=score, tally=(10, 12))
    one.visit(f"/#/vs/{write_link(link)}")
    yield "versus"
