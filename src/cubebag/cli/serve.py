"""`cubebag serve` starts the server."""

from pathlib import Path
from typing import Annotated

import typer

DataOption = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="The server's games. [default: your user data folder]"),
]


def serve(
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, help="Listen on this port. [default: 8216, or a free one]"),
    ] = None,
    data: DataOption = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
    share: Annotated[
        bool, typer.Option("--share", help="Let other devices on your network join.")
    ] = False,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address of a proxy in front.")
    ] = None,
    limit: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=N", help="Change a limit, such as tables=500000. Repeatable."),
    ] = None,
    no_limits: Annotated[
        bool,
        typer.Option("--no-limits", help="Lift the limits on rate, tables and connections."),
    ] = False,
) -> None:
    """Play in a browser."""
    from cubebag.web.limits import Limits
    from cubebag.web.server import run

    limits = (Limits.lifted() if no_limits else Limits()).changed(limit or [])
    run(port, data, share=share, public_url=public_url, limits=limits, browser=not no_browser)
