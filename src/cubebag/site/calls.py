"""The page's requests, as calls of the service's operations."""

from collections.abc import Mapping
from typing import Any

from cubebag.service.arguments import check_arguments
from cubebag.service.caller import Caller
from cubebag.service.refusals import Missing
from cubebag.service.routes import ROUTES
from cubebag.service.service import Service
from cubebag.service.tables.snapshot import snapshot
from cubebag.service.tables.table import Table
from cubebag.service.tokens import KEY_PREFIX

OPERATIONS = {route: operation for operation, route in ROUTES.items()}


KEY = KEY_PREFIX + "0" * 32
"""Whoever has the browser has every game in it, so one key serves, and is no secret."""


def call(service: Service, route: str, request: Mapping[str, Any]) -> Any:
    """The answer that the route would give, or else something to await for it."""
    if route not in OPERATIONS:
        raise Missing("no_server", "That needs cubebag running on a computer.")
    operation, arguments = OPERATIONS[route], dict(request)
    check_arguments(operation, arguments)
    caller = Caller(service, KEY, owns_the_store=True)
    if operation.__annotations__.get("table") is not Table:
        return operation(caller, **arguments)
    table = service.find(arguments.pop("id"))
    answer = operation(caller, table, **arguments)
    return snapshot(table) if answer is None else answer
