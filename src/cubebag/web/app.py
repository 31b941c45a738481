"""Build the application, which is the routes and the page behind the guard."""

import sqlite3

from fastapi import FastAPI, Response
from fastapi.responses import JSONResponse
from starlette.types import ASGIApp

from cubebag.web import help, installing, live, openapi, routes, visitors
from cubebag.web.alerts import Alerts
from cubebag.web.batches import MoveBatches
from cubebag.web.context import ServerParts
from cubebag.web.errors import handle_errors
from cubebag.web.guard import HEALTH, Guard
from cubebag.web.page import add_page


def create_app(parts: ServerParts) -> ASGIApp:
    # Turning off FastAPI's description also leaves out its pages, which load from a CDN.
    app = FastAPI(openapi_url=None)
    app.state.parts = parts
    app.state.batches = MoveBatches(parts.service)
    app.state.alerts = Alerts(parts.service, parts.push_hosts, parts.addresses.public_url)
    handle_errors(app)
    for module in (routes, live, visitors):
        app.include_router(module.router, prefix="/api")

    @app.get("/openapi.json")
    async def describe() -> JSONResponse:
        return JSONResponse(openapi.description("/api"))

    @app.api_route(HEALTH, methods=["GET", "HEAD"])
    async def health() -> Response:
        try:
            parts.service.store.value("SELECT id FROM tables LIMIT 1")
        except sqlite3.Error:
            return Response(status_code=503)
        return Response()

    app.include_router(help.router)
    app.include_router(installing.router)
    add_page(app, parts.addresses)
    return Guard(app, parts.addresses, parts.meters)
