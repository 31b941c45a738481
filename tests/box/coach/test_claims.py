"""Every sentence of a hint or a review is parsed, and held against the true stack."""

import random
import re
from collections import Counter
from functools import lru_cache

import pytest

import cubebag
from cubebag.box.shelf import SHELF, SURPRISES
from cubebag.core.cubes import STANDARD, faces_of
from tests.box.positions import COACH, choice
from tests.support import random_cubes

NAMES = ["Ann", "Bo", "Cy", "Di"]
PARTS = {
    "FACE": r"(?P<face>[a-z]+ \d)",
    "WHOSE": r"(?P<who>your|[A-Z]\w+)(?:'s)?",
    "WHO": r"(?P<who>you|[A-Z]\w+)",
    "AT": r"(?P<at>[a-f]\d)",
    "ODDS": r"(?P<odds>\d+ in \d+)",
    "RULE": r"(?P<rule>the [\w -]+ (?:rule|power)|the (?:rule|power) “.*”)",
    "CLAUSE": r"(?P<clause>.*)",
}
CLAIMS = {}


def claim(*patterns):
    """Name the method that checks what these words say. A capital word is one of `PARTS`."""

    def register(check):
        for pattern in patterns:
            whole = re.sub("|".join(PARTS), lambda part: PARTS[part[0]], pattern)
            CLAIMS[re.compile(whole)] = check
        return check

    return register


@lru_cache(maxsize=64)
def faces_on(cubes):
    return Counter(face for cube in cubes for face in faces_of(cube))


class Played:
    """One move, made on the true stack. `other` is the move that it is being compared with."""

    def __init__(self, state, move, values, other=None):
        self.start, self.move, self.values, self.other = state, move, values, other
        self.before, self.end = state.view(), state.copy()
        self.end.apply(move)
        self.after = self.end.view()
        self.seat, self.take = self.before.turn, self.after.log[-1]
        self.shown = self.before.top_faces(move)

    def instead(self, move):
        return Played(self.start, move, self.values, self)

    def check(self, text):
        for sentence in re.split(r"(?<=\.) ", text):
            self.check_claim(sentence.removesuffix("."))

    def check_claim(self, words):
        found = [(match, check) for one, check in CLAIMS.items() if (match := one.fullmatch(words))]
        assert found, f"Nothing checks this: {words}"
        match, check = found[0]
        parts = match.groupdict()
        if "face" in parts:
            parts["face"] = parts["face"][0] + parts["face"][-1]
        if "who" in parts:
            parts["who"] = NAMES.index(parts["who"]) if parts["who"] in NAMES else self.seat
        assert check(self, **parts), f"{words!r} is false of {self.move}"

    # What is so.

    @property
    def gained(self):
        return self.after.scores[self.seat] - self.before.scores[self.seat]

    @property
    def foreseeable(self):
        """Whether no hidden face could decide what the invented rules do."""
        found = self.take.kept and not self.counts(self.shown, self.take.need)
        if found and any(rule.bans for rule in self.before.rules.inventions):
            return False  # a new need may change what is banned
        return all(seen["sure"] for seen in self.before.foreseen(self.move))

    def counts(self, faces, face):
        return face in faces or (self.before.rules.wilds and "blank" in faces)

    def left(self, view, face):
        return faces_on(view.cubes)[face] - faces_on(view.taken)[face]

    def hidden(self, face):
        showing = sum(face in faces.values() for faces in self.before.showing.values())
        return self.left(self.before, face) - showing

    def in_reach(self, state, seat, face, seen_in):
        """The columns where a seat could take a cube that shows the face in the view `seen_in`."""
        view, found = state.view(), []
        standings, trial = view.scoreboard(), state.copy()
        standings.mover = trial.turn = seat
        trial.set_scoreboard(standings)
        for column in state.stack.takeable():
            place = f"{column}/{state.stack.top_of(column)[1]}"
            known = seen_in.showing.get(place, {})
            # A ban may turn on a face that had yet to be bared, or on a later score.
            ban_is_known = known == view.showing[place] and view.needs[seat] == face
            banned = ban_is_known and column not in trial.legal_moves()
            if self.counts(known.values(), face) and not banned:
                found.append(column)
        return found

    def leaves(self, seat, face):
        return self.in_reach(self.end, seat, face, self.before)

    def surely_leaves(self, seat, face):
        """As `leaves`, less the cubes that a ban may cover by then."""
        if not any(rule.bans for rule in self.before.rules.inventions):
            return self.leaves(seat, face)
        now = self.in_reach(self.start, seat, face, self.before)
        stays = self.before.scores == self.after.scores and not self.lifts_bans(seat)
        same = [
            column
            for column in self.leaves(seat, face)
            if column in now and self.before.top_faces(column) == self.after.top_faces(column)
        ]
        return same if stays and self.before.needs[seat] == face else []

    def lifts_bans(self, seat):
        return not self.after.bans and len(self.end.stack.takeable()) < 4

    def still_hunts(self, seat, face):
        """A rival's face is still the one that they need, or the next."""
        rules, colour = self.after.rules, self.after.players[seat].colour
        coming = [rules.need(colour, self.after.scores[seat] + ahead) for ahead in (0, 1)]
        return seat == self.seat or face in coming or not self.foreseeable

    def applied(self, rule):
        rules = self.after.rules.inventions
        met = [one for one in self.after.rulings_from(self.after.ply) if one.what == "applied"]
        return any(rules[one.rule].named == rule for one in met)

    # What is said of the cube.

    @claim(
        r"(?:It shows|A wildcube counts as) your FACE: a sure keep",
        "is a sure FACE",
        r"\w+ kept FACE from \w+",
    )
    def sure(self, face):
        return self.take.kept and face == self.take.need and self.counts(self.shown, face)

    @claim(
        r".*: a sure keep, and (?:you win|your last)",
        "The invented rules then give you your last number",
        "That won the game",
        "That was the last number",
    )
    def wins(self):
        return self.after.winners == (self.seat,) and self.after.needs[self.seat] is None

    @claim("A gamble: ODDS that it hides your FACE", "is (?:only )?a ODDS chance")
    def gamble(self, odds, face=None):
        need, (times, tries) = self.take.need, map(int, odds.split(" in "))
        repeats = any(len(set(cube)) < 6 for cube in self.before.cubes)
        digits = 10 if repeats else 10 - len(self.shown)
        average = sum(self.hidden(need[0] + digit) for digit in "0123456789") / 10
        counted = min(0.9, self.hidden(need) / average / digits)
        near = (
            abs(times / tries - counted) < 0.101
            if counted > 0.3
            else abs(tries - 1 / counted) < 0.501
        )
        hides = all(shown[0] != need[0] for shown in self.shown)
        return face in (None, need) and hides and times < tries and near

    @claim(r"\w+ found FACE hidden on \w+, a ODDS chance")
    def found(self, face, odds):
        return self.take.kept and self.gamble(odds, face)

    @claim(r"\w+ tried \w+ for FACE, a ODDS chance, without luck")
    def failed(self, face, odds):
        rewarded = self.gained > 0 and self.foreseeable
        return not self.take.kept and not rewarded and self.gamble(odds, face)

    @claim("No chance.*", "cannot be kept", "A waiting move, which keeps nothing", r"\w+ took \w+")
    def not_kept(self):
        return not self.take.kept

    @claim("No FACE is left")
    def gone(self, face):
        return face == self.take.need and not self.left(self.before, face)

    # What is said of other cubes.

    @claim(r"(?P<clause>.*), (?P<verb>blocking|removing) WHOSE FACE")
    def taken_from(self, clause, verb, who, face):
        self.check_claim(clause)
        return self.wanted(who, face) and (verb == "removing" or not self.surely_leaves(who, face))

    def wanted(self, who, face):
        needed = self.before.needs[who] == face and self.still_hunts(who, face)
        return needed and self.counts(self.shown, face) and not self.before.stuck[who]

    @claim("It blocks WHOSE FACE")
    def blocks(self, who, face):
        return self.wanted(who, face) and not self.surely_leaves(who, face)

    @claim("It takes WHOSE FACE, but leaves another at AT")
    def takes_one(self, who, face, at):
        return self.wanted(who, face) and (at in self.leaves(who, face) or not self.foreseeable)

    @claim("It takes away WHOSE FACE, needed later")
    def takes_early(self, who, face):
        return self.counts(self.shown, face) and self.still_hunts(who, face)

    @claim("(?:blocks|takes away|does not free) WHOSE FACE")
    def leaves_none(self, who, face):
        return not self.surely_leaves(who, face) and self.still_hunts(who, face)

    @claim("leaves WHOSE FACE in reach", "frees WHOSE FACE")
    def leaves_some(self, who, face):
        return (self.leaves(who, face) or not self.foreseeable) and self.still_hunts(who, face)

    @claim("leaves (?P<how>more|fewer) of WHOSE FACEs in reach")
    def leaves_more(self, how, who, face):
        more, fewer = (self, self.other) if how == "more" else (self.other, self)
        so = len(more.leaves(who, face)) > len(fewer.surely_leaves(who, face))
        return so or not more.foreseeable

    @claim("It frees WHOSE FACE at AT")
    def frees(self, who, face, at):
        new = at == self.move or at not in self.start.stack.takeable()
        there = at in self.leaves(who, face) or not self.foreseeable
        return new and there and self.still_hunts(who, face)

    @claim("That freed WHOSE FACE at AT")
    def freed(self, who, face, at):
        can_take = at in self.in_reach(self.end, who, face, self.after)
        return not self.after.over and self.after.needs[who] == face and can_take

    @claim("By bad luck, WHOSE FACE came into view at AT")
    def turned_up(self, who, face, at):
        return self.freed(who, face, at) and at not in self.leaves(who, face)

    @claim("Then WHOSE FACE was in reach, at AT")
    def next_up(self, who, face, at):
        return self.freed(who, face, at)

    @claim("No FACE was then in sight to take")
    def none_next(self, face):
        return not self.in_reach(self.end, self.seat, face, self.after)

    @claim("(?:It )?puts WHOSE FACE out of reach for good")
    def takes_the_last(self, who, face):
        wilds = self.after.rules.wilds and self.after.taken.count("wild") < 6
        return not self.left(self.after, face) and not wilds

    @claim("(?:It )?leaves WHO short of FACEs")
    def takes_too_many(self, who, face):
        return "blank" in self.shown or self.after.rules.wilds or face in self.shown

    @claim(r"runs WHOSE FACEs down to (?P<left>\d)")
    def runs_down(self, who, face, left):
        return self.left(self.after, face) == int(left)

    @claim("spares WHOSE FACEs")
    def spares(self, who, face):
        return face not in faces_of(self.take.cube)

    @claim("leaves WHOSE FACE in play", "probably spares WHOSE FACEs")
    def may_spare(self, who, face):
        return face not in self.shown or self.left(self.after, face) or self.take.kept

    @claim(
        "is (?:less likely|likelier) to turn up WHOSE FACE",
        "leaves (?:more|fewer) good gambles for WHOSE FACE",
    )
    def may_turn_up(self, who, face):
        return self.hidden(face) and self.still_hunts(who, face)

    # What is said of the invented rules.

    @claim(r"(?:[\w -]+: )?If .*")
    def rewarded(self):
        rules = self.after.rules.inventions
        return any(rule.effect.reward and self.applied(rule.named) for rule in rules)

    @claim(r"\w+ [a-z ]+, by RULE", "(?:makes use of|gets more from|gets less from) RULE")
    def meets(self, rule):
        return self.applied(rule) or not self.foreseeable

    @claim("(?:avoids|makes no use of) RULE")
    def avoids(self, rule):
        return not self.applied(rule) or not self.other.applied(rule) or not self.foreseeable

    @claim("risks (?:less from |more from )?RULE")
    def risks(self, rule):
        rules = self.before.rules.inventions
        return rule in [rules[seen["rule"]].named for seen in self.before.foreseen(self.move)]

    @claim("does (?:better|worse) by the invented rules")
    def meets_several(self):
        return max(len(self.before.foreseen(one.move)) for one in (self, self.other)) > 1

    @claim("The sure keep at AT is banned, by RULE")
    def banned(self, at, rule):
        return at not in self.before.legal and self.counts(
            self.before.top_faces(at), self.take.need
        )

    # What is said of the other moves.

    @claim("Better (?:is|was) AT, which CLAUSE")
    def worse(self, at, clause):
        self.instead(at).check_claim(clause)
        return self.values[at] >= self.values[self.move]

    @claim("It beats (?:the sure keep at |the gamble at )?AT, which CLAUSE")
    def better(self, at, clause):
        self.instead(at).check_claim(clause)
        return self.values[at] <= self.values[self.move]

    @claim(r"wins about (?P<games>\d+) games in 100 (?:more|fewer)")
    def margin(self, games):
        return round(100 * abs(self.values[self.move] - self.values[self.other.move])) == int(games)

    @claim("gets you (?:further|less far), on average")
    def alone(self):
        return len(self.before.players) == 1

    @claim("(?:About as|As) good as AT")
    def as_good(self, at):
        return abs(self.values[at] - self.values[self.move]) < 0.02

    @claim("A sure FACE was at AT")
    def passed_over(self, face, at):
        return self.instead(at).sure(face)

    @claim("It is the only move")
    def only(self):
        return len(self.before.legal) == 1

    @claim("It is the only cube")
    def only_cube(self):
        return len(self.before.plays) == 1

    @claim("Better is to use the .* power first", "Using the .* power first was best")
    def power_first(self):
        return max(self.values[use] for use in self.before.powers) >= self.values[self.move]

    @claim(
        "Nobody can advance, so any move will do", "You cannot catch the leader, whatever you take"
    )
    def hopeless(self):
        return len(set(self.values.values())) == 1 and not self.before.should_block


def check_verdict(played):
    verdict = COACH.judge(played.before, played.move, played.after)
    played.check(verdict.text)
    if played.after.needs[played.seat] is None:
        assert (verdict.tag, verdict.best, verdict.loss) == (None, played.move, 0)
    if verdict.tag in ("gift", "missed cube"):
        assert verdict.loss > 0 and verdict.best != played.move
    if verdict.tag == "missed cube":
        assert played.in_reach(played.start, played.seat, played.take.need, played.before)
        rewarded = played.gained > 0 and played.foreseeable and not played.take.kept
        gains = [played.instead(move).gained for move in played.before.plays]
        assert not rewarded or max(gains) > played.gained
    if verdict.tag == "gift":
        assert "That freed" in verdict.text
    if verdict.tag == "good block":
        assert "blocking" in verdict.text


def check_power(state, advice):
    (after := state.copy()).apply(advice.move)
    said = {
        NAMES.index(who) if who in NAMES else state.turn: (int(old), int(new))
        for who, old, new in re.findall(r"(\w+) go(?:es)? from (\d+) to (\d+)", advice.why)
    }
    scores = enumerate(zip(state.scores, after.scores, strict=True))
    assert said == {seat: (old, new) for seat, (old, new) in scores if old != new}
    assert ("your last number" in advice.why) == (after.winners == [state.turn])


def check_preview(played):
    met = {one.rule for one in played.after.rulings_from(played.after.ply) if one.what == "applied"}
    foreseen = played.before.foreseen(played.move)
    assert {seen["rule"] for seen in foreseen if seen["sure"]} <= met
    assert met <= {seen["rule"] for seen in foreseen}


def check_game(seed, lines):
    rng = random.Random(seed)
    rules = {rule: rng.random() < 0.2 for rule in ("endless", "wilds", "streak", "countdown")}
    rules |= {"size": rng.choice([3, 4]), "run": rng.choice([3, 4, 5]), "invented": lines}
    every_face = [("0123456789" * 2)[start : start + 6] for start in range(10)]
    cubes = rng.choice([None, random_cubes(seed, 60), every_face + rng.sample(STANDARD, 48)])
    players = [{"name": name} for name in NAMES[: rng.choice([1, 2, 2, 2, 3, 4])]]
    game = cubebag.new("box", players, rules, seed, cubes)
    while not game.over:
        state, view = game.state(), game.view()
        hint = COACH.hint(view)
        values = {move: value for move, value, _ in hint}
        move = choice(rng.choice(["random", "casual"]), view, rng.randrange(1000))
        for advice in hint:
            if advice.move in view.powers:
                check_power(state, advice)
                continue
            played = Played(state, advice.move, values)
            played.check(advice.why)
            check_preview(played)
            if advice.move == move:
                check_verdict(played)
        game.play(move)


@pytest.mark.parametrize(("seed", "line"), list(enumerate([None, None, *SHELF.values()])))
def test_what_hints_and_reviews_say_is_so(seed, line):
    check_game(seed, [line] if line else [])


@pytest.mark.long
@pytest.mark.parametrize("seed", [*range(100, 160), 3024, 3284])
def test_it_is_so_under_several_rules_at_once(seed):
    rng = random.Random(seed)
    check_game(seed, rng.sample(rng.choice([[*SHELF.values()], [*SURPRISES]]), seed % 4))


@pytest.mark.long
def test_gambles_come_off_about_as_often_as_they_are_quoted():
    quoted, kept = Counter(), Counter()
    for seed in range(60):
        game = cubebag.new("box", 2, {"endless": True}, seed)
        while not game.over:
            state, view = game.state(), game.view()
            for move, _, why in COACH.hint(view) if view.ply > 100 and view.ply % 4 == 0 else ():
                if said := re.search(r"A gamble: (\d+) in (\d+)", why):
                    odds = int(said[1]) / int(said[2])
                    kind = "long" if odds < 1 / 9 else "short" if odds > 1 / 6 else "usual"
                    quoted[kind] += odds
                    kept[kind] += Played(state, move, {}).take.kept
            game.play(choice("casual", view, view.ply))
    assert len(quoted) == 3
    for kind, expected in quoted.items():
        assert kept[kind] == pytest.approx(expected, rel=0.25)
