"""What a hint, a preview or a review says of a shot is held against the engine itself."""

import random
import re
from statistics import fmean
from types import SimpleNamespace

import pytest

import cubebag
from cubebag.core.cubes import COLOURS
from cubebag.golf.shelf import SHELF, SURPRISES
from cubebag.golf.view import Deal, Hole, Shot
from tests.golf.positions import COACH


def ends(state, move):
    """The positions that a move can lead to, each with its shot: one for each face of a roll."""
    verb, cube = move.split()
    found = []
    for face in cube if verb == "roll" else [None]:
        (after := state.copy()).apply(move)
        if face:
            after.apply(face)
        found.append((after, next(one for one in reversed(after.log) if isinstance(one, Shot))))
    return found


def digit(state, cube):
    return int(cube[COLOURS.index(state.setup.players[state.turn].colour)])


def finishes(state, shot, more, route=None):
    """Whether so many more placed cubes can hole out; with a `route`, those very digits."""
    if shot.score is not None or not more or state.turn != shot.seat:
        return shot.after == 0
    placings = {digit(state, move[6:]): move for move in state.legal_moves() if "place" in move}
    return any(
        finishes(*ends(state, move)[0], more - 1, route and route[1:])
        for value, move in placings.items()
        if not route or value == route[0]
    )


def faces_done(state, move, shots):
    """On how many of six faces the hole is then sure to be done in so many shots, with this one."""
    done = [finishes(*end, shots - 1) for end in ends(state, move)]
    return sum(done) * 6 // len(done)


def check_count(state, said, true):
    """Under invented rules a hint counts only the finishes that cost nothing extra."""
    assert said <= true if state.setup.rules.invented else said == true


def check_placing(state, move, words):
    [(after, shot)] = ends(state, move)
    said = re.fullmatch(r"Place your (\d): it ([^(,]+?)(?: \((.*)\))?(?:, (.*))?", words)
    value, stop, ruled, then = said.groups()
    assert int(value) == shot.value
    true = {
        "holes out": shot.after == 0,
        "misses": shot.after and shot.score is not None,
        "goes nowhere": shot.after == shot.before,
        f"goes {shot.after} past": shot.value,
        f"leaves {shot.after}": shot.after,
    }
    assert true[stop]
    assert ("counts as in" in (ruled or "")) <= (shot.after == 0)
    assert ("back to the tee" in (ruled or "")) <= (shot.after == state.view().lengths[-1])
    if route := re.search(r"your ([\d, and]+) (?:holes out next|finish for sure)", then or ""):
        digits = [int(one) for one in re.findall(r"\d", route[1])]
        assert finishes(after, shot, len(digits), digits)
    if roll := re.search(r"a roll is (\d) in 6", then or ""):
        rolls = [one for one in after.legal_moves() if "roll" in one]
        assert int(roll[1]) == max(faces_done(after, one, 1) for one in rolls)
    if then == "and you draw a new hand":
        assert after.due == "deal"
    if then == "with no sure way to finish":
        assert not finishes(after, shot, len(after.hands[shot.seat]))


def check_rolling(state, move, words):
    shots = [shot for _, shot in ends(state, move)]
    holing = sum(shot.after == 0 for shot in shots)
    said = re.search(r"(\d) in 6 holes? out", words)
    assert holing == (6 if "every face holes out" in words else int(said[1]) if said else 0)
    assert ("pick up" in words) <= all(shot.score is not None for shot in shots)
    if said := re.search(r"leaves ([\d.]+) on average", words):
        assert said[1] == f"{fmean(shot.after for shot in shots):.1f}"
    if said := re.search(r"placing it (?:leaves (\d+)|holes out)", words):
        assert int(said[1] or 0) == ends(state, move.replace("roll", "place"))[0][1].after
    if said := re.search(r"(?:(\d) (?:more|in 6)|face) leaves? a sure finish (?:in (\d))?", words):
        faces = holing + int(said[1]) if said[1] else 6
        check_count(state, faces, faces_done(state, move, 1 + int(said[2] or 1)))


def check_comparison(state, better, worse, words):
    if said := re.search(
        r"(?:a (\d)-shot finish|holes out) on (\d) of 6 faces(?:, not (\d))?", words
    ):
        shots = int(said[1] or 1)
        check_count(state, int(said[2]), faces_done(state, better, shots))
        check_count(state, int(said[3] or 0), faces_done(state, worse, shots))
    if said := re.search(r"it (?:finishes in (\d) shots|holes out) for sure", words):
        assert faces_done(state, better, int(said[1] or 1)) == 6
    for place, rule in enumerate(state.setup.rules.inventions):
        met = [
            (after, shot)
            for after, shot in ends(state, better)
            if any(
                (one.ply, one.rule, one.what) == (shot.ply, place, "applied")
                for one in after.rulings
            )
        ]
        if f"it uses {rule.named}" in words:
            assert met
            assert rule.effect.name != "gimme" or any(shot.after == 0 for _, shot in met)
        if f"it avoids {rule.named}" in words and rule.effect.name == "penalty":
            assert not met


def check_power(state, move, words):
    (after := state.copy()).apply(move)
    if said := re.search(r"you finish the hole in (\d+)", words):
        assert after.card.rows[state.turn][-1] == int(said[1])
    if said := re.search(r"you need (\d+)(?:, with (\d+) less)?", words):
        assert (after.distance, state.so_far - after.so_far) == (int(said[1]), int(said[2] or 0))
    if route := re.search(r"and your ([\d, and]+) (?:holes out|finish)", words):
        digits = [int(one) for one in re.findall(r"\d", route[1])]
        under_way = SimpleNamespace(score=None, seat=state.turn, after=after.distance)
        assert finishes(after, under_way, len(digits), digits)


def check_hint(state):
    view = state.view()
    hint, previews = COACH.hint(view), view.to_json()["previews"]
    for move, value, why in hint:
        own, _, rank = why.partition(". ")
        if move in view.powers:
            check_power(state, move, own)
            continue
        (check_rolling if "roll" in move else check_placing)(state, move, own)
        if rank.startswith("Better is to use"):
            assert hint[0].move in view.powers and value > hint[0].value
        elif rank.startswith("Better is"):
            best = next(one for one in hint if one.move in view.plays)
            assert value > best.value
            check_comparison(state, best.move, move, rank)
        elif rank.startswith("It beats") and not view.rules.invented:
            check_comparison(state, move, hint[1].move, rank)
        for preview, (_, shot) in zip(previews.get(move, ()), ends(state, move), strict=False):
            assert preview["ball"] == shot.after
            assert ("counts as in" in preview["says"]) <= (shot.after == 0)


def check_verdict(state, move, after):
    verdict = COACH.judge(state.view(), move, after)
    if move.startswith("use"):
        assert verdict.text.startswith("Hole") and bool(verdict.loss) == ("better" in verdict.text)
        return
    shot, *drawn = (event for event in after.log if event.ply == after.ply)
    chance = {
        "the roll": shot.rolled,
        "the new hand": Deal in map(type, drawn),
        "the next hole's length": Hole in map(type, drawn),
    }
    if said := re.search(r"\. ([^.]*) (saved|cost) ([\d.]+) shots\.$", verdict.text):
        assert all(chance[cause] for cause in re.split(", | and ", said[1].lower()))
        assert float(said[3]) == pytest.approx(abs(verdict.luck), abs=0.051)
    assert any(chance.values()) or verdict.luck == 0
    if verdict.loss and not verdict.best.startswith("use"):
        check_comparison(state, verdict.best, move, verdict.text.partition("better")[2])
    if len(after.players) > 1 and after.winners == (shot.seat,) and not shot.after:
        assert verdict.tag in (None, "lucky")


def check_game(seed, lines):
    rng = random.Random(seed)
    rules = {"holes": 2, "hand": rng.choice([3, 4, 5]), "pick_up": rng.choice([0, 4, 6])}
    game = cubebag.new("golf", rng.choice([1, 2, 2]), rules | {"invented": lines}, seed)
    while not game.over and game.ply < 30:
        state = game.state()
        check_hint(state)
        move = rng.choice([COACH.hint(game.view())[0].move, rng.choice(game.legal_moves())])
        game.play(move)
        check_verdict(state, move, game.view())


@pytest.mark.parametrize(("seed", "line"), list(enumerate([None, None, *SHELF.values()])))
def test_what_hints_and_reviews_say_is_so(seed, line):
    check_game(seed, [line] if line else [])


@pytest.mark.long
@pytest.mark.parametrize("seed", range(100, 130))
def test_it_is_so_under_several_rules_at_once(seed):
    rng = random.Random(seed)
    check_game(seed, rng.sample(rng.choice([[*SHELF.values()], [*SURPRISES]]), seed % 4))
