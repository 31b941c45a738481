"""Nothing is cut off without a sign, however long the game."""

import re

import pytest
from playwright.sync_api import expect

import cubebag
from tests.page.driver import DESKTOP, PHONE
from tests.support import case, play_out

pytestmark = pytest.mark.long

LONG = case("faults/golf-18-holes")
TWO = [{"name": "Ann"}, {"name": "Bo"}]


def test_the_replay_steps_from_the_end_of_a_long_game(person):
    ann = person(PHONE)
    ann.open_table(record=LONG)
    end = ann.await_go()["ply"]
    assert end > 100
    ann.press("Previous move")
    ann.sees(end - 1)
    old = ann.table_id
    ann.press("Try again from here")
    expect(ann.page).not_to_have_url(re.compile(re.escape(old)))
    assert ann.table()["view"]["ply"] == end - 1


@pytest.mark.parametrize("size", [PHONE, DESKTOP])
def test_a_finished_card_is_whole_with_gross_handicap_net_and_par(person, size):
    ann = person(size)
    ann.open_table(record=LONG)
    view = ann.await_go()
    gross, par = sum(view["card"][0]), sum(view["pars"])
    to_par = f"{gross - 12 - par:+}".replace("-", "−")

    def check(card):
        expect(card.locator("td > span").filter(visible=True)).to_have_count(4 * 18)
        expect(card.locator(".totals thead th")).to_have_text(
            ["Player", "Gross", "Handicap", "Net", "To par"]
        )
        row = card.locator(".totals tbody tr").first.locator("td")
        expect(row).to_have_text([str(gross), "12", str(gross - 12), to_par])

    check(ann.page.locator("golf-scores"))
    ann.shot("long-card")
    ann.press("Result")
    check(ann.dialog)
    expect(ann.dialog.locator(".podium")).to_contain_text(f"{gross} gross − 12 handicap")
    ann.shot("long-result")


def test_a_play_off_hides_no_holes(person):
    games = (cubebag.new("golf", TWO, {"playoff": True, "pick_up": 4}, seed=n) for n in range(200))
    game = next(game for game in games if len(play_out(game).view().lengths) > 9)
    record, ann = game.record(), person(PHONE)
    ann.open_table(record={**record, "moves": record["moves"][:-1]})
    expect(ann.page.get_by_text("The earlier holes are under Hands")).to_be_visible()
    ann.shot("play-off-going")
    ann.open_table(record=record)
    marks = ann.page.locator("golf-scores td > span").filter(visible=True)
    expect(marks).to_have_count(sum(map(len, game.view().card)))
    ann.shot("play-off")


def test_a_long_holes_sum_adds_up_as_it_is_shown(person):
    def shots(seed):
        game = cubebag.new("golf", TWO, seed=seed)
        while game.view().shots < 10 and not game.over:
            play_out(game, seed, moves=1)
        return game

    game = next(game for game in map(shots, range(50)) if not game.over)
    ann = person(PHONE)
    ann.open_table(record=game.record())
    view, line = ann.await_go(), ann.page.locator("golf-fairway .line")
    expect(line.locator(".folded")).to_be_visible()
    first, *rest = (term.inner_text().split() for term in line.locator("li").all())
    assert int(first[0]) + len(rest) == 10
    total = int(first[-1]) + sum(int(sign.replace("−", "-") + n) for sign, n, _ in rest)
    assert abs(view["hole"]["length"] - total) == view["distance"]
    for term in line.locator("li").all():
        expect(term).to_be_in_viewport(ratio=0.95)
    ann.shot("long-hole")


def test_every_cube_that_can_be_taken_is_listed_in_sight(person):
    game = cubebag.new("box", TWO, seed=1)
    while len(game.legal_moves()) < 15:
        assert not game.over
        play_out(game, game.view().ply, moves=1)
    ann = person(PHONE, **{"box-list": True})
    ann.open_table(record=game.record())
    choices = ann.page.locator(".takeable button")
    expect(choices).to_have_count(len(game.legal_moves()))
    for choice in [*choices.all(), ann.button("Take")]:
        expect(choice).to_be_in_viewport(ratio=0.95)
    ann.shot("takeable")
