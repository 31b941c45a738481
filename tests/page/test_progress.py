import pytest
from playwright.sync_api import expect

import cubebag
from cubebag.catalogue import GAMES
from tests.page.driver import PHONE

pytestmark = pytest.mark.long


def has_a_clear_mistake(game):
    golf = GAMES["golf"]
    for verdict in cubebag.review(game.record())["moves"]:
        view = game.at(verdict["ply"]).view()
        right = golf.coach().clearly_best(view, golf.coach().hint(view))
        if verdict["seat"] == 0 and right and verdict["move"] not in right:
            return True
    return False


def about_to_win():
    """Ann began badly, but will hole out to beat the third rung."""
    players = [{"name": "Ann"}, {"name": "Rung 3 bot", "bot": "rung-3"}]
    for seed in range(300):
        game = cubebag.new("golf", players, {"holes": 3}, seed)
        bots = [cubebag.bot("golf", level, seed) for level in ("easy", "rung-3")]
        while not game.over:
            before = game.record()
            game.play(move := bots[game.turn].choose(game.view()))
        last = game.movers[-1] == 0 and move.startswith("place")
        if last and game.winners == [0] and has_a_clear_mistake(game):
            return before, move
    raise AssertionError("No seed gives such a game")


def test_a_win_climbs_a_rung_and_a_mistake_becomes_a_puzzle(person):
    ann, (record, move) = person(PHONE), about_to_win()
    ann.api("POST", "/import", {"cubebag_games": 1, "games": [{"record": record, "yours": [0]}]})
    ann.visit().press(ann.page.locator("saved-game a"))
    ann.sees()
    ann.make(ann.await_go(), move)
    expect(ann.dialog).to_contain_text("You climb to rung 4 of 10!")
    stairs, rival = (ann.dialog.locator(f"ladder-step > :nth-child({n})") for n in (2, 3))
    assert stairs.bounding_box()["x"] < rival.bounding_box()["x"]
    table = ann.table_id

    ann.press(ann.button("Review", ann.dialog))
    ann.press(ann.page.get_by_role("link", name="Puzzles"))
    guide = ann.page.locator("puzzle-guide")
    plies = ann.api("GET", f"/tables/{table}/puzzles")["plies"]
    missed = ann.api("GET", f"/tables/{table}/puzzles/{plies[0]}")
    expect(guide).to_contain_text("From one of your games")
    ann.make(missed["table"]["view"], missed["played"])
    expect(guide).to_contain_text("That is what you played. This puzzle will come back.")
    why = {one["move"]: one["why"] for one in missed["moves"]}
    expect(guide.locator("li")).to_contain_text([why[missed["played"]], why[missed["right"][0]]])

    for _ in range(3):
        ann.press("Next puzzle")
        ann.press("Show me")
    ann.press("Next puzzle")
    expect(guide).to_contain_text("met this one before")
    ann.sees(plies[0])
    ann.make(missed["table"]["view"], missed["right"][0])
    expect(guide).to_contain_text("Right!")
    expect(guide).to_contain_text(missed["moves"][0]["why"])

    ann.press(ann.page.get_by_role("link", name="Done"))
    ann.sees()
    assert ann.table_id == table
    ann.visit("/record")
    golf = ann.page.get_by_role("group", name="Golf")
    expect(golf.locator("dd")).to_have_text(["1", "1 of 1", "4 of 10", "1", "0"])
    expect(golf).to_contain_text("in your last game")
    ann.from_home("Golf", "Play a bot")
    assert ann.table()["seats"][1]["bot"] == "rung-4"

    ann.visit("/record").press(ann.button("Choose a rung", golf))
    ann.press(ann.dialog.get_by_role("button", name="Rung 1."))
    ann.sees()
    expect(ann.visit().page.get_by_role("group", name="Golf")).to_contain_text("Momo, rung 4")
