"""`cubebag recover` gets back what a browser has lost."""

from typing import Annotated

import typer

from cubebag.cli.serve import DataOption


def recover(
    number: Annotated[
        int | None, typer.Argument(metavar="[NUMBER]", help="A device, from the list.")
    ] = None,
    data: DataOption = None,
) -> None:
    """Get back the people, games and challenges of a browser that has lost them."""
    from cubebag.web import recovery

    if number is None:
        recovery.print_devices(data)
    else:
        recovery.print_link(data, number)
