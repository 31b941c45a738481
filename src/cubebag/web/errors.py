"""Every error leaves as `{"detail": a sentence, "code": a stable word}`."""

import json
from concurrent.futures import BrokenExecutor
from http import HTTPStatus

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from typing_extensions import TypedDict

from cubebag.core.errors import BadInput
from cubebag.service.refusals import Failed, Missing, NotAllowed, NotNow, Refusal, Stranger, code_of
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
ADVICE = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "5"}}


class Problem(TypedDict):
    detail: str
    code: str


def response_for(error: Exception) -> Response:
    status, problem = problem_of(error)
    headers = error.headers if isinstance(error, HTTPException) else ADVICE.get(status)
    return Response(json.dumps(problem), status, headers, "application/json")


def problem_of(error: Exception) -> tuple[int, Problem]:
    status, code, detail = 500, "server_fault", "The server hit a fault. Its log has the details."
    match error:
        case Refusal():
            status, code, detail = STATUSES[type(error)], error.code, str(error)
        case BadInput():
            status, code, detail = 422, code_of(error), str(error)
        case BrokenExecutor():
            status, code, detail = 503, "thinking_failed", "The server could not work that out."
        case RequestValidationError():
            status, code, detail = 422, "bad_request", _explain(error)
        case HTTPException():
            status = HTTPStatus(error.status_code)
            code, detail = status.name.lower(), f"{error.detail}."
    return status, {"detail": detail, "code": code}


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


def _explain(error: RequestValidationError) -> str:
    """Word an error in one of the server's own routes, whose addresses FastAPI checks."""
    first = error.errors()[0]
    return f"“{first['loc'][-1]}” is wrong. {first['msg']}."
