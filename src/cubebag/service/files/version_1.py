"""An export of version 1 lists no people, so they are worked out from its games' names."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from cubebag.core.errors import BadInput
from cubebag.core.names import look
from cubebag.service.caller import Caller
from cubebag.service.files.export_format import optional
from cubebag.service.people.devices import newcomer
from cubebag.service.people.old_names import Names
from cubebag.service.people.person import (
    MOST_PEOPLE,
    Person,
    check_own_name,
    origin_of_name,
    spare_picture,
)


def with_people(
    caller: Caller, games: Sequence[Any], lineups: Sequence[Sequence[Any]]
) -> tuple[list[Person], list[Any]]:
    """Give the file's people, and its games with each seat's person filled in.

    If these games are only part of the file, `lineups` has the exporter's names in the whole of it.
    """
    seats = [_own_seats(saved) for saved in games]
    if not any(seats):
        return [], list(games)
    lineups = [*map(_checked, lineups), *(list(own.values()) for own in seats if not lineups)]
    here, gone = caller.people, caller.service.store.people.removed_from(caller.device)
    ours = [name for own in seats for name in own.values()]
    removed = [name for name in ours if origin_of_name(caller.device, name) in gone]
    shared = [name for own in seats if len(own) > 1 for name in own.values()]
    names = Names(lineups, [*(one.name for one in here if one.name), *removed, *shared])
    people = _people(caller, names, here, gone)

    def filled(saved: Any, own: dict[int, str]) -> Any:
        owners = {
            seat: names.owner(name, len(own) == 1, "day" in saved) for seat, name in own.items()
        }
        origins = {seat: people[name].origin for seat, name in owners.items() if name in people}
        return {**saved, "people": [origins.get(seat) for seat in range(max(own) + 1)]}

    games = [filled(saved, own) if own else saved for saved, own in zip(games, seats, strict=True)]
    return list(people.values()), games


def _people(
    caller: Caller, names: Names, here: Sequence[Person], gone: set[str]
) -> dict[str, Person]:
    """Give the people by name. Any that the device has no room for are left out."""
    by_look = {look(one.name): one for one in reversed(here) if one.name}
    people, room = dict[str, Person](), MOST_PEOPLE - len(here)
    for name in names.everyone:
        origin = origin_of_name(caller.device, name)
        if look(name) in by_look:
            people[name] = by_look[look(name)]
        elif name == names.first and origin not in gone:
            first = here[0] if here else newcomer(caller)
            people[name], room = replace(first, name=first.name or name), room - (not here)
        elif room > 0:
            picture = spare_picture([*here, *people.values()])
            people[name], room = Person("", frozenset([origin]), name, picture), room - 1
    return people


def _own_seats(saved: object) -> dict[int, str]:
    """Give the names in the human seats that a game says were the exporter's."""
    players = optional(optional(saved, "record", dict, {}), "players", list, [])
    yours = optional(saved, "yours", list, [])
    own = {
        seat: optional(player, "name", str, f"Player {seat + 1}")
        for seat, player in enumerate(players[:6])
        if seat in yours and not optional(player, "bot", str, "")
    }
    return dict(zip(own, _checked(list(own.values())), strict=False))


def _checked(names: Sequence[Any]) -> list[str]:
    """Give the names, or none if any is bad. Such a game is refused, or kept as nobody's."""
    with suppress(BadInput):
        return [check_own_name(name) for name in names]
    return []
