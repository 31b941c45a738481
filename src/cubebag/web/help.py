"""Turn the manual into the page's help, so that it needs no network and fits this release."""

import mimetypes
import re
from functools import cache
from html import escape
from importlib.resources import files

from fastapi import APIRouter, HTTPException, Response
from fastapi.responses import RedirectResponse
from markdown import markdown

from cubebag.web.page import BRAND

MANUAL = files("cubebag_manual")
"""Installing cubebag copies `docs/` here."""
FRAME = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title} · cubebag</title>
<link rel="icon" href="../static/icon.svg">
<link rel="stylesheet" href="help.css">
<header><a href="../">{brand}</a>{to_index}</header>
<main>
{body}
</main>
</html>
"""
TO_INDEX = '<a href="index.html">All the help</a>'

router = APIRouter()


@router.get("/help")
async def to_the_index() -> Response:
    return RedirectResponse("help/")


@router.get("/help/{name:path}")
def read_help(name: str) -> Response:
    name = name or "index.html"
    if name not in help_files():
        raise HTTPException(404)
    return Response(help_files()[name], media_type=mimetypes.guess_type(name)[0])


@cache
def help_files() -> dict[str, bytes]:
    """Give each file of the help by its name. A page of the manual becomes a page of HTML."""
    return {
        _served_name(file.name): _page(file.name, file.read_text("utf-8")).encode()
        if file.name.endswith(".md")
        else file.read_bytes()
        for file in MANUAL.iterdir()
        if file.is_file()
    }


def _served_name(name: str) -> str:
    return "index.html" if name == "README.md" else name.replace(".md", ".html")


def _page(name: str, text: str) -> str:
    linked = re.sub(r"(?<=\]\()[\w-]+\.md", lambda link: _served_name(link[0]), text)
    body = markdown(linked, extensions=["fenced_code", "tables", "toc"])
    # A wide table or example scrolls by itself, so the keyboard must be able to reach it.
    body = re.sub(r"<(table|pre)>", r'<\1 tabindex="0">', body)
    title = escape(text.partition("\n")[0].removeprefix("# "))
    brand = BRAND.replace('"static/', '"../static/')
    to_index = "" if name == "README.md" else TO_INDEX
    return FRAME.format(title=title, brand=brand, to_index=to_index, body=body)
