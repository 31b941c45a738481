"""A term is all of a challenge's rounds together. Only its organiser can read it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from typing_extensions import TypedDict

from cubebag.core.names import look
from cubebag.service.caller import Caller
from cubebag.service.challenges.arithmetic import Terms
from cubebag.service.challenges.leaderboard import Leaderboard
from cubebag.service.challenges.marks import SumsScore, share_right, sums_score
from cubebag.service.challenges.organisers import organised, rounds_of
from cubebag.service.tables.purpose import Marks

RECENT_ROUNDS = 3
"""A kind of sum is still missed if it was missed in this many of a child's latest rounds."""


class RoundInfo(TypedDict):
    id: str
    number: int
    began: float
    game: str
    in_force: list[str]
    sums: bool


class Rounds(TypedDict):
    rounds: list[RoundInfo]


class TermCell(TypedDict):
    finished: bool
    score: int
    moves: int
    rank: int | None
    sums: SumsScore | None
    height: float | None
    """The term's plot draws the round at this height, from 0 to 1.

    It is the share of sums that were right or, in a term with no sums, of finishers not ahead.
    """


class KindMissed(TypedDict):
    kind: str
    example: str
    missed: int
    asked: int


class TermRow(TypedDict):
    name: str
    cells: list[TermCell | None]
    """There is a cell for each round, which is None if they did not play it."""
    still_missed: list[KindMissed]


class TermReport(Rounds):
    title: str
    pupils: list[TermRow]
    still_missed: list[KindMissed]


def list_rounds(caller: Caller, id: str) -> Rounds:
    """List a challenge's rounds, oldest first, from the id of any."""
    organised(caller, id)
    return {"rounds": [_described(board) for board in rounds_of(caller.service, id)]}


def read_term(caller: Caller, id: str) -> TermReport:
    """Give each child by each round, and the kinds of sum that they and the class still miss."""
    challenge, boards = organised(caller, id).challenge, rounds_of(caller.service, id)
    has_sums = any(board.challenge.sums for board in boards)
    names = {one.person: one.name for one in caller.service.store.pupils.of(challenge.class_id)}
    cells = defaultdict[str, list[TermCell | None]](lambda: [None] * len(boards))
    marks = defaultdict[str, list[Marks]](list)
    for number, board in enumerate(boards):
        finishers = sum(row["finished"] for row in board.rows.values())
        for table in board.order():
            entry = board.all_details[table].round
            names.setdefault(who := entry.pupil or entry.name, entry.name)
            if board.rows[table]["moves"]:
                cells[who][number] = _cell(board, table, None if has_sums else finishers)
            if entry.marks.right or entry.marks.missed:
                marks[who].append(entry.marks)
    recent = {who: marks[who][-RECENT_ROUNDS:] for who in names}
    return {
        "title": challenge.title,
        "rounds": [_described(board) for board in boards],
        "pupils": [
            {"name": names[who], "cells": cells[who], "still_missed": kinds_missed(recent[who])}
            for who in sorted(names, key=lambda who: look(names[who]))
        ],
        "still_missed": kinds_missed([one for theirs in recent.values() for one in theirs]),
    }


def kinds_missed(all_marks: Sequence[Marks]) -> list[KindMissed]:
    """Give the kinds of sum that were missed, the most missed first."""
    missed = _by_kind(terms for marks in all_marks for terms in marks.missed)
    right = _by_kind(terms for marks in all_marks for terms in marks.right)
    return [
        {
            "kind": kind,
            "example": sums.most_common(1)[0][0],
            "missed": sums.total(),
            "asked": sums.total() + right[kind].total(),
        }
        for kind, sums in sorted(missed.items(), key=lambda pair: -pair[1].total())
    ]


def _by_kind(sums: Iterable[str]) -> defaultdict[str, Counter[str]]:
    kinds = defaultdict[str, Counter[str]](Counter)
    for terms, times in Counter(sums).items():
        kinds[Terms.read(terms).kind][terms] = times
    return kinds


def _cell(board: Leaderboard, table: str, finishers: int | None) -> TermCell:
    """Give one child's round. It plots their rank among any `finishers`, or else their sums."""
    row, sums = board.rows[table], sums_score(board.all_details[table].round.marks)
    height = share_right(sums) if sums["asked"] else None
    if finishers and row["rank"]:
        height = 1 - (row["rank"] - 1) / finishers
    return {
        "finished": row["finished"],
        "score": row["score"],
        "moves": row["moves"],
        "rank": row["rank"],
        "sums": sums if sums["asked"] else None,
        "height": height,
    }


def _described(board: Leaderboard) -> RoundInfo:
    challenge = board.challenge
    return {
        "id": challenge.id,
        "number": challenge.number,
        "began": challenge.began,
        "game": challenge.game,
        "in_force": board.in_force,
        "sums": challenge.sums,
    }
