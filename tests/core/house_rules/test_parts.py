"""Memory, limits, powers, targets and `say`, one line of their rules to a test."""

import pytest

import cubebag
from cubebag import rl
from cubebag.catalogue import GAMES
from cubebag.service.tables.log import lines
from tests.box import positions as box
from tests.core.house_rules.test_invented_words import THREE, hole, stack


def log(view):
    return [f"{line['name']} {line['says']}" for line in lines(view, 1, view.labels, ())]


# Reading a line.


@pytest.mark.parametrize(
    ("name", "typed", "kept"),
    [
        ("box", " MAY  Swap", "may swap"),
        ("box", "may swap on leader ONCE", "may swap on leader once"),
        (
            "box",
            "if not last last odd then gain 02 times",
            "if not last last odd then gain 2 times",
        ),
        (
            "golf",
            'IF odd then SAY " Moo, if 1 - 2  then" once',
            'if odd then say " Moo, if 1 - 2  then" once',
        ),
    ],
)
def test_a_record_holds_the_plain_form_and_the_players_words_exactly(name, typed, kept):
    assert cubebag.new(name, rules={"invented": [typed]}).record()["rules"]["invented"] == [kept]


@pytest.mark.parametrize(
    ("name", "line", "says"),
    [
        ("box", "mya swap", "'mya'. Did you mean may?"),
        ("box", "if wild then mey swap", "'mey'. Did you mean may?"),
        ("box", "if lats odd then gain", "'lats'. Did you mean last?"),
        ("box", "if last last last odd then gain", "Did you mean last last?"),
        ("box", "if last not odd then gain", "'not' comes first"),
        ("box", "if wild then gain onse", "'onse'. Did you mean once?"),
        ("box", "if wild then gain twice", "Did you mean 2 times?"),
        ("box", "if wild then gain 1 times", "The nearest is once."),
        ("box", "if wild then gain 100 times", "The nearest is 99 times."),
        ("box", "if wild then gain 3 tims", "Did you mean times?"),
        ("box", "if wild then gain once on next", "'on' cannot follow"),
        ("box", "if wild then banned once", "banned takes no limit"),
        ("box", "if wild then gain on leeder", "'leeder'. Did you mean leader?"),
        ("box", "if wild then again on next", "again takes no 'on'"),
        ("box", "if wild then swap on rivals", "swap cannot be on rivals"),
        ("box", "if wild then steal on anyone", "Did you mean may steal on anyone?"),
        ("box", "if wild then pass", "Did you mean may pass?"),
        ("box", "may miss", "Did you mean may miss on next?"),
        ("box", "may banned", "banned cannot follow may"),
        ("box", 'may say "Moo"', "say cannot follow may"),
        ("box", "if beside then may gain", "cannot use beside"),
        ("box", "if score 61 then gain", "The nearest is 60."),
        ("box", "if wild then say Moo", "between straight quotes"),
        ("box", 'if wild then say "Moo', "between straight quotes"),
        ("box", 'if wild then say "A "big" moo"', "cannot hold"),
        ("box", 'if wild then say ""', "cannot be empty"),
        ("box", 'if wild then say "\x1b[2J"', "control characters"),
        ("box", f'if wild then say "{"o" * 61}"', "at most 60"),
        ("golf", "may penalty", "penalty cannot follow may"),
        ("golf", "may back", "back cannot follow may"),
        ("golf", "if odd then mulligan", "Did you mean may mulligan?"),
        ("golf", "if same then may free", "Did you mean last same?"),
        ("golf", "if total 9 then multiply", "multiply cannot use total"),
        ("golf", "if leaves 9 then subtract", "subtract cannot use leaves"),
        ("golf", "if odd then penalty on next", "takes no 'on'"),
    ],
)
def test_a_bad_line_is_refused_naming_the_word_and_the_nearest_right_one(name, line, says):
    with pytest.raises(ValueError) as refused:
        cubebag.new(name, rules={"invented": [line]})
    assert says in str(refused.value)


@pytest.mark.parametrize(
    ("name", "line", "sentence"),
    [
        ("golf", "may mulligan 3 times", "I may take my last shot back, 3 times a game"),
        (
            "golf",
            "if not last odd then free once",
            "If my digit was not odd last time, the shot is free, but only once a game",
        ),
        (
            "box",
            "if last last wild then may miss on anyone",
            "If I took a wildcube the time before last, "
            "I may make a rival of my choice miss a go, once a game",
        ),
        (
            "box",
            "if kept then lose on rivals",
            "If I keep the cube, every rival goes back a number",
        ),
        ("box", 'if wild then say "{0} <b>"', "If I take a wildcube, the game says “{0} <b>”"),
    ],
)
def test_a_rule_reads_as_english(name, line, sentence):
    assert GAMES[name].rules.words().read(line).sentence == sentence


# Both games.


def test_memory_is_of_your_own_moves_and_is_empty_at_first():
    assert stack("if last even then gain", moves=["a1", "f1"]).scores == (0, 0)
    assert stack("if last even then gain", moves=["a1", "f1", "a6"]).scores == (1, 0)
    assert stack("if not last even then gain").scores == (1, 0)


def test_a_limit_is_spent_even_if_the_rule_changes_nothing():
    view = stack("if even then lose once")
    assert (view.uses_left(0), view.uses_left(1)) == ([0], [1])


def test_a_power_is_a_move_and_no_other_can_follow_it_until_a_cube_is_played():
    view = stack("may gain 2 times", "may reverse", moves=["use 1"])
    assert (view.ply, view.turn, view.scores, view.powers) == (1, 0, (1, 0), ())
    assert stack("may gain 2 times", moves=["use 1", "a1", "f1"]).powers == ("use 1",)


@pytest.mark.parametrize(
    ("moves", "why"),
    [
        (["use 4"], "names no power. Say 'use 1', 'use 2' or 'use 3'."),
        (["use 2"], "say 'use 2 orange', not 'use 2'"),
        (["use 2 red"], "say 'use 2 orange'"),
        (["use 3"], "not the moment"),
        (["use 1", "use 2 orange"], "a cube must be played"),
        (["use 1", "a1", "f1", "use 1"], "No use is left"),
    ],
)
def test_a_power_that_cannot_be_used_says_why(moves, why):
    with pytest.raises(cubebag.BadRecord) as refused:
        stack("may gain", "may miss on anyone", "if score 9 then may skip", moves=moves)
    assert why in str(refused.value)


def test_the_log_tells_of_a_power_its_rival_and_the_players_words():
    rules = ["may swap on anyone", 'if even then say "Moo"']
    view = stack(*rules, moves=["use 1 green", "a1"], players=THREE, head_start=[0, 1, 2])
    used, swapped, took, heard = log(view)
    assert used.startswith("Ann used the power “I may swap scores with a rival of my choice")
    assert (swapped, took[:16], heard) == (
        "Ann swapped scores with Cy",
        "Ann discarded a1",
        "Ann heard “Moo”",
    )


def test_a_gimme_is_told_before_the_hole_that_follows_it():
    moves = ["use 1", "use 1", "hole 013657 3"]
    assert log(hole("may gimme", moves=moves, holes=2))[-2:] == [
        "Bo got a gimme",
        "None Hole 2 is 13 long",
    ]


def test_a_power_is_no_take_in_a_game_alone():
    game = box.position(None, {"invented": ["may gain"]}, box.PLAYERS[:1], ["use 1", "a1"])
    assert (game.ply, game.plays) == (2, 1)


# Box.


def test_a_game_that_a_rival_wins_by_your_rule_ends_at_once():
    view = stack("if even then gain on rivals", players=THREE, run=3, head_start=[0, 2, 2])
    assert (view.scores, view.winners) == ((0, 3, 2), (1,))


def test_alone_an_effect_on_rivals_does_nothing_and_anyone_offers_no_move():
    view = stack(
        "if even then lose on next", "may miss on anyone", players=box.PLAYERS[:1], head_start=[2]
    )
    assert (view.scores, view.powers) == ((2,), ())


def test_an_extra_go_lasts_through_a_power_but_not_a_pass():
    rules = ["if not extra then again", "may reverse", "may pass"]
    assert stack(*rules, moves=["a1", "use 2"]).extra
    view = stack(*rules, moves=["a1", "use 3"])
    assert (view.turn, view.extra) == (1, False)


# Golf.


def test_a_ball_stops_29_from_the_flag_and_can_lie_behind_the_tee():
    moves = ["place 913245", "place 713245"]
    assert hole("if shot 2 then multiply", moves=moves).total == 16 + 29
    assert hole("if odd then subtract", moves=moves).total == 16 - 29


def test_a_mulligan_undoes_the_ball_and_the_score_but_not_the_shot():
    view = hole("if odd then penalty", "may mulligan", moves=["place 913245", "use 2"])
    assert (view.distance, view.so_far, view.shots, len(view.hands[0])) == (16, 0, 1, 2)
    assert hole("may mulligan", moves=[]).powers == ()


def test_previews_and_bans_allow_for_a_waiting_power():
    moves = ["place 413245", "use 1"]
    view = hole("may multiply", "if overshoots and placed then banned", moves=moves)
    assert "place 713245" not in view.legal
    assert view.to_json()["previews"]["roll 713245"][4]["ball"] == 0


@pytest.mark.parametrize(
    ("line", "working"),
    [
        ("if shot 2 then multiply", "4 × 9 = 36"),
        ("if shot 2 then subtract", "12 + 9 = 21"),
        ("if shot 2 then double", "(2 × 9) − 12 = 6"),
    ],
)
def test_the_sum_is_the_one_that_the_rules_make(line, working):
    view = hole(line, moves=["place 413245", "place 913245"])
    assert GAMES["golf"].sums.last_sum(view).working == working


# Environments.


@pytest.mark.parametrize(
    ("name", "line", "numbers", "actions"),
    [
        ("box", 'if odd then say "Moo"', 0, 0),
        ("box", "if odd then gain once", 3, 0),
        ("box", "if last last odd then gain", 6, 0),
        ("box", "if beside and extra then gain", 2, 0),
        ("box", "may swap on anyone", 6, 2),
        ("golf", "if same and total 9 then free", 2, 0),
        ("golf", "may mulligan", 8, 1),
    ],
)
def test_an_environment_grows_only_with_the_parts_in_force(name, line, numbers, actions):
    rules = {"size": 3} if name == "box" else {"holes": 1}
    before, env = (
        rl.env(name, 3, rules | {"invented": [one]})
        for one in ("if behind and odd then " + {"box": "gain", "golf": "free"}[name], line)
    )
    sizes = [one.observation_space("player_0")["observation"].shape[0] for one in (before, env)]
    assert sizes[1] - sizes[0] == numbers
    assert env.action_space("player_0").n - before.action_space("player_0").n == actions
    env.reset(seed=1)
    for agent in env.agent_iter():
        seen, _, over, *_ = env.last()
        assert env.observation_space(agent).contains(seen)
        env.step(None if over else int(seen["action_mask"].nonzero()[0][-1]))
    assert any(move.startswith("use") for move in env.record()["moves"]) == bool(actions)


def test_a_shared_deal_is_the_same_whether_or_not_a_power_is_used():
    game_type = GAMES["golf"]
    setup = game_type.setup(1, {"invented": ["may free"]})
    plain, powered = game_type.dealt(setup, "key"), game_type.dealt(setup, "key")
    powered.play("use 1")
    for game in (plain, powered):
        for _ in range(12):
            game.play(game.view().plays[1])
    assert [entry for entry in powered.entries if entry != "use 1"] == plain.entries
