"""A leaderboard is kept up to date move by move, since hundreds may be looking at it."""

import asyncio
import time
from collections.abc import Mapping
from functools import cached_property

from cubebag import catalogue
from cubebag.service.challenges.challenge import Challenge
from cubebag.service.challenges.marks import SumsScore, share_right, sums_score
from cubebag.service.tables.details import TableDetails
from cubebag.service.tables.purpose import Progress
from cubebag.service.tables.sql import Listed, Scoreline
from cubebag.service.tables.terms import terms_of


class Row(Progress):
    name: str
    rank: int | None
    lost: float | None
    """This is None for all but an organiser."""
    sums: SumsScore | None
    """This is None unless the organiser has chosen to rank by sums."""


class ShownRow(Row, total=False):
    table: str
    """Only those who may look at the entrant's game are told its table."""


class Leaderboard:
    def __init__(self, challenge: Challenge, tables: Mapping[str, Listed]) -> None:
        self.challenge = challenge
        self.game_type = catalogue.find(challenge.game)
        self.last_used = time.monotonic()
        self.all_details: dict[str, TableDetails] = {}
        self.rows: dict[str, Row] = {}
        self.holders: dict[str, str | None] = {}
        self.uncounted: set[str] = set()
        """These are the tables of the finishers whose mistakes are yet to be counted."""
        self.counting: asyncio.Task[None] | None = None
        self._scorelines: dict[str, Scoreline] = {}
        self._order: list[str] | None = None
        for table_id, (details, scoreline, _) in tables.items():
            self.update(table_id, details, scoreline)

    @cached_property
    def in_force(self) -> list[str]:
        """A challenge's rules never change, so they are read and worded once."""
        rules = self.game_type.rules.check(self.challenge.rules, 1)
        return [term["text"] for term in terms_of(self.game_type, rules, ["everyone"])]

    def take_up(self, challenge: Challenge) -> None:
        reranked, self.challenge = challenge.ranks_sums != self.challenge.ranks_sums, challenge
        if reranked:
            self._order = None
            for table_id, details in self.all_details.items():
                self.update(table_id, details)

    def update(
        self, table_id: str, details: TableDetails, scoreline: Scoreline | None = None
    ) -> None:
        scoreline = self._scorelines[table_id] = scoreline or self._scorelines[table_id]
        self.all_details[table_id], before = details, self.rows.get(table_id)
        row = Row(
            **(details.round.frozen or progress_of(details, scoreline)),
            name=details.round.name,
            rank=before["rank"] if before else None,
            lost=None,
            sums=sums_score(details.round.marks) if self.challenge.ranks_sums else None,
        )
        self.rows[table_id], self.holders[table_id] = row, details.seats[0].holder
        if self.game_type.can.ask_sums and row["finished"] and details.round.lost is None:
            self.uncounted.add(table_id)
        else:
            self.uncounted.discard(table_id)
        if not before or self._sort_key(before) != self._sort_key(row):
            self._order = None

    def remove(self, table_id: str) -> None:
        if self.rows.pop(table_id, None):
            del self.all_details[table_id], self._scorelines[table_id], self.holders[table_id]
            self.uncounted.discard(table_id)
            self._order = None

    def frozen(self, table_id: str) -> Progress:
        """Give an entrant's row for closing. That waives any open sum, so a last shot is enough."""
        scoreline = self._scorelines[table_id]
        finished = bool(scoreline["winners"])
        return {**progress_of(self.all_details[table_id], scoreline), "finished": finished}

    def ply(self, table_id: str) -> int:
        return self._scorelines[table_id]["moves"]

    def order(self) -> list[str]:
        """Give the tables' ids, best first. Equal results share a rank."""
        if self._order is None:
            keys = {table_id: self._sort_key(row) for table_id, row in self.rows.items()}
            self._order, ranks = sorted(keys, key=keys.__getitem__), dict[object, int]()
            for rank, table_id in enumerate(self._order, 1):
                row = self.rows[table_id]
                row["rank"] = ranks.setdefault(keys[table_id][1], rank) if row["finished"] else None
        return self._order

    def _sort_key(self, row: Row) -> tuple[bool, tuple[float, ...], str]:
        """Give what rows sort by. Those still playing come last, the furthest on first."""
        if sums := row["sums"]:
            return not row["finished"], (-share_right(sums), -sums["right"]), row["name"]
        result = self.game_type.rank_alone(row["score"], row["moves"])
        return not row["finished"], result if row["finished"] else (-row["score"],), row["name"]


def progress_of(details: TableDetails, scoreline: Scoreline) -> Progress:
    return {
        "finished": bool(scoreline["winners"]) and not details.owes_a_sum(scoreline["moves"]),
        "score": (scoreline["scores"] or [0])[0],
        "moves": scoreline["moves"] - scoreline.get("powers", 0),
        "hints": details.helped.hints,
        "taken_back": details.helped.taken_back,
    }
