"""Read one saved game, or a list of cubes, from a file's bytes."""

from typing_extensions import TypedDict

from cubebag import catalogue
from cubebag.core import records as records
from cubebag.core.game import Record
from cubebag.core.names import former_players
from cubebag.cube_lists.cube_list import read_cubes
from cubebag.service.caller import Caller


class CubeList(TypedDict):
    cubes: list[str]
    summary: str


async def read_record_file(caller: Caller, file: bytes) -> Record:
    """Check a saved game's bytes, in any usual encoding, and give the record as plain JSON."""
    record = await caller.think_in_background(records.parse, file)
    caller.count_entries(record.get("moves"))
    game = catalogue.load(record, caller.service.rng).record()
    return game | records.table_keys(records.earlier_winners(record), former_players(record))


async def read_cube_file(caller: Caller, file: bytes) -> CubeList:
    """Read a cube list's bytes, and give its cubes by name."""
    found = await caller.think_in_background(read_cubes, file)
    return {"cubes": list(found.cubes), "summary": found.summary}
