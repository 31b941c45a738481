"""Build the one HTML page, with every template, style sheet and script found under `page/`."""

import mimetypes
from collections.abc import Iterable, Sequence
from html import escape
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.responses import HTMLResponse
from fastapi.staticfiles import StaticFiles
from starlette.convertors import PathConvertor, register_url_convertor
from starlette.datastructures import Headers
from starlette.middleware.gzip import GZipMiddleware
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from cubebag.web import installing
from cubebag.web.addresses import PAGES, Addresses
from cubebag.web.errors import response_for

PAGE_FOLDER = Path(__file__).parent.parent / "page"
FRAME = PAGE_FOLDER / "index.html"
BASE = '<base href="./">'
BRAND = '<img src="static/icon.svg" width="26" height="26" alt=""><b>cubebag</b>'
FOR_EVERY_PAGE = ("page", "display", "games", "navigation", "people", "settings", "transport")
FOR_A_TABLE = ("table", "play", "result", "review", "rules", "invent", "box", "golf")
PRELOADED = {"": (*FOR_EVERY_PAGE, "home"), "t": (*FOR_EVERY_PAGE, *FOR_A_TABLE)}
"""By the first part of a path, these folders' scripts are fetched at once. Others load later."""

# This page has no style sheet or script, since requests for those would be refused too.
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
MISSING = f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<base href="./">
<title>No such page · cubebag</title>
<link rel="icon" href="static/icon.svg">
<link rel="stylesheet" href="static/base.css">
<link rel="stylesheet" href="static/controls.css">
<header class="bar"><a class="brand" href="./">{BRAND}</a></header>
<main class="column stack">
<h1>There is no page here</h1>
<p>Check the address, or ask for the link again.</p>
<p><a class="button primary" href="./">Go to the home page</a></p>
</main>
</html>
"""


class PagePath(PathConvertor):
    """This matches a page's path, even in capitals or with something after it.

    The page then mends it.
    """

    regex = rf"(?i:(?:{'|'.join(PAGES)})\b.*|&.*|)"


register_url_convertor("page", PagePath())


def add_page(app: FastAPI, addresses: Addresses) -> None:
    # Windows' registry may call these text/plain, which browsers refuse to run.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    app.mount("/static", GZipMiddleware(StaticFiles(directory=PAGE_FOLDER)))
    pages = {section: assemble(_links(folders)) for section, folders in PRELOADED.items()}

    def with_base(text: str, scope: Scope) -> str:
        # The base is relative unless the public URL gives it, so it holds under any path that a
        # proxy adds.
        prefix = addresses.prefix_for(Headers(scope=scope))
        base = f"{prefix}/" if prefix else "../" * (scope["path"].count("/") - 1) or "./"
        return text.replace(BASE, f'<base href="{base}">')

    async def page(scope: Scope, receive: Receive, send: Send) -> None:
        html = pages.get(scope["path"].split("/")[1], pages[""])
        await HTMLResponse(with_base(html, scope))(scope, receive, send)

    async def missing(request: Request, error: Exception) -> Response:
        if f"{request.scope['path']}/".startswith("/api/"):
            return response_for(error)
        return HTMLResponse(with_base(MISSING, request.scope), 404)

    app.router.routes.append(Route("/{path:page}", GZipMiddleware(page), methods=["GET"]))
    app.add_exception_handler(404, missing)


def refusal_page(reason: str, status: int) -> HTMLResponse:
    return HTMLResponse(REFUSAL.format(reason=escape(reason)), status)


def assemble(links: Iterable[str], without_folders: Sequence[str] = ()) -> str:
    templates = [
        path.read_text("utf-8")
        for path in found("*.html")
        if path != FRAME and path.parent.name not in without_folders
    ]
    frame = FRAME.read_text("utf-8").replace("<!-- links -->", "\n".join(links))
    return frame.replace(
        "<!-- templates -->", "\n".join(templates).replace("<!-- brand -->", BRAND)
    )


def _links(folders: Sequence[str]) -> list[str]:
    first = [path for path in found("*.js") if path.parent.name in folders]
    return [
        *installing.LINKS,
        '<script src="static/too-old.js" defer></script>',
        *(f'<link rel="stylesheet" href="{_url(path)}">' for path in found("*.css")),
        *(f'<link rel="modulepreload" href="{_url(path)}">' for path in first),
        '<script type="module" src="static/main.js"></script>',
    ]


def found(pattern: str) -> list[Path]:
    """List the files, outer ones first, since a folder's styles build on those outside it."""
    return sorted(PAGE_FOLDER.rglob(pattern), key=lambda path: (len(path.parts), path))


def _url(path: Path) -> str:
    return f"static/{path.relative_to(PAGE_FOLDER).as_posix()}"
