"""The dispatcher takes a request to its operation, for the server and the site alike.

An operation's signature says what its requests may hold, and every request is checked against it.
"""

from collections.abc import Mapping
from functools import cached_property
from inspect import Parameter, signature
from typing import Any

import msgspec

from cubebag.core.errors import BadInput
from cubebag.service.caller import Caller
from cubebag.service.files.imports import import_games
from cubebag.service.routes import ROUTES, Operation
from cubebag.service.storable import check_storable
from cubebag.service.tables.gameplay import make_move
from cubebag.service.tables.messages import Snapshot
from cubebag.service.tables.snapshot import snapshot
from cubebag.service.tables.table import Table


class Route:
    def __init__(self, operation: Operation, address: str) -> None:
        self.operation = operation
        self.method, self.path = address.split()
        declared = signature(operation)
        _caller, *parameters = declared.parameters.values()
        self.at_a_table = any(one.annotation is Table for one in parameters)
        if self.at_a_table:  # A request names its table by an id.
            parameters[0] = Parameter("id", Parameter.KEYWORD_ONLY, annotation=str)
        self.fields = {one.name: one for one in parameters}
        self.answers_with_a_snapshot = self.at_a_table and declared.return_annotation is None
        self.answer = Snapshot if self.answers_with_a_snapshot else declared.return_annotation

    @property
    def takes_a_file(self) -> bool:
        return "file" in self.fields

    def call(self, caller: Caller, request: Mapping[str, object]) -> Any:
        """Give the route's answer, or something to await for it."""
        arguments = self._arguments(caller, request)
        answer = self.operation(caller, **arguments)
        return snapshot(arguments["table"]) if self.answers_with_a_snapshot else answer

    def act(self, caller: Caller, request: Mapping[str, object]) -> None:
        """Do as `call` does, for a client that is watching the table and so needs no answer."""
        self.operation(caller, **self._arguments(caller, request))

    def from_texts(self, texts: Mapping[str, str]) -> dict[str, object]:
        """Read the fields of an address, where even a number is written as text."""
        return {
            name: self._converted(name, text, strict=False)
            for name, text in texts.items()
            if name in self.fields
        }

    def _arguments(self, caller: Caller, request: Mapping[str, object]) -> dict[str, Any]:
        if missing := [name for name in self._needed if name not in request]:
            raise BadInput(f"The request needs “{missing[0]}”.")
        given = {name: value for name, value in request.items() if name in self.fields}
        # An import checks each part of its file by itself, so that a bad part spoils no other.
        if self.operation is not import_games:
            check_storable(given)
        arguments = {name: self._converted(name, value) for name, value in given.items()}
        if self.at_a_table:
            arguments["table"] = table = caller.service.find(arguments.pop("id"))
            # Most operations copy or replay the game, but a move costs the same in a long one.
            if table.game and self.operation is not make_move:
                caller.count_entries(table.game.entries)
        return arguments

    @cached_property
    def _needed(self) -> list[str]:
        return [name for name, field in self.fields.items() if field.default is Parameter.empty]

    def _converted(self, name: str, value: object, strict: bool = True) -> Any:
        try:
            return msgspec.convert(value, self.fields[name].annotation, strict=strict)
        except (msgspec.ValidationError, UnicodeError) as error:
            raise BadInput(f"“{name}” is wrong. {error}.") from None


BY_ADDRESS = {address: Route(operation, address) for operation, address in ROUTES.items()}
"""This has each route, by its method and path, such as "GET /tables/{id}"."""
