"""The one HTML page: its frame, with every template, style sheet and script found under static/."""

import mimetypes
from collections.abc import Iterable
from html import escape
from pathlib import Path

from fastapi import FastAPI
from fastapi.responses import HTMLResponse
from fastapi.staticfiles import StaticFiles
from starlette.datastructures import Headers
from starlette.middleware.gzip import GZipMiddleware
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from cubebag.web.addresses import PAGES, Addresses

STATIC = Path(__file__).with_name("static")
FRAME = STATIC / "index.html"
BASE = '<base href="./">'
BRAND = '<img src="static/icon.svg" width="26" height="26" alt=""><b>cubebag</b>'
ON_DEMAND = ("challenge", "scorepad", "progress", "setup", "people")
"""The folders whose scripts wait until they are needed."""

# With no style sheet or script, since requests for those would be refused too.
REFUSAL = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="dark light">
<title>cubebag</title>
<main>
<h1>cubebag cannot open here</h1>
<p>{reason}</p>
</main>
</html>
"""


def add_page(app: FastAPI, addresses: Addresses) -> None:
    # Windows' registry may call these text/plain, which browsers refuse to run.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    app.mount("/static", GZipMiddleware(StaticFiles(directory=STATIC)))
    html = assemble(_links())

    async def page(scope: Scope, receive: Receive, send: Send) -> None:
        # Relative unless we know better, so that it holds under whatever path a proxy adds.
        prefix = addresses.prefix_for(Headers(scope=scope))
        base = f"{prefix}/" if prefix else "../" * (scope["path"].count("/") - 1) or "./"
        await HTMLResponse(html.replace(BASE, f'<base href="{base}">'))(scope, receive, send)

    for path in PAGES:
        app.router.routes.append(Route(path, GZipMiddleware(page), methods=["GET"]))


def refusal_page(reason: str, status: int) -> HTMLResponse:
    return HTMLResponse(REFUSAL.format(reason=escape(reason)), status)


def assemble(links: Iterable[str]) -> str:
    templates = [path.read_text("utf-8") for path in found("*.html") if path != FRAME]
    frame = FRAME.read_text("utf-8").replace("<!-- links -->", "\n".join(links))
    return frame.replace(
        "<!-- templates -->", "\n".join(templates).replace("<!-- brand -->", BRAND)
    )


def _links() -> list[str]:
    first = [path for path in found("*.js") if path.parent.name not in ON_DEMAND]
    return [
        '<script src="static/too-old.js" defer></script>',
        *(f'<link rel="stylesheet" href="{_url(path)}">' for path in found("*.css")),
        *(f'<link rel="modulepreload" href="{_url(path)}">' for path in first),
        '<script type="module" src="static/main.js"></script>',
    ]


def found(pattern: str) -> list[Path]:
    """Outer files first, so that a folder's styles come after the ones it builds on."""
    return sorted(STATIC.rglob(pattern), key=lambda path: (len(path.parts), path))


def _url(path: Path) -> str:
    return f"static/{path.relative_to(STATIC).as_posix()}"
