"""Keep people, the devices that they are on, and one-time codes in the database."""

import json
from collections.abc import Iterable
from typing import NamedTuple

from cubebag.game_types.help import Help
from cubebag.service.people.person import Person
from cubebag.service.store.database import Database
from cubebag.service.tables.seats import ELSEWHERE
from cubebag.service.tokens import hash_of

COLUMNS = "id, origins, name, picture, aids, changed, help"


class PeopleRows:
    def __init__(self, db: Database) -> None:
        self._db = db

    def load(self, person: str) -> Person:
        return _person(*self._db.rows(f"SELECT {COLUMNS} FROM people WHERE id = ?", person)[0])

    def on(self, device: str | None) -> list[Person]:
        """Give a device's people, its first person first."""
        query = f"""SELECT {COLUMNS} FROM device_people JOIN people ON id = person
            WHERE device = ? ORDER BY place"""
        return [_person(*row) for row in self._db.rows(query, device)]

    def holders_of(self, device: str | None) -> frozenset[str]:
        """Give all that a device may act as: itself, and each of its people."""
        if device is None:
            return frozenset()
        people = self._db.column("SELECT person FROM device_people WHERE device = ?", device)
        return frozenset([device, *people])

    def devices_of(self, person: str) -> list[str]:
        return self._db.column("SELECT device FROM device_people WHERE person = ?", person)

    def removed_from(self, device: str) -> set[str]:
        """Give the origins of those who have been taken off a device."""
        return set(self._db.column("SELECT origin FROM removed WHERE device = ?", device))

    def numbered_devices(self) -> dict[int, str]:
        """List every device that has anything.

        A device keeps its number, whatever comes and goes.
        """
        query = """SELECT device FROM device_people UNION SELECT holder FROM organisers
            UNION SELECT holder FROM holders WHERE holder NOT IN (SELECT id FROM people)"""
        with self._db.transaction():
            devices = {*self._db.column(query)} - {ELSEWHERE}
            rows = [(device,) for device in sorted(devices)]
            self._db.write_each("INSERT OR IGNORE INTO device_numbers (device) VALUES (?)", rows)
        numbered = self._db.rows("SELECT number, device FROM device_numbers")
        return {number: device for number, device in numbered if device in devices}

    # The methods from here on change rows, so each must be called within a transaction.

    def save(self, person: Person) -> None:
        self._db.write(
            f"""INSERT INTO people ({COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?)
            ON CONFLICT (id) DO UPDATE SET origins = excluded.origins, name = excluded.name,
            picture = excluded.picture, aids = excluded.aids, changed = excluded.changed,
            help = excluded.help""",
            *(person.id, json.dumps(sorted(person.origins)), person.name, person.picture),
            *(json.dumps(dict(person.aids)), person.changed, person.help),
        )

    def put_on(self, device: str, person: Person) -> None:
        """Put a person on a device, after its other people, unless they are on it already."""
        query = """INSERT OR IGNORE INTO device_people
            SELECT ?, ?, coalesce(max(place), 0) + 1 FROM device_people WHERE device = ?"""
        self._db.write(query, device, person.id, device)
        rows = [(device, origin) for origin in person.origins]
        self._db.write_each("DELETE FROM removed WHERE device = ? AND origin = ?", rows)

    def take_off(self, device: str, person: str) -> None:
        self._db.write("DELETE FROM device_people WHERE device = ? AND person = ?", device, person)
        self._db.write("DELETE FROM codes WHERE device = ? AND person = ?", device, person)

    def note_removed(self, device: str, origins: Iterable[str]) -> None:
        rows = [(device, origin) for origin in origins]
        self._db.write_each("INSERT OR IGNORE INTO removed VALUES (?, ?)", rows)

    def stand_in_for(self, twin: str, person: str) -> None:
        """Put a person on each of their twin's devices, in the earlier of their two places."""
        query = """INSERT INTO device_people
            SELECT device, ?, place FROM device_people WHERE person = ?
            ON CONFLICT (device, person) DO UPDATE SET place = min(place, excluded.place)"""
        self._db.write(query, person, twin)
        for table in ("codes", "alerts", "pupils"):
            query = f"UPDATE OR IGNORE {table} SET person = ? WHERE person = ?"
            self._db.write(query, person, twin)

    def delete(self, person: str) -> None:
        """Delete a person and their results."""
        self._db.write("DELETE FROM people WHERE id = ?", person)

    def end_device(self, device: str) -> None:
        for table in ("device_people", "removed", "codes", "admitted"):
            self._db.write(f"DELETE FROM {table} WHERE device = ?", device)


def _person(
    id: str, origins: str, name: str, picture: str, aids: str, changed: float, help: Help
) -> Person:
    known_as = frozenset(json.loads(origins))
    return Person(id, known_as, name, picture, json.loads(aids), changed, help)


class Offer(NamedTuple):
    """An offer is what a one-time code gives."""

    device: str
    person: str | None
    """With no person, the offer is of all that the device has."""


class CodeRows:
    def __init__(self, db: Database) -> None:
        self._db = db

    def add(self, code: str, offer: Offer, now: float, seconds: float) -> None:
        with self._db.transaction():
            self._db.write("DELETE FROM codes WHERE expires < ?", now)
            row = hash_of(code), *offer, now + seconds
            self._db.write("INSERT INTO codes VALUES (?, ?, ?, ?)", *row)

    def use(self, code: str, now: float) -> Offer | None:
        """Use up a code, within a transaction. Give None if it is unknown, used or too old."""
        query = "SELECT device, person FROM codes WHERE hash = ? AND expires >= ?"
        found = self._db.rows(query, hash_of(code), now)
        self._db.write("DELETE FROM codes WHERE hash = ?", hash_of(code))
        return Offer(*found[0]) if found else None
