"""Turn the page's requests into calls of the service's operations."""

from collections.abc import Mapping
from typing import Any

from cubebag.service.caller import Caller
from cubebag.service.dispatcher import BY_ADDRESS
from cubebag.service.refusals import Missing
from cubebag.service.service import Service
from cubebag.service.tokens import KEY_PREFIX

KEY = KEY_PREFIX + "0" * 32
"""Whoever has the browser has every game in it, so one key serves, and is no secret."""


def call(service: Service, route: str, request: Mapping[str, Any]) -> Any:
    """Give the answer that the route would give, or else something to await for it."""
    if route not in BY_ADDRESS:
        raise Missing("no_server", "That needs cubebag running on a computer.")
    return BY_ADDRESS[route].call(Caller(service, KEY, owns_the_store=True), request)
