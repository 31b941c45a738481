"""Keep challenges in the database."""

from cubebag.service.challenges.challenge import Challenge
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

    def organised_by(self, device: str, earlier_rounds: bool = False) -> list[str]:
        """Give the ids of a device's challenges, latest first.

        Only the latest round has the code.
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
            "INSERT INTO challenges (id, code, state, updated, closed) VALUES (?, ?, ?, ?, ?)",
            *(challenge.id, challenge.code, challenge.dumps(), when, challenge.closed),
        )
        organisers = [(challenge.id, device) for device in set(challenge.organisers)]
        self._db.write_each("INSERT INTO organisers VALUES (?, ?)", organisers)

    def delete(self, challenge_id: str) -> None:
        self._db.write("DELETE FROM challenges WHERE id = ?", challenge_id)
