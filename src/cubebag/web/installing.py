"""These routes let the page be installed, which an iPhone requires before it allows alerts."""

from pathlib import Path

from fastapi import APIRouter, Response
from fastapi.responses import FileResponse, JSONResponse

TABLE_GREEN = "#172a23"
MANIFEST = {
    "name": "cubebag",
    "description": "Play Box and Golf, two games for one bag of numbered cubes.",
    "start_url": "./",
    "scope": "./",
    "display": "standalone",
    "background_color": TABLE_GREEN,
    "theme_color": TABLE_GREEN,
    "icons": [
        {"src": f"static/icon-{n}.png", "sizes": f"{n}x{n}", "type": "image/png", "purpose": use}
        for n, use in ((192, "any"), (512, "any maskable"))
    ],
}
LINKS = (
    f'<meta name="theme-color" content="{TABLE_GREEN}">',
    # Without credentials, a proxy that asks for a password would refuse the manifest.
    '<link rel="manifest" href="manifest.webmanifest" crossorigin="use-credentials">',
    '<link rel="apple-touch-icon" href="static/icon-192.png">',
)

router = APIRouter()


@router.get("/manifest.webmanifest")
async def manifest() -> Response:
    return JSONResponse(MANIFEST, media_type="application/manifest+json")


@router.get("/alerts.js")
async def service_worker() -> Response:
    """Serve the service worker from the top, since it covers only the paths below its own."""
    return FileResponse(Path(__file__).with_name("alerts.js"), media_type="text/javascript")
