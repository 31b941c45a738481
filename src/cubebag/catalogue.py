"""The one list of games."""

from collections.abc import Mapping
from random import Random
from typing import Any

from cubebag.box.kind import Box
from cubebag.core import record as records
from cubebag.core.errors import BadRecord, BadSetup, unknown
from cubebag.core.game import Game
from cubebag.core.kind import Kind
from cubebag.golf.kind import Golf

GAMES: dict[str, Kind] = {kind.name: kind for kind in (Box(), Golf())}


def find(name: object) -> Kind:
    if not isinstance(name, str) or name not in GAMES:
        raise BadSetup(unknown("game", name, GAMES))
    return GAMES[name]


def load(record: Mapping[str, Any], chance: Random, at: int | None = None) -> Game:
    """A record of any game, at its end or after `at` players' moves."""
    try:
        kind = find(records.check_version(record).get("game"))
    except BadSetup as error:
        raise BadRecord(f"The record's set-up is wrong. {error}") from None
    return records.load(kind, record, chance, at)
