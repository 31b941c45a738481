"""Reach a table on a server. News and moves go over its socket, and all else over HTTP."""

import json
import time
from collections.abc import Callable, Mapping
from contextlib import ExitStack, suppress
from typing import Any, TypeVar

from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.sync.client import ClientConnection

from cubebag import catalogue
from cubebag.core.errors import BadInput
from cubebag.core.view import View
from cubebag.service.refusals import Refusal
from cubebag.service.routes import ROUTES, Operation
from cubebag.service.tables.gameplay import make_move, read_view
from cubebag.service.tables.messages import Snapshot
from cubebag.terminal.link import Link

T = TypeVar("T")

RETRY_SECONDS = 0.5
RECONNECT_SECONDS = 600
PASSING = ("rate_limit", "write_failed")
GONE = 4404


class RemoteTable:
    """`now` changes only during a call, so a move is always sent for the position that was seen."""

    keeps_games = True
    now: Snapshot

    def __init__(self, link: Link, token: str, say: Callable[[str], None]) -> None:
        self._link, self._token, self._say = link, token, say
        self._socket: ClientConnection | None = None
        self._open = ExitStack()
        self._view: tuple[int, View] | None = None
        self.mine: list[int] = []
        self.go_to(link.table)

    def go_to(self, table_id: str) -> None:
        self.close()
        self._link, self._view = self._link._replace(table=table_id), None
        self._patiently(self._connected)

    def close(self) -> None:
        self._socket = None
        self._open.close()

    def wait(self) -> None:
        self._patiently(self._hear)

    def view(self) -> View:
        while not self._view or self._view[0] != self.now["revision"]:
            told = self.call(read_view)
            game_type, view = catalogue.dealt(self.now["game"]), told["view"]
            setup = game_type.setup(view["players"], view["rules"], told["cubes"])
            self._view = told["revision"], game_type.sampling.read_view(view, setup)
            if told["revision"] != self.now["revision"]:
                self.wait()
        return self._view[1]

    def call(self, operation: Operation, **arguments: Any) -> Any:
        if operation is make_move:
            return self._patiently(lambda: self._move(arguments))
        route = ROUTES[operation]
        try:
            answer = self._patiently(lambda: self._link.ask(route, self._token, arguments))
        except Refusal:
            self._patiently(self._hear_all)  # The latest news may explain the refusal.
            raise
        if not route.startswith("GET"):
            self._patiently(self._hear_all)
        return answer

    def _hear_all(self) -> None:
        """Read all the news so far.

        The server answers in order, so it all comes before the pong.
        """
        self._connected().send('{"ping": true}')
        while "pong" not in self._hear():
            pass

    def _move(self, move: Mapping[str, Any]) -> None:
        """Send a move. Sending it again is safe, since the revision lets it be played only once."""
        reconnecting = self._socket is None
        socket = self._connected()
        with suppress(TimeoutError):
            while True:
                self._hear(timeout=0)
        if self.now["revision"] == move["revision"]:
            socket.send(json.dumps(move))
        elif not reconnecting:
            raise Refusal("stale_revision", "The table changed before that move was made.")
        while self.now["revision"] == move["revision"]:
            refused = self._hear().get("refused")
            # If the revision was stale, news of the change is on its way.
            if refused and refused["code"] != "stale_revision":
                raise Refusal(refused["code"], refused["detail"])

    def _connected(self) -> ClientConnection:
        if self._socket is None:
            self._socket = self._open.enter_context(self._link.socket())
            self._socket.send(json.dumps({"token": self._token}))
            while "you" not in self._hear():
                pass
        return self._socket

    def _hear(self, timeout: float | None = None) -> Mapping[str, Any]:
        if self._socket is None:
            self._connected()
            return {}
        message: Any = json.loads(self._socket.recv(timeout))
        if "you" in message:
            self.mine = message["you"]["seats"]
        elif "revision" in message:
            self.now = message
        return dict(message)

    def _patiently(self, attempt: Callable[[], T]) -> T:
        deadline = None
        while deadline is None or time.monotonic() < deadline:
            try:
                done = attempt()
            except Refusal as refusal:
                if refusal.code not in PASSING:
                    raise
                trouble = str(refusal)
            except (OSError, WebSocketException) as error:
                if isinstance(error, ConnectionClosed) and error.rcvd and error.rcvd.code == GONE:
                    raise BadInput("The host has deleted this table.") from None
                trouble = "Connection lost. Reconnecting…"
                self.close()
                # A server that was restored from a backup may have gone backwards.
                self._view = None
            else:
                if deadline:
                    self._say("Connected again.")
                return done
            if deadline is None:
                deadline = time.monotonic() + RECONNECT_SECONDS
                self._say(trouble)
            time.sleep(RETRY_SECONDS)
        raise BadInput("The server has not come back. Join again when it does: your seat is kept.")
