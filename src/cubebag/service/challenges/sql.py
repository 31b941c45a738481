"""Keep challenges and their pupils in the database."""

from cubebag.service.challenges.challenge import Challenge, Pupil
from cubebag.service.refusals import Failed, Missing
from cubebag.service.store.database import Database


class ChallengeRows:
    def __init__(self, db: Database) -> None:
        self._db = db

    def load(self, challenge_id: str) -> Challenge:
        for details in self._db.column("SELECT state FROM challenges WHERE id = ?", challenge_id):
            try:
                return Challenge.loads(details)
            except Exception as error:
                raise Failed("unreadable_challenge", "This challenge cannot be read.") from error
        raise Missing("no_such_challenge", "There is no such challenge. It may have been deleted.")

    def with_code(self, code: str) -> str | None:
        found: str | None = self._db.value("SELECT id FROM challenges WHERE code = ?", code)
        return found

    def latest(self, class_id: str) -> str | None:
        query = "SELECT id FROM challenges WHERE class = ? AND code IS NOT NULL"
        found: str | None = self._db.value(query, class_id)
        return found

    def class_of(self, challenge_id: str) -> str:
        return str(self._db.value("SELECT class FROM challenges WHERE id = ?", challenge_id))

    def accepting(self, device: str) -> list[str]:
        """Give the latest round of each class that has accepted this device as a tablet."""
        query = """SELECT id FROM tablets JOIN challenges USING (id)
            WHERE device = ? ORDER BY updated DESC"""
        return self._db.column(query, device)

    def organised_by(self, device: str, earlier_rounds: bool = False) -> list[str]:
        """Give the ids of a device's challenges, latest first.

        Without `earlier_rounds`, a class is given only by its latest round, which has the code.
        """
        query = """SELECT id FROM organisers JOIN challenges USING (id)
            WHERE holder = ? AND (? OR code IS NOT NULL) ORDER BY updated DESC"""
        return self._db.column(query, device, earlier_rounds)

    def count_open_since(self, when: float) -> int:
        query = "SELECT count(*) FROM challenges WHERE updated > ? AND NOT closed"
        return int(self._db.value(query, when))

    def unchanged_since(self, when: float) -> list[str]:
        """Give the latest round of each challenge that has not been changed since then."""
        query = "SELECT id FROM challenges WHERE updated < ? AND code IS NOT NULL"
        return self._db.column(query, when)

    # The methods from here on change rows, so each must be called within a transaction.

    def save(self, challenge: Challenge, when: float) -> None:
        self.delete(challenge.id)
        self._db.write(
            """INSERT INTO challenges (id, class, code, state, updated, closed)
            VALUES (?, ?, ?, ?, ?, ?)""",
            *(challenge.id, challenge.class_id, challenge.code),
            *(challenge.dumps(), when, challenge.closed),
        )
        organisers = [(challenge.id, device) for device in set(challenge.organisers)]
        self._db.write_each("INSERT INTO organisers VALUES (?, ?)", organisers)
        tablets = [(challenge.id, device) for device in challenge.door.tablets]
        self._db.write_each("INSERT INTO tablets VALUES (?, ?)", tablets)

    def delete(self, challenge_id: str) -> None:
        self._db.write("DELETE FROM challenges WHERE id = ?", challenge_id)


class PupilRows:
    def __init__(self, db: Database) -> None:
        self._db = db

    def of(self, class_id: str) -> list[Pupil]:
        query = "SELECT person, name, is_new, old_names FROM pupils WHERE class = ?"
        return [
            Pupil(person, name, bool(is_new), tuple(old_names.split()))
            for person, name, is_new, old_names in self._db.rows(query, class_id)
        ]

    # The methods from here on change rows, so each must be called within a transaction.

    def save(self, class_id: str, pupil: Pupil) -> None:
        row = class_id, pupil.person, pupil.name, pupil.is_new, " ".join(pupil.old_names)
        self._db.write("INSERT OR REPLACE INTO pupils VALUES (?, ?, ?, ?, ?)", *row)

    def remove(self, class_id: str, person: str) -> None:
        """Take a person out of a class. If they are on no device, that deletes them."""
        self._db.write("DELETE FROM pupils WHERE class = ? AND person = ?", class_id, person)
        query = """DELETE FROM people
            WHERE id = ? AND NOT EXISTS (SELECT 1 FROM device_people WHERE person = id)"""
        self._db.write(query, person)
