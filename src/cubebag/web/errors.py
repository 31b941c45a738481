"""Every error leaves as `{"detail": a sentence, "code": a stable word}`."""

import json
from concurrent.futures import BrokenExecutor
from http import HTTPStatus

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from typing_extensions import TypedDict

from cubebag.core.errors import BadInput, BadRecord, BadSetup, IllegalMove
from cubebag.tables.refusals import Failed, Missing, NotAllowed, NotNow, Refusal, Stranger
from cubebag.web.limits import TooBig, TooMuch, TooSlow

STATUSES = {
    Stranger: 401,
    NotAllowed: 403,
    Missing: 404,
    TooSlow: 408,
    NotNow: 409,
    TooBig: 413,
    TooMuch: 429,
    Failed: 503,
}
CODES = {BadSetup: "bad_setup", BadRecord: "bad_record", IllegalMove: "illegal_move"}
ADVICE = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "5"}}


class Problem(TypedDict):
    detail: str
    code: str


def code_of(error: BadInput) -> str:
    return next((code for kind, code in CODES.items() if isinstance(error, kind)), "bad_request")


def response_for(error: Exception) -> Response:
    match error:
        case Refusal():
            return _response(STATUSES[type(error)], error.code, str(error))
        case BadInput():
            return _response(422, code_of(error), str(error))
        case BrokenExecutor():
            return _response(
                503, "thinking_failed", "The server could not work that out. Try again."
            )
        case RequestValidationError():
            return _response(422, "bad_request", _explain(error))
        case HTTPException():
            status = HTTPStatus(error.status_code)
            response = _response(status, status.name.lower(), f"{error.detail}.")
            response.headers.update(error.headers or {})
            return response
    return _response(500, "server_fault", "The server hit a fault. Its log has the details.")


def handle_errors(app: FastAPI) -> None:
    async def handler(request: Request, error: Exception) -> Response:
        return response_for(error)

    for kind in (
        Refusal,
        BadInput,
        BrokenExecutor,
        RequestValidationError,
        HTTPException,
        Exception,
    ):
        app.add_exception_handler(kind, handler)


def _response(status: int, code: str, detail: str) -> Response:
    body = json.dumps({"detail": detail, "code": code})
    return Response(body, status, ADVICE.get(status), "application/json")


def _explain(error: RequestValidationError) -> str:
    first = error.errors()[0]
    if first["type"] == "json_invalid":
        return "The request's body is not valid JSON."
    field = ".".join(str(part) for part in first["loc"][1:])[:100]
    if not field:
        return "The request needs a JSON object as its body, sent as application/json."
    if first["type"] == "missing":
        return f"The request needs “{field}”."
    return f"“{field}” is wrong: {first['msg'][0].lower()}{first['msg'][1:]}."
