"""Carry the service's routes over HTTP. The dispatcher, not this module, checks each request."""

import json
from inspect import isawaitable
from typing import Any

import msgspec
from fastapi import APIRouter, HTTPException, Request, Response

from cubebag.core.errors import BadInput
from cubebag.service.challenges import entrants, organisers
from cubebag.service.dispatcher import BY_ADDRESS, Route
from cubebag.service.files.imports import import_games
from cubebag.service.people import devices
from cubebag.service.tables import hints_and_reviews, new_tables, rematch
from cubebag.web import banner
from cubebag.web.context import WebCaller, caller_of

STATUSES: dict[object, int] = {
    new_tables.Created: 201,
    rematch.NextTable: 201,
    organisers.NewChallenge: 201,
    devices.NewPerson: 201,
    None: 204,
}
"""A route's status follows from the type of its answer. For any other type it is 200."""

FOR_GUESTS = {entrants.enter, rematch.play_again, organisers.run_again}
"""These add to a table or a challenge that exists, so they need no passphrase."""

router = APIRouter()


def needs_passphrase(route: Route) -> bool:
    creates = STATUSES.get(route.answer) == 201 or route.operation is import_games
    return creates and route.operation not in FOR_GUESTS


def _add(route: Route) -> None:
    is_guarded = needs_passphrase(route)

    async def endpoint(request: Request) -> Response:
        caller = caller_of(request)
        if is_guarded:
            caller.check_passphrase()
        in_address = {**request.query_params} if route.method == "GET" else {}
        fields = await _body(route, request) | route.from_texts(in_address | request.path_params)
        with caller.refunding():
            answer = route.call(caller, fields)
            answer = await answer if isawaitable(answer) else answer
        if route.operation is new_tables.create_table:
            _announce(caller, answer["id"])
        status = (
            202
            if isinstance(answer, hints_and_reviews.Progress)
            else STATUSES.get(route.answer, 200)
        )
        text = b"" if answer is None else msgspec.json.encode(answer)
        return Response(text, status, media_type="application/json")

    router.add_api_route(route.path, endpoint, methods=[route.method], include_in_schema=False)


async def _body(route: Route, request: Request) -> dict[str, Any]:
    data = await request.body()
    if route.takes_a_file:
        return {"file": data}
    if not data or route.method == "GET":
        return {}
    body = None
    if "json" in request.headers.get("content-type", ""):
        try:
            body = json.loads(data)
        except json.JSONDecodeError:
            raise BadInput("The request's body is not valid JSON.") from None
        except (ValueError, RecursionError):
            raise HTTPException(400, "The request's body cannot be read") from None
    if not isinstance(body, dict):
        raise BadInput("The request needs a JSON object as its body, sent as application/json.")
    return body


def _announce(caller: WebCaller, table_id: str) -> None:
    """Print the link to a table that waits for guests, if its host is at the server's console."""
    if caller.at_the_machine and not caller.service.find(table_id).game:
        banner.announce_table(caller.parts.addresses, table_id)


for _route in BY_ADDRESS.values():
    _add(_route)
