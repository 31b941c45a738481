import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import cubebag
from cubebag.box import drawing as box
from cubebag.box.rules.grid import SIDES
from cubebag.catalogue import GAMES
from cubebag.game_types.drawing import plain_picture
from cubebag.game_types.text_art import WIDTH, Span, plain, width
from cubebag.golf import drawing as golf
from cubebag.terminal.graph import graph
from tests.support import case, games, play_out

ROWS = 20  # 24, less a heading, two lines of house rules and the question
LARGEST = {
    "box": {"endless": True},
    "golf": {"holes": 72, "hand": 12, "pick_up": 4, "long_holes": list(range(1, 73))},
}


def read_side(view, angle):
    """What a person can read off the picture: the faces by level and file, nearest first."""
    lines = [plain(line) for line in box.picture(view, angle)]
    size, left = view.rules.size, lines[0].index("From the") - 3
    files = lines[size + 1][left:].split()
    faces = {}
    for line in lines[1 : size + 1]:
        for place, file in enumerate(files):
            if face := line[left + 3 + 4 * place :][:2].strip():
                faces[int(line[left]), file] = [face]
    for column, level, face in re.findall(r"(\w\d)/(\d) (\S\S)", "\n".join(lines[size + 2 :])):
        faces[int(level), column[angle % 2]].append(face)
    return faces


@pytest.mark.parametrize("moves", [0, 40, 90, 150, 210])
@pytest.mark.parametrize("angle", range(4))
def test_every_showing_face_can_be_read(moves, angle):
    view = play_out(cubebag.new("box", 2, {"endless": True}, seed=1), moves=moves).view()
    sides, tops = {}, {}
    for place, faces in sorted(view.showing.items(), reverse=SIDES[angle] in ("east", "north")):
        written = {side: face.replace("blank", "--") for side, face in faces.items()}
        if SIDES[angle] in faces:
            sides.setdefault((int(place[3]), place[angle % 2]), []).append(written[SIDES[angle]])
        if "top" in faces:
            tops[frozenset(place[:2])] = written["top"]
    read = read_side(view, angle)
    assert {key: faces[0] for key, faces in read.items()} == {k: f[0] for k, f in sides.items()}
    assert {key: sorted(f) for key, f in read.items()} == {k: sorted(f) for k, f in sides.items()}

    lines = [plain(line) for line in box.picture(view, angle)]
    files = lines[7].split()[:6]
    above = {
        frozenset(line[0] + file): line[3 + 4 * place :][:2]
        for line in lines[1:7]
        for place, file in enumerate(files)
    }
    assert {column: face for column, face in above.items() if face != " ·"} == tops


def test_faces_across_a_gap_are_listed():
    game = cubebag.new("box", 2, {"size": 3}, seed=1)
    for column in ("a1", "a2", "c1", "c2", "b2"):
        game.play(column)
    face = game.view().showing["b3/3"]["south"].replace("blank", "--")
    assert f"Further back:  b3/3 {face}" in plain_picture(
        GAMES["box"].title, GAMES["box"].drawing, game.view()
    )


def test_turning_is_not_mirrored():
    view = cubebag.new("box", seed=1).view()
    feet = ["".join(plain(box.picture(view, angle)[7]).split()[:6]) for angle in range(4)]
    assert feet == ["abcdef", "123456", "fedcba", "654321"]
    turns = [box.look(view, typed, 0).angle for typed in ("t", "turn back", "n", "turn west")]
    assert turns == [1, 3, 2, 3]


@pytest.mark.parametrize("letter", ["W", "世"])
@pytest.mark.parametrize("name", GAMES)
def test_the_largest_games_fit_80_by_24(name, letter):
    game_type = GAMES[name]
    game = cubebag.new(name, [{"name": letter * 30}] * game_type.seats[-1], LARGEST[name], seed=1)
    while not game.over:
        view = play_out(game, seed=len(game.movers), moves=7).view()
        picture = game_type.drawing.picture(view, view.ply % 4)
        assert sum(map(bool, picture)) <= ROWS
        assert max(map(width, picture)) <= WIDTH


@pytest.mark.parametrize("name", GAMES)
@given(data=st.data())
def test_any_position_is_drawn_and_its_moves_are_read(name, data):
    game = play_out(data.draw(games(name)), moves=data.draw(st.integers(0, 60)))
    view, drawing = game.view(), GAMES[name].drawing
    assert len(GAMES[name].story.told(view, 1)) >= game.plays
    assert max(map(width, drawing.picture(view, 0))) <= WIDTH
    for move in view.plays:
        assert drawing.read_move(view, move) == move
        assert drawing.read_move(view, drawing.short_move(view, move)) == move
    for move in (*view.plays[:2], *view.powers):
        assert "!" in "".join(map(plain, drawing.picture(view, 0, move)))


def golf_view(*hand):
    record = case("standard/golf-two") | {"rules": {"hand": 3}, "first": 0}
    record["players"] = [{"name": "Ann", "colour": "red"}, {"name": "Bo", "colour": "blue"}]
    chance = ["deal 792615 198072 587902", "marker 417589", "hole 349265 9"]
    return cubebag.load(record | {"moves": ["deal " + " ".join(hand), *chance]}).view()


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("9", "place 904127"),
        ("a", "place 904127"),
        ("p 9", "place 904127"),
        ("rb", "roll 013657"),
        ("roll 014", "roll 014325"),
        ("rolls", None),
    ],
)
def test_golfs_short_moves(typed, move):
    assert golf.read_move(golf_view("013657", "014325", "904127"), typed) == move


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("0", "'place b' or 'place c'"), ("5", "no red 5"), ("d", "last is c"), ("roll", "which")],
)
def test_golf_never_guesses_a_cube(typed, cause):
    with pytest.raises(cubebag.IllegalMove, match=cause):
        golf.read_move(golf_view("013657", "014325", "904127"), typed)


def test_the_bags_refill_is_announced():
    view = cubebag.load(case("standard/golf-bag-runs-out")).view()
    assert any("cubes went back in" in line.says[0] for line in GAMES["golf"].story.told(view, 1))


def test_the_graph_puts_each_value_at_its_height():
    lines = [
        plain(line) for line in graph([(0, 8), (4, 4), (8, 0)], [Span("x"), Span("y")], {1: "A"})
    ]
    top, middle, bottom, axis = lines[0], lines[4], lines[8], lines[9]
    assert re.fullmatch(r" +8\.0 ┤y+ +x+", top)
    assert re.fullmatch(r" +0\.0 ┤x+ +y+", bottom)
    assert middle[axis.index("A")] == "*"
