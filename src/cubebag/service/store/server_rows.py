"""Keep what only a server has: its secrets, the devices that it admits, and people's alerts."""

from collections.abc import Callable
from typing import NamedTuple

from cubebag.service.store.database import Database


class Subscription(NamedTuple):
    """A subscription says where a browser's push service is, and how to encrypt for the browser."""

    endpoint: str
    p256dh: str
    auth: str


class ServerRows:
    def __init__(self, db: Database) -> None:
        self._db = db

    def secret(self, name: str, make: Callable[[], str]) -> str:
        """Give a secret, which is made when it is first asked for."""
        value: str | None = self._db.value("SELECT value FROM secrets WHERE name = ?", name)
        if value is None:
            self._write("INSERT INTO secrets VALUES (?, ?)", name, value := make())
        return value

    def stamp_of(self, device: str) -> str | None:
        stamp: str | None = self._db.value("SELECT stamp FROM admitted WHERE device = ?", device)
        return stamp

    def admit(self, device: str, stamp: str) -> None:
        self._write("REPLACE INTO admitted VALUES (?, ?)", device, stamp)

    def alerted_on(self, device: str) -> list[str]:
        """Give the ids of the people who have alerts on a device."""
        return self._db.column("SELECT person FROM alerts WHERE device = ?", device)

    def subscriptions(self, holder: str) -> list[Subscription]:
        """Give the subscriptions of a person, or all those that were made on a device."""
        query = "SELECT DISTINCT endpoint, p256dh, auth FROM alerts WHERE person = ? OR device = ?"
        return [Subscription(*row) for row in self._db.rows(query, holder, holder)]

    def subscribe(self, device: str, person: str, subscription: Subscription) -> None:
        """Turn a person's alerts on. A browser has one subscription, so it renews the others'."""
        with self._db.transaction():
            query = "UPDATE alerts SET (endpoint, p256dh, auth) = (?, ?, ?) WHERE device = ?"
            self._write(query, *subscription, device)
            self._write("REPLACE INTO alerts VALUES (?, ?, ?, ?, ?)", device, person, *subscription)

    def unsubscribe(self, device: str, person: str) -> None:
        self._write("DELETE FROM alerts WHERE device = ? AND person = ?", device, person)

    def forget_endpoint(self, endpoint: str) -> None:
        self._write("DELETE FROM alerts WHERE endpoint = ?", endpoint)

    def _write(self, query: str, *values: object) -> None:
        with self._db.transaction():
            self._db.write(query, *values)
