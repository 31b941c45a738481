"""`cubebag serve` starts the server. Each of its options is an environment variable too."""

import os
from pathlib import Path
from typing import Annotated, Any

import typer

from cubebag.core.errors import BadInput

PASSPHRASE = "CUBEBAG_PASSPHRASE"
"""The passphrase is no option, so that it is in no list of processes."""


def _option(name: str, help: str, **more: Any) -> Any:
    variable = f"CUBEBAG_{name.upper().replace('-', '_')}"
    return typer.Option(f"--{name}", help=help, envvar=variable, **more)


DataOption = Annotated[
    Path | None,
    _option("data", "The server's games. By default, your user data folder.", metavar="DIR"),
]


def serve(
    port: Annotated[
        int | None,
        _option("port", "Listen on this port. By default, 8216 or a free one.", min=0, max=65535),
    ] = None,
    host: Annotated[
        str | None, _option("host", "Listen at this address, not on loopback.", metavar="ADDRESS")
    ] = None,
    data: DataOption = None,
    no_browser: Annotated[bool, _option("no-browser", "Open no browser.")] = False,
    share: Annotated[bool, _option("share", "Let other devices on your network join.")] = False,
    public_url: Annotated[
        str | None, _option("public-url", "The address of a proxy in front.", metavar="URL")
    ] = None,
    trusted_proxy: Annotated[
        list[str] | None,
        _option("trusted-proxy", "Believe its forwarded addresses. Repeatable.", metavar="NETWORK"),
    ] = None,
    require_passphrase: Annotated[
        bool, _option("require-passphrase", f"Refuse to start unless {PASSPHRASE} is set.")
    ] = False,
    push_host: Annotated[
        list[str] | None,
        _option("push-host", "Allow alerts through this service too. Repeatable.", metavar="HOST"),
    ] = None,
    expire_after: Annotated[
        float | None,
        _option("expire-after", "Remove tables untouched for this long.", metavar="DAYS"),
    ] = None,
    limit: Annotated[
        list[str] | None,
        _option("limit", "Change a limit, such as tables=500000. Repeatable.", metavar="NAME=N"),
    ] = None,
    no_limits: Annotated[
        bool, _option("no-limits", "Lift the limits on rate, tables and connections.")
    ] = False,
) -> None:
    """Play in a browser. To keep strangers from starting games, set CUBEBAG_PASSPHRASE."""
    # Taking it out of the environment keeps it from the workers and the browser.
    passphrase = os.environ.pop(PASSPHRASE, "").strip()
    if require_passphrase and not passphrase:
        raise BadInput(f"This server needs a passphrase. Put one in {PASSPHRASE}.")
    if host and share:
        raise BadInput("Choose --host or --share. Both say where to listen.")
    if expire_after is not None and not expire_after > 0:
        raise BadInput("--expire-after needs a number of days above 0.")

    from cubebag.web.limits import Limits
    from cubebag.web.server import run
    from cubebag.web.settings import Settings

    settings = Settings(
        port=port,
        data=data,
        host=host,
        share=share,
        public_url=public_url,
        trusted_proxies=_each(trusted_proxy),
        push_hosts=_each(push_host),
        expire_after=expire_after,
        limits=(Limits.lifted() if no_limits else Limits()).changed(_each(limit)),
        browser=not no_browser,
        passphrase=passphrase,
    )
    run(settings)


def _each(values: list[str] | None) -> list[str]:
    """List a repeatable option's values, which a variable may separate with commas."""
    return [one for value in values or () for one in value.split(",") if one]
