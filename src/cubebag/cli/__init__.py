"""The command line turns arguments into calls. Each command has a module of its own name.

Start at `main`, below. A command imports what it needs when it runs, so that it starts quickly.
"""

import sys
from typing import Annotated, NoReturn

import typer

from cubebag.cli import streams
from cubebag.cli.backup import backup
from cubebag.cli.cubes import cubes
from cubebag.cli.hint import hint
from cubebag.cli.join import join
from cubebag.cli.play import play
from cubebag.cli.recover import recover
from cubebag.cli.replay import replay
from cubebag.cli.review import review
from cubebag.cli.rules import rules
from cubebag.cli.serve import serve
from cubebag.cli.simulate import simulate
from cubebag.core.errors import BadInput, quoted

BAD_INPUT = 2

app = typer.Typer(
    add_completion=False,
    rich_markup_mode=None,  # Plain help starts in a third of the time.
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(serve)
app.command()(backup)
app.command()(recover)
app.command()(play)
app.command()(join)
app.command()(replay)
app.command()(hint)
app.command()(review)
app.command()(rules)
app.command()(simulate)
app.command()(cubes)


@app.callback(invoke_without_command=True)
def _cubebag(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Play the cube games Box and Golf. With no command, play in a browser."""
    if version:
        from importlib import metadata

        print(f"cubebag {metadata.version('cubebag')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        app(["serve"], prog_name="cubebag")  # Parsing it as a command reads its variables.


def main() -> None:
    """Run a command. Typer itself ends quietly on Ctrl-C, or if a pipe closes meanwhile."""
    streams.make_forgiving()
    try:
        try:
            app(prog_name="cubebag")
        finally:
            print(end="", flush=True)  # Flush now, so that a failed write is caught here.
    except BadInput as error:
        _refuse(str(error))
    except BrokenPipeError:
        streams.abandon_output()
        sys.exit(1)
    except OSError as error:
        streams.abandon_output()
        where = f"{quoted(str(error.filename))}: " if error.filename else ""
        _refuse(f"{where}{error.strerror or error}.")


def _refuse(cause: str) -> NoReturn:
    print(f"cubebag: {cause}", file=sys.stderr)
    sys.exit(BAD_INPUT)
