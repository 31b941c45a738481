"""Build the application, which is the routes and the page behind the guard."""

from fastapi import FastAPI
from fastapi.responses import JSONResponse
from starlette.types import ASGIApp

from cubebag.web import help, live, openapi, routes, visitors
from cubebag.web.batches import MoveBatches
from cubebag.web.context import ServerParts
from cubebag.web.errors import handle_errors
from cubebag.web.guard import Guard
from cubebag.web.page import add_page


def create_app(parts: ServerParts) -> ASGIApp:
    # Turning off FastAPI's description also leaves out its pages, which load from a CDN.
    app = FastAPI(openapi_url=None)
    app.state.parts = parts
    app.state.batches = MoveBatches(parts.service)
    handle_errors(app)
    for module in (routes, live, visitors):
        app.include_router(module.router, prefix="/api")

    @app.get("/openapi.json")
    async def describe() -> JSONResponse:
        return JSONResponse(openapi.description("/api"))

    app.include_router(help.router)
    add_page(app, parts.addresses)
    return Guard(app, parts.addresses, parts.meters)
