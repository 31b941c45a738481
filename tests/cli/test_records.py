"""replay, hint and review."""

import json

import pytest

import cubebag
from cubebag.catalogue import GAMES
from tests.cli.commands import run, save
from tests.support import CASES, case, play_out

QUICK = {"box": {"size": 3, "run": 3}, "golf": {"holes": 1, "hand": 4, "pick_up": 5}}
RESAVED = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    **{
        encoding: lambda text, encoding=encoding: text.encode(encoding)
        for encoding in ("utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
    },
}


@pytest.fixture(params=GAMES)
def finished(request, tmp_path):
    game = play_out(cubebag.new(request.param, 2, QUICK[request.param], seed=2))
    return game, save(game, tmp_path / "game.json")


def test_replay_prints_the_view_or_the_story(finished):
    game, path = finished
    assert json.loads(run("replay", path, "--json").out) == game.view().to_json()
    assert json.loads(run("replay", path, "--json", "--at", 2).out)["ply"] == 2
    story = run("replay", path).text
    assert "House rules" in story
    assert story.endswith("wins." if len(game.winners) == 1 else "share the win.")


@pytest.mark.parametrize("at", [-1, 999])
@pytest.mark.parametrize("command", ["replay", "hint"])
def test_there_is_no_position_outside_the_game(finished, command, at):
    assert run(command, finished[1], "--at", at).refused("There is no position")


@pytest.mark.parametrize("command", ["replay", "hint"])
def test_a_record_broken_later_is_still_refused(command):
    broken = CASES / "refused/box-move-after-the-end.json"
    assert run(command, broken, "--at", 1).refused("breaks at move")


@pytest.mark.parametrize("form", RESAVED)
def test_a_resaved_record_reads_the_same(form, tmp_path):
    record = case("standard/golf-two")
    record["players"][0]["name"] = "Zoë"
    path = tmp_path / "game.json"
    path.write_bytes(RESAVED[form](json.dumps(record, indent=1, ensure_ascii=False)))
    assert json.loads(run("replay", path, "--json").out) == cubebag.load(record).view().to_json()


def test_hint_ranks_every_move(finished):
    _, path = finished
    legal = json.loads(run("replay", path, "--json", "--at", 1).out)["legal"]
    moves = json.loads(run("hint", path, "--json", "--at", 1).out)["moves"]
    assert sorted(move["move"] for move in moves) == sorted(legal)
    text = run("hint", path, "--at", 1).text
    assert all(move["why"] in text for move in moves)
    assert run("hint", path).refused("The game is over")


def test_review_shows_each_turning_point_and_reports_progress(finished):
    game, path = finished
    review = json.loads(run("review", path, "--json").out)
    assert len(review["course"]) == len(game.movers) + 1
    result = run("review", path)
    assert review["measure"] in result.out
    assert review["turning_points"]
    for letter, place in zip("ABCDEFGH", review["turning_points"], strict=False):
        assert f"Turning point {letter} · move {place + 1}" in result.out
        assert review["moves"][place]["text"] in result.text
    assert "Judging" in result.err
    assert max(map(len, result.out.splitlines())) < 80


@pytest.mark.parametrize("name", GAMES)
def test_a_game_with_no_moves_can_be_reviewed(name, tmp_path):
    result = run("review", save(cubebag.new(name, 2, QUICK[name], seed=1), tmp_path / "new.json"))
    assert result.code == 0
    assert "Player 2" in result.out


def test_a_seat_that_changed_hands_is_credited_to_both(tmp_path):
    game = cubebag.new("golf", [{"name": "Bot", "bot": "casual"}], {"holes": 1}, seed=1)
    play_out(game)
    former = [{"seat": 0, "until": 1, "name": "Ann"}]
    (file := tmp_path / "game.json").write_text(
        json.dumps(game.record() | {"former_players": former})
    )
    for command in ("replay", "play"):
        assert "Ann + Bot has finished." in run(command, file).text
    assert "1 Ann + Bot" in run("review", file).text
