"""Cases, strategies and playouts that many tests share."""

import json
import random
from pathlib import Path

from hypothesis import assume
from hypothesis import strategies as st

import cubebag
from cubebag.catalogue import GAMES
from cubebag.core.cubes import COLOURS
from cubebag.core.house_rules.inventions import SAY
from cubebag.core.house_rules.shapes import Inventions, Number, NumberList, PerSeat, Switch
from cubebag.core.house_rules.vocabulary import fits
from cubebag.core.turns import turns as each_turn

ROOT = Path(__file__).parent.parent
CASES = ROOT / "tests" / "cases"


def case(name):
    """A file of tests/cases, such as case("standard/box-two")."""
    return json.loads((CASES / f"{name}.json").read_text("utf-8"))


def turns(record):
    """Each move of a record, between the views before and after it."""
    return list(each_turn(*cubebag.load(record).from_the_first_move()))


def play_out(game, seed=0, moves=None):
    """Play random moves, to the end or for so many."""
    chance = random.Random(seed)
    while not game.over and moves != 0:
        game.play(chance.choice(game.legal_moves()))
        moves = moves and moves - 1
    return game


def random_cubes(seed, count):
    """A valid set in which digits and cubes repeat."""
    chance = random.Random(seed)
    cubes = [str(digit) * 6 for digit in range(10)]
    while len(cubes) < count:
        fresh = "".join(chance.choices("01123456789", k=6))
        cubes.append(chance.choice(cubes) if chance.random() < 0.2 else fresh)
    return cubes


@st.composite
def invented_lines(draw, name):
    """A line with any of the parts: memory, a power, a target, a limit, or the players' words."""
    words = GAMES[name].rules.words()
    effect = draw(st.sampled_from(words.effects))
    on = draw(st.sampled_from([None, *words.targets])) if effect.aimed else None
    on = None if on and on.several and effect.on_one else on
    says, as_power, _ = effect.aimed if on else effect.wording
    may = bool(as_power) and (not says or bool(on and not on.finds) or draw(st.booleans()))
    clauses = []
    for word in draw(st.lists(st.sampled_from(words.conditions), min_size=1 - may, max_size=3)):
        value = draw(st.sampled_from(word.takes[:12])) if word.takes else ""
        if isinstance(value, int):
            value = f"{value}-{draw(st.integers(value, word.takes[-1]))}"
        ago = draw(st.sampled_from([0, 0, 0, 1, 2] if fits(word, effect, may) else [1, 2]))
        clauses.append(f"{draw(st.sampled_from(['', 'not']))} {'last ' * ago}{word.name} {value}")
    limits = [""] if effect.name == "banned" else ["", "", "once", "3 times", "99 times"]
    parts = [
        f"if {' and '.join(clauses)} then" * bool(clauses),
        "may" * may,
        effect.name,
        '"<b>Moo</b> {} on  once"' * (effect is SAY),
        f"on {on.name}" if on else "",
        draw(st.sampled_from(limits)),
    ]
    return " ".join(parts)


@st.composite
def house_rules(draw, name, seats):
    """Any mix of a game's declared rules, though a round of Golf stays short."""
    declared = GAMES[name].rules
    rules = {}
    for rule_name, rule in declared.declared().items():
        if not draw(st.booleans()):
            continue
        if isinstance(rule, Switch):
            rules[rule_name] = True
        elif isinstance(rule, Number):
            rules[rule_name] = draw(st.sampled_from(rule.values[:21]))
        elif isinstance(rule, NumberList):
            number = st.integers(rule.low, rule.ceiling(declared().to_json() | rules))
            size = (seats, seats) if isinstance(rule, PerSeat) else (0, 4)
            rules[rule_name] = draw(st.lists(number, min_size=size[0], max_size=size[1]))
        elif isinstance(rule, Inventions):
            rules[rule_name] = draw(st.lists(invented_lines(name), min_size=1, max_size=12))
        else:
            rules[rule_name] = ["Hum <b>loudly</b>"]
    return rules


@st.composite
def games(draw, name, invented=False, seats=None):
    """A new game with any players, house rules and cubes; with `invented`, surely some of those."""
    seats = seats or draw(st.sampled_from(GAMES[name].seats))
    colours = draw(st.permutations(COLOURS))
    players = [{"name": f"P{seat}", "colour": colours[seat]} for seat in range(seats)]
    seed = draw(st.integers(0, 10**6))
    cubes = draw(st.none() | st.integers(50, 300).map(lambda count: random_cubes(seed, count)))
    rules = draw(house_rules(name, seats))
    if invented:
        rules["invented"] = draw(st.lists(invented_lines(name), min_size=1, max_size=12))
        rules |= {"holes": 3, "long_holes": [2]} if rules.get("holes", 0) > 3 else {}
    try:
        return cubebag.new(name, players, rules, seed, cubes)
    except ValueError:
        assume(False)


def with_hidden_cubes_changed(game, seed=0):
    """A Box game with the same history and showing faces, but the buried cubes shuffled."""
    record, view = game.record(), game.view()
    size = view.rules.size
    buried = [
        (level - 1) * size * size + column
        for column, height in enumerate(view.heights)
        for level in range(1, height + 1)
        if f"{'abcdef'[column % size]}{column // size + 1}/{level}" not in view.showing
    ]
    cubes = [record["stack"][place] for place in buried]
    random.Random(seed).shuffle(cubes)
    for place, cube in zip(buried, cubes, strict=True):
        record["stack"][place] = cube
    return cubebag.load(record)


def finished(game, rival, winner, rules=None):
    """A record in which Ann and a bot both play at random, and that seat wins."""
    players = [{"name": "Ann"}, {"name": "Rival", "bot": rival}]
    for seed in range(200):
        played = play_out(cubebag.new(game, players, rules, seed), seed)
        if played.winners == [winner]:
            return played.record()
    raise AssertionError("No seed gives that result")
