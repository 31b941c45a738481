"""The application: routes and the page, behind the guard."""

from importlib.metadata import version

from fastapi import FastAPI
from starlette.types import ASGIApp

from cubebag.web import live, routes, visitors
from cubebag.web.batches import MoveBatches
from cubebag.web.context import Parts
from cubebag.web.errors import Problem, handle_errors
from cubebag.web.guard import Guard
from cubebag.web.page import add_page


def create_app(parts: Parts) -> ASGIApp:
    # FastAPI's own documentation pages load from a CDN, so only /openapi.json is offered.
    app = FastAPI(title="cubebag", version=version("cubebag"), docs_url=None, redoc_url=None)
    app.state.parts = parts
    app.state.batches = MoveBatches(parts.service)
    handle_errors(app)
    for module in (routes, live, visitors):
        app.include_router(
            module.router,
            prefix="/api",
            responses={"4XX": {"model": Problem}, 503: {"model": Problem}},
        )
    add_page(app, parts.addresses)
    return Guard(app, parts.addresses, parts.meters)
