"""A challenge's entries in order, kept up to date move by move, since hundreds may be looking."""

import asyncio
import time
from collections.abc import Mapping
from functools import cached_property
from typing import Any, NotRequired

from typing_extensions import TypedDict

from cubebag import catalogue
from cubebag.service.challenges.challenge import Challenge
from cubebag.service.tables.sql import Listed, Standing
from cubebag.service.tables.state import TableState


class Row(TypedDict):
    name: str
    finished: bool
    score: int
    moves: int
    rank: int | None
    hints: int
    taken_back: int
    lost: float | None
    table: NotRequired[str]


class Leaderboard:
    def __init__(self, challenge: Challenge, tables: Mapping[str, Listed]) -> None:
        self.challenge = challenge
        self.game_type = catalogue.find(challenge.game)
        self.last_used = time.monotonic()
        self.states: dict[str, TableState] = {}
        self.rows: dict[str, Row] = {}
        self.holders: dict[str, str | None] = {}
        self.uncounted: set[str] = set()
        """The finishers whose mistakes are yet to be counted."""
        self.counting: asyncio.Task[None] | None = None
        self._standings: dict[str, Standing] = {}
        self._order: list[str] | None = None
        for table_id, (state, standing, _) in tables.items():
            self.update(table_id, state, standing)

    @cached_property
    def in_force(self) -> list[str]:
        """A challenge's rules never change, so they are read and worded once."""
        return self.game_type.rules.check(self.challenge.rules, 1).in_force(["everyone"])

    def update(self, table_id: str, state: TableState, standing: Standing | None = None) -> None:
        standing = self._standings[table_id] = standing or self._standings[table_id]
        self.states[table_id], before = state, self.rows.get(table_id)
        row: Row = {
            "name": state.round.name,
            **(state.round.frozen or progress_of(state, standing)),  # type: ignore[typeddict-item]
            "rank": before["rank"] if before else None,
            "lost": state.round.lost,
        }
        self.rows[table_id], self.holders[table_id] = row, state.seats[0].holder
        if self.game_type.teaches and row["finished"] and row["lost"] is None:
            self.uncounted.add(table_id)
        else:
            self.uncounted.discard(table_id)
        if not before or self._place(before) != self._place(row):
            self._order = None

    def remove(self, table_id: str) -> None:
        if self.rows.pop(table_id, None):
            del self.states[table_id], self._standings[table_id], self.holders[table_id]
            self.uncounted.discard(table_id)
            self._order = None

    def frozen(self, table_id: str) -> dict[str, Any]:
        """An entrant's row on closing. That waives any open sum, so a last shot is enough."""
        standing = self._standings[table_id]
        finished = bool(standing["winners"])
        return progress_of(self.states[table_id], standing) | {"finished": finished}

    def order(self) -> list[str]:
        """The tables' ids, best first. Equal results share a rank."""
        if self._order is None:
            places = {table_id: self._place(row) for table_id, row in self.rows.items()}
            self._order, ranks = sorted(places, key=places.__getitem__), dict[object, int]()
            for rank, table_id in enumerate(self._order, 1):
                row = self.rows[table_id]
                row["rank"] = (
                    ranks.setdefault(places[table_id][1], rank) if row["finished"] else None
                )
        return self._order

    def _place(self, row: Row) -> tuple[bool, tuple[int, ...], str]:
        """Those still playing come last, and among them a higher score is further on."""
        result = self.game_type.rank_alone(row["score"], row["moves"])
        return not row["finished"], result if row["finished"] else (-row["score"],), row["name"]


def progress_of(state: TableState, standing: Standing) -> dict[str, Any]:
    return {
        "finished": bool(standing["winners"]) and not state.owes_a_sum(standing["moves"]),
        "score": (standing["scores"] or [0])[0],
        "moves": standing["moves"],
        "hints": state.helped.hints,
        "taken_back": state.helped.taken_back,
    }
