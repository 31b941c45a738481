"""The application: routes and the page, behind the guard."""

from importlib.metadata import version

from fastapi import FastAPI
from starlette.types import ASGIApp

from cubebag.web.context import Parts
from cubebag.web.errors import handle_errors
from cubebag.web.guard import Guard
from cubebag.web.page import add_page
from cubebag.web.routes import advice, live, lobby, rematches, seats, tables
from cubebag.web.schemas import Problem


def create_app(parts: Parts) -> ASGIApp:
    # FastAPI's own documentation pages load from a CDN, so only /openapi.json is offered.
    app = FastAPI(title="cubebag", version=version("cubebag"), docs_url=None, redoc_url=None)
    app.state.parts = parts
    handle_errors(app)
    for routes in (tables, live, seats, rematches, advice, lobby):
        app.include_router(
            routes.router,
            prefix="/api",
            responses={"4XX": {"model": Problem}, 503: {"model": Problem}},
        )
    add_page(app)
    return Guard(app, parts.addresses, parts.meters)
