"""The service's operations as HTTP routes. An operation's signature says what its route takes."""

from inspect import Parameter, Signature, isawaitable, signature
from typing import Any

import msgspec
from fastapi import APIRouter, Response
from pydantic import ConfigDict, create_model

from cubebag.service.arguments import check_arguments
from cubebag.service.challenges import organising
from cubebag.service.people import devices
from cubebag.service.routes import ROUTES, Operation
from cubebag.service.tables import coaching, opening, playing, rematch
from cubebag.service.tables.messages import Snapshot
from cubebag.service.tables.snapshot import snapshot
from cubebag.service.tables.table import Table
from cubebag.web import banner
from cubebag.web.context import Call, WebCaller

STATUSES: dict[object, int] = {
    opening.Created: 201,
    rematch.NextTable: 201,
    organising.NewChallenge: 201,
    devices.NewPerson: 201,
    None: 204,
}

router = APIRouter()


def _add(operation: Operation, method: str, path: str) -> None:
    declared = signature(operation)
    _, *parameters = declared.parameters.values()
    given = {p.name: p for p in parameters if p.annotation not in (Table, bytes)}
    in_body: dict[str, Any] = {
        name: (p.annotation, ... if p.default is p.empty else p.default)
        for name, p in given.items()
        if method != "GET" and f"{{{name}}}" not in path
    }
    at_table = any(p.annotation is Table for p in parameters)
    shows_table = at_table and declared.return_annotation is None
    model = Snapshot if shows_table else declared.return_annotation
    status = STATUSES.get(model, 200)

    async def endpoint(caller: WebCaller, body: Any = (), **arguments: Any) -> Response:
        arguments.update(body)
        check_arguments(operation, arguments)
        if at_table:  # a move costs the same however long the game
            find = caller.service.find if operation is playing.make_move else caller.table
            arguments["table"] = find(arguments.pop("id"))
        if "file" in declared.parameters:
            arguments["file"] = await caller.request.body()
        with caller.refunding():
            answer = operation(caller, **arguments)
            answer = await answer if isawaitable(answer) else answer
        new = operation is opening.create_table and caller.service.find(answer["id"])
        if new and not new.game and caller.at_the_machine:
            banner.announce_table(caller.parts.addresses, new.id)
        if shows_table:
            answer = snapshot(arguments["table"])
        # FastAPI's own encoder would take twenty times as long.
        text = b"" if answer is None else msgspec.json.encode(answer)
        waiting = isinstance(answer, coaching.Progress)
        return Response(text, 202 if waiting else status, media_type="application/json")

    named: dict[str, Any] = {"caller": Call, **({"id": str} if at_table else {})}
    if in_body:
        title = operation.__name__.title().replace("_", "")
        named["body"] = create_model(title, __config__=ConfigDict(strict=True), **in_body)
    # A body may be left out if nothing in it is needed.
    optional = in_body and all(default is not ... for _, default in in_body.values())
    defaults = {"body": named["body"]()} if optional else {}
    endpoint.__signature__ = Signature(  # type: ignore[attr-defined]
        [
            Parameter(
                name,
                Parameter.KEYWORD_ONLY,
                annotation=kind,
                default=defaults.get(name, Parameter.empty),
            )
            for name, kind in named.items()
        ]
        + [p.replace(kind=p.KEYWORD_ONLY) for name, p in given.items() if name not in in_body]
    )
    router.add_api_route(
        path,
        endpoint,
        methods=[method],
        name=operation.__name__,
        description=operation.__doc__,
        status_code=status,
        response_model=model,
    )


for _operation, _route in ROUTES.items():
    _add(_operation, *_route.split())
