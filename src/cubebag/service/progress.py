"""Your record, which is worked out from your saved games, and your rung of each ladder."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from typing_extensions import TypedDict

from cubebag import catalogue
from cubebag.core.game_type import GameType
from cubebag.service.days import streaks
from cubebag.service.puzzles import study
from cubebag.service.service import Caller
from cubebag.tables.ladder import FIRST_RUNG, rung_of
from cubebag.tables.refusals import Failed, Missing
from cubebag.tables.state import Study
from cubebag.tables.store import Listed

BEST_KEPT = 3
LATEST_PUZZLES = 200
STUDIED_AT_ONCE = 3


class Rung(TypedDict):
    rung: int
    played: bool


class Rungs(TypedDict):
    games: dict[str, Rung]


class Best(TypedDict):
    id: str
    result: str
    when: float


class Errors(TypedDict):
    when: float
    errors: float


class Mistake(TypedDict):
    id: str
    ply: int


class GameRecord(Rung):
    games: int
    against_others: int
    wins: int
    wins_in_a_row: int
    days_in_a_row: int
    best: list[Best]
    measure: str
    errors: list[Errors]
    """Oldest first, of the games that have been studied."""
    puzzles: list[Mistake]
    """Latest first."""


class MyRecord(TypedDict):
    games: dict[str, GameRecord]
    unstudied: int
    names: list[str]
    """Of those who have shared this screen."""


class Played(NamedTuple):
    """A finished game, and your seat in it."""

    id: str
    row: Listed
    seat: int

    @property
    def won(self) -> bool:
        return self.seat in self.row.standing["winners"]

    @property
    def study(self) -> Study | None:
        return self.row.state.studies[self.seat] if self.row.state.studies else None


def my_rungs(caller: Caller) -> Rungs:
    """Where your games against the rungs have left you."""
    found = {name: rung_of(caller.service.store, caller.holder, name) for name in catalogue.GAMES}
    rungs = {name: Rung(rung=n or FIRST_RUNG, played=bool(n)) for name, n in found.items()}
    return {"games": rungs}


def my_record(caller: Caller, today: str, name: str = "") -> MyRecord:
    """Of finished games. Where people shared this screen, your seat is the one with `name`."""
    caller.count_advice()
    rows = dict(caller.service.store.history(caller.holder or ""))
    played, rungs = list(_played(caller, rows, name)), my_rungs(caller)["games"]
    days = streaks([row for row in rows.values() if row.state.day], today)
    games: dict[str, GameRecord] = {}
    for game, game_type in catalogue.GAMES.items():
        ours = [one for one in played if _game_of(one) == game]
        matches = [one for one in ours if len(one.row.state.seats) > 1]
        studied = [(one, one.study) for one in ours if one.study]
        puzzles = [Mistake(id=one.id, ply=ply) for one, found in studied for ply in found.puzzles]
        games[game] = {
            **rungs[game],
            "games": len(ours),
            "against_others": len(matches),
            "wins": sum(one.won for one in matches),
            "wins_in_a_row": len(list(takewhile(lambda one: one.won, matches))),
            "days_in_a_row": days[game],
            "best": _best(caller, game_type, ours),
            "measure": game_type.practice().ERRORS,
            "errors": [{"when": one.row.updated, "errors": s.errors} for one, s in studied[::-1]],
            "puzzles": puzzles[:LATEST_PUZZLES],
        }
    shared = (row.state for row in rows.values() if len(row.state.own_seats(caller.holder)) > 1)
    names = {seat.name for state in shared for seat in state.seats if seat.holder == caller.holder}
    return {"games": games, "unstudied": len(_unstudied(played)), "names": sorted(names)}


async def study_more(caller: Caller, today: str, name: str = "") -> MyRecord:
    """Have the coach go through your latest few games that it has not yet, and give the record."""
    rows = dict(caller.service.store.history(caller.holder or ""))
    for one in _unstudied(list(_played(caller, rows, name)))[:STUDIED_AT_ONCE]:
        caller.count_advice()
        try:
            await study(caller.service, caller.service.find(one.id))
        except Missing:
            pass  # it was deleted meanwhile
        except Failed as error:
            if error.code != "unreadable_table":
                raise
            none = (None,) * len(one.row.state.seats)
            caller.service.restate({one.id: replace(one.row.state, studies=none)})
    return my_record(caller, today, name)


def _played(caller: Caller, rows: Mapping[str, Listed], name: str) -> Iterator[Played]:
    for table_id, row in rows.items():
        state, standing = row.state, row.standing
        seats = state.own_seats(caller.holder)
        if len(state.seats_of(caller.holder)) > 1:
            seats = [seat for seat in seats if state.seats[seat].name == name]
        if seats and standing["winners"] and not state.owes_a_sum(standing["moves"]):
            yield Played(table_id, row, seats[0])


def _unstudied(played: Sequence[Played]) -> list[Played]:
    dealt = (one for one in played if one.row.state.game in catalogue.GAMES)
    return [one for one in dealt if not one.row.state.studies]


def _game_of(one: Played) -> str:
    pad = catalogue.SCOREPADS.get(one.row.state.game)
    return (pad and pad.scorepad_for) or one.row.state.game


def _best(caller: Caller, game_type: GameType, played: Sequence[Played]) -> list[Best]:
    """Only games under the usual rules can be compared."""
    usual = [
        (one, scores[one.seat])
        for one in played
        if (scores := one.row.standing["scores"])
        and not one.row.state.cubes
        and one.row.state.rules in ({}, game_type.shared_rules)
    ]
    usual.sort(key=lambda pair: game_type.rank_alone(pair[1], 0))
    # Moves only break ties, so they are counted for those that could be among the best.
    cut = game_type.rank_alone(usual[:BEST_KEPT][-1][1], 0) if usual else ()
    results = [
        (one, (score, caller.service.store.moves_by(one.id, one.seat, len(one.row.state.seats))))
        for one, score in usual
        if game_type.rank_alone(score, 0) <= cut
    ]
    results.sort(key=lambda pair: game_type.rank_alone(*pair[1]))
    return [
        {"id": one.id, "result": game_type.result_alone(*result), "when": one.row.updated}
        for one, result in results[:BEST_KEPT]
    ]
