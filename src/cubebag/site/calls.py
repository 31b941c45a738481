"""The page's requests, as calls of the service's operations."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

from cubebag.service.routes import ROUTES
from cubebag.service.service import Caller, Service
from cubebag.tables.refusals import Missing
from cubebag.tables.snapshot import snapshot
from cubebag.tables.tokens import KEY_PREFIX

OPERATIONS = {route: operation for operation, route in ROUTES.items()}


@dataclass
class Owner(Caller):
    """Whoever has the browser has every game in it, so one key serves, and is no secret."""

    owns_the_store: ClassVar[bool] = True
    token: str | None = KEY_PREFIX + "0" * 32


def call(service: Service, route: str, request: Mapping[str, Any]) -> Any:
    """The answer that the route would give, or else something to await for it."""
    if route not in OPERATIONS:
        raise Missing("no_server", "That needs cubebag running on a computer.")
    operation, arguments = OPERATIONS[route], dict(request)
    if "/tables/{id}" not in route or "table" not in operation.__annotations__:
        return operation(Owner(service), **arguments)
    table = service.find(arguments.pop("id"))
    answer = operation(Owner(service), table, **arguments)
    return snapshot(table) if answer is None else answer
