"""A view of Box is what anyone at the table can know."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from typing_extensions import TypedDict

from cubebag.box.rules.grid import grid
from cubebag.box.rules.house_rules import BoxRules
from cubebag.box.rules.invented_words import Taking
from cubebag.box.rules.scoreboard import Scoreboard
from cubebag.box.rules.stack import Showing, Tops
from cubebag.box.rules.take import end_go, sizing_up, taken
from cubebag.core.cubes import DIGITS, INITIALS, STANDARD, WILD, WILDCUBES, CubeSet
from cubebag.core.house_rules.rulings import ByHand
from cubebag.core.view import RECENT, View, ViewJson, json_of


class Take(NamedTuple):
    seat: int
    column: str
    level: int
    cube: str
    need: str
    """This is the face that the player was hunting."""
    kept: bool
    ply: int
    """This is how many moves had been made, with this one. The use of a power is a move too."""


TakeJson: Any = json_of(Take)


class Hunt(TypedDict):
    faces: list[str]
    kept: int


class Foreseen(TypedDict):
    rule: int
    sure: bool
    """If it is not sure, it depends on a hidden face."""


class BoxViewJson(ViewJson):
    showing: Mapping[str, Mapping[str, str]]
    heights: list[int]
    needs: list[str | None]
    direction: int
    owed: list[int]
    extra: bool
    interrupted: list[int]
    hunts: list[Hunt]
    foreseen: dict[str, list[Foreseen]]
    stuck: list[bool]
    should_block: bool
    taken: list[str]
    discards: list[str]
    recent: list[TakeJson]


@dataclass(frozen=True, slots=True)
class BoxView(View):
    game = "box"
    rules: BoxRules
    showing: Showing
    """This has every showing face: `{"a1/6": {"top": "r0", "south": "o1", "west": "p7"}}`."""
    heights: tuple[int, ...]
    """These go by column: a1, b1 and so on, then a2, b2 and so on."""
    needs: tuple[str | None, ...]
    direction: int
    """This is 1 while play goes up the seats, and -1 while it goes down."""
    owed: tuple[int, ...]
    """For each seat, this counts the goes still to be missed."""
    extra: bool
    """This says whether the mover earned this go by their last take."""
    interrupted: tuple[int, ...]
    """These seats were to move when the host gave someone a go. The last of them is next."""
    log: tuple[Take, ...]
    _tops: Tops

    @property
    def taken(self) -> tuple[str, ...]:
        return tuple([take.cube for take in self.log])

    def top_faces(self, column: str) -> tuple[str, ...]:
        """Give the showing faces of a column's top cube, such as `("r0", "o1", "p7")`."""
        return self._tops[column]

    @property
    def stuck(self) -> tuple[bool, ...]:
        """For each seat, say whether every cube that they could keep has been seen to go."""
        names = "".join(self.taken)
        if self.rules.moves_scores or (self.rules.wilds and names.count(WILD) < WILDCUBES):
            return (False,) * len(self.needs)
        digits = names.replace(WILD, "")
        in_set = _IN_STANDARD if self.cubes is STANDARD else _faces_in(self.cubes)
        return tuple(
            need is not None and digits[INITIALS.index(need[0]) :: 6].count(need[1]) == in_set[need]
            for need in self.needs
        )

    def scoreboard(self) -> Scoreboard:
        """Give a fresh scoreboard, on which moves can be tried."""
        now = Scoreboard(self.scores, self.turn or 0, self.rules.goal)
        now.direction, now.owed = self.direction, list(self.owed)
        now.extra, now.interrupted = self.extra, self.interrupted
        return now

    def sized_up(self, move: str) -> Taking:
        """Give what the mover can see of a take."""
        plan, now = grid(self.rules.size), self.scoreboard()
        faces, level = self._tops[move], self.heights[plan.numbers[move]]
        beside = bool(self.log) and plan.beside(move, self.log[-1].column)
        ledger = self.ledgers[now.mover]
        return sizing_up(self.players, now, self.needs, ledger, faces, level, beside)

    def takes_after(self, ply: int) -> tuple[Take, ...]:
        return self.log[bisect_right(self.log, ply, key=lambda take: take.ply) :]

    def why_not_by_hand(self, change: ByHand, seat: int) -> str | None:
        name, score = self.players[seat].name, self.scores[seat]
        if change == "pass" and seat != self.turn:
            return f"It is not the go of {name}, so they cannot be passed over."
        if change in ("down", "lose") and not score:
            return f"{name} has no number to lose."
        if change == "up" and (score + 1) % self.rules.run == 0:
            return f"That would finish a run, which {name} must do by playing."
        if change in ("steal", "swap") and len(self.players) == 1:
            return f"{name} has no rival."
        if change == "steal" and score == sum(self.scores):
            return f"No rival of {name} has a number."
        return View.why_not_by_hand(self, change, seat)

    @property
    def settled(self) -> bool:
        return not self.over and not self.rules.inventions.powers and all(self.stuck)

    @property
    def should_block(self) -> bool:
        """Say whether the mover can keep no more, but can still win by holding the others back."""
        if self.turn is None or self.scores[self.turn] < max(self.scores):
            return False
        stuck = self.stuck
        return stuck[self.turn] and not all(stuck)

    def to_json(self) -> BoxViewJson:
        showing = {place: {**faces} for place, faces in self.showing.items()}
        return {**self.to_send(RECENT), "showing": showing}

    def to_send(self, recent: int) -> BoxViewJson:
        return {
            **View.to_send(self, recent),
            "showing": self.showing,
            "heights": list(self.heights),
            "needs": list(self.needs),
            "direction": self.direction,
            "owed": list(self.owed),
            "extra": self.extra,
            "interrupted": list(self.interrupted),
            "hunts": [self._hunt(seat) for seat in range(len(self.players))],
            "foreseen": {move: self.foreseen(move) for move in self.plays if self.rules.invented},
            "stuck": list(self.stuck),
            "should_block": self.should_block,
            "taken": list(self.taken),
            "discards": [take.cube for take in self.log if not take.kept],
            "recent": [take._asdict() for take in self.log[max(0, len(self.log) - recent) :]],
        }

    def foreseen(self, move: str) -> list[Foreseen]:
        """Give the invented rules that a move would, or might, bring on to some effect."""
        seen, inventions = self.sized_up(move), self.rules.inventions
        if not inventions.may_apply(seen):
            return []
        shown = [face[1] for face in seen.faces if face[0] == seen.need[0]]
        elsewhere = "" if digits_repeat(self.cubes) else "".join(seen.faces)
        digits = shown or [digit for digit in DIGITS if digit not in elsewhere]
        cubes = [WILD] if seen.wild else [digit * 6 for digit in digits]
        takes = [taken(seen, cube, self.rules) for cube in cubes]
        ways = {(take.kept, inventions.applying(take)) for take in takes}
        applied = Counter(
            rule
            for kept, applying in ways
            for _, what, rule, _ in end_go(self.scoreboard(), self.rules, kept, applying)
            if what == "applied" and rule is not None
        )
        return [{"rule": rule, "sure": applied[rule] == len(ways)} for rule in sorted(applied)]

    def _hunt(self, seat: int) -> Hunt:
        """Give the run a seat is working on (once finished, their last), and how much they have."""
        rules, score = self.rules, self.scores[seat]
        before = (score - (self.needs[seat] is None)) // rules.run * rules.run
        return {"faces": [*_run(rules, self.players[seat].colour, before)], "kept": score - before}


@lru_cache(maxsize=256)
def _run(rules: BoxRules, colour: str, kept: int) -> tuple[str, ...]:
    return tuple(rules.need(colour, kept + place) or "" for place in range(rules.run))


@lru_cache(maxsize=16)
def digits_repeat(cubes: CubeSet) -> bool:
    return any(len(set(cube)) < len(cube) for cube in cubes)


@lru_cache(maxsize=16)
def _faces_in(cubes: CubeSet) -> Counter[str]:
    return Counter(
        initial + digit for cube in cubes for initial, digit in zip(INITIALS, cube, strict=True)
    )


_IN_STANDARD = _faces_in(STANDARD)  # This saves hashing the standard set for every view.
