"""Describe the API at /openapi.json. The page's types are generated from this description.

FastAPI describes a function by its signature, so each route gets a stand-in that is never called.
"""

from functools import cache
from importlib.metadata import version
from inspect import Parameter, Signature
from typing import Annotated, Any, Union, get_args, get_origin

from fastapi import APIRouter, FastAPI
from msgspec import Meta
from pydantic import Field, create_model

from cubebag.service.dispatcher import BY_ADDRESS, Route
from cubebag.web import visitors
from cubebag.web.context import Call
from cubebag.web.errors import Problem
from cubebag.web.routes import STATUSES


@cache
def description(prefix: str) -> dict[str, Any]:
    app, router = FastAPI(title="cubebag", version=version("cubebag")), APIRouter()
    for route in BY_ADDRESS.values():
        router.add_api_route(
            route.path,
            _stand_in(route),
            methods=[route.method],
            name=route.operation.__name__,
            description=route.operation.__doc__,
            status_code=STATUSES.get(route.answer, 200),
            response_model=route.answer,
        )
    refusals: Any = {"4XX": {"model": Problem}, 503: {"model": Problem}}
    for routes in (router, visitors.router):
        app.include_router(routes, prefix=prefix, responses=refusals)
    return app.openapi()


def _stand_in(route: Route) -> Any:
    parameters = [Parameter("caller", Parameter.KEYWORD_ONLY, annotation=Call)]
    in_body: dict[str, Any] = {}
    for name, field in route.fields.items():
        kind = _for_pydantic(field.annotation)
        if route.method == "GET" or f"{{{name}}}" in route.path:
            parameters.append(field.replace(kind=Parameter.KEYWORD_ONLY, annotation=kind))
        elif not route.takes_a_file:
            in_body[name] = kind, ... if field.default is Parameter.empty else field.default
    if in_body:
        model = create_model(route.operation.__name__.title().replace("_", ""), **in_body)
        needed = any(default is ... for _, default in in_body.values())
        default = Parameter.empty if needed else model()
        parameters.append(
            Parameter("body", Parameter.KEYWORD_ONLY, annotation=model, default=default)
        )

    def endpoint() -> None: ...

    endpoint.__signature__ = Signature(parameters)  # type: ignore[attr-defined]
    return endpoint


def _for_pydantic(kind: Any) -> Any:
    """Restate a type's limits, which are written for msgspec, in the form that pydantic reads."""
    if get_origin(kind) is Union:
        return Union[tuple(map(_for_pydantic, get_args(kind)))]  # noqa: UP007
    match get_args(kind):
        case [inner, Meta() as limits]:
            return Annotated[inner, Field(ge=limits.ge, le=limits.le, max_length=limits.max_length)]
    return kind
