"""Find a bot by name: a level, `mybot.py:MyBot` or `module:MyBot`.

The last two run the user's code, so a name that came over HTTP must never reach this module.
"""

import hashlib
import importlib
import inspect
import os
import sys
import sysconfig
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random
from types import ModuleType
from typing import Any

from cubebag.core.errors import BadInput, BadSetup, quoted, unknown
from cubebag.game_types.bots import Bot
from cubebag.game_types.game_type import DealtGame
from cubebag.lab.paths import user_path

Maker = Callable[[Random], Bot]

_IMPORTING = ContextVar("importing", default=False)

# A user wants the line of their own code, not of the library that it called.
_NOT_THEIRS = (
    "<frozen",
    str(Path(__file__).parent.parent) + os.sep,
    *(sysconfig.get_path(name) for name in ("stdlib", "purelib", "platlib")),
)


def find_bot(game_type: DealtGame, spec: str) -> Maker:
    """Give what makes the named bot. It pickles, so that another process can make the bot too."""
    place, colon, name = spec.rpartition(":")
    if spec.endswith(".py"):
        raise BadInput(f"Name the bot's class after its file, as in {quoted(spec + ':MyBot')}.")
    if not colon:
        try:
            return game_type.level(spec).make
        except BadSetup as error:
            raise BadSetup(f"{error} Your own is written mybot.py:MyBot or module:MyBot.") from None
    if place.endswith(".py"):
        path = user_path(place).absolute()
        bot = OwnBot(str(path), name, str(path.parent), _read(path, place))
    else:
        bot = OwnBot(place, name, str(Path.cwd()), None)
    bot.load()  # Load it now, so that a fault shows here and not in the first game.
    return bot


@dataclass(frozen=True)
class OwnBot:
    """This says where to find a user's class.

    A file's source goes along, for machines that lack it.
    """

    place: str
    name: str
    folder: str
    """The bot's own imports are looked for in this folder."""
    source: bytes | None

    def __call__(self, chance: Random) -> Bot:
        return self.load()(chance)

    def load(self) -> Maker:
        return _maker(self)


def maker_of(made_by: Any, name: str) -> Maker:
    """Give a maker from a class or function that takes no arguments, or only `chance`."""
    if hasattr(made_by, "choose") and not inspect.isclass(made_by):
        raise BadInput(
            f"Give the class of the bot {quoted(name)}, so that each game has a new one."
        )
    if not callable(made_by) or (inspect.isclass(made_by) and not hasattr(made_by, "choose")):
        raise BadInput(f"{quoted(name)} is not a bot: a bot is a class with a choose(view) method.")
    try:
        signature = inspect.signature(made_by)
        wants_chance = "chance" in signature.parameters
        signature.bind(**({"chance": None} if wants_chance else {}))
    except (TypeError, ValueError) as error:
        raise BadInput(
            f"The bot {quoted(name)} must take no arguments, or only chance: {error}."
        ) from None
    return lambda chance: made_by(chance=chance) if wants_chance else made_by()


def cause(error: BaseException) -> str:
    """Put an exception from a user's code in one printable line, with where it was raised."""
    text = str(error) if isinstance(error, BadInput) else f"{type(error).__name__}: {error}"
    text = text.removesuffix(": ")
    frames = traceback.extract_tb(error.__traceback__)
    if theirs := [frame for frame in frames if not frame.filename.startswith(_NOT_THEIRS)]:
        text += f" ({Path(theirs[-1].filename).name}, line {theirs[-1].lineno})"
    return "".join(letter if letter.isprintable() else " " for letter in text)


@contextmanager
def importing(what: str) -> Iterator[None]:
    """Guard a block that may run the top level of a user's module."""
    token = _IMPORTING.set(True)
    try:
        with redirect_stdout(sys.stderr):  # Standard output is kept for results.
            yield
    except (Exception, SystemExit) as error:
        raise BadInput(f"Cannot load {what}. {cause(error)}") from error
    finally:
        _IMPORTING.reset(token)


def check_not_importing() -> None:
    """Every worker loads the bot's module, so a run started there would multiply without end."""
    if _IMPORTING.get():
        raise BadInput('It starts a run as it loads: put that under if __name__ == "__main__".')


def _read(path: Path, typed: str) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise BadInput(f"Cannot read the bot's file {quoted(typed)}: {error.strerror}.") from None


@cache
def _maker(bot: OwnBot) -> Maker:
    if bot.folder not in sys.path:
        sys.path.append(bot.folder)
    with importing(quoted(bot.place if bot.source is None else Path(bot.place).name)):
        module = _load(bot.place, bot.source)
    if not hasattr(module, bot.name):
        classes = [name for name, value in vars(module).items() if hasattr(value, "choose")]
        if not classes:
            raise BadInput(f"{quoted(bot.place)} has no class with a choose(view) method.")
        raise BadInput(unknown("class", bot.name, classes))
    return maker_of(getattr(module, bot.name), bot.name)


@cache
def _load(place: str, source: bytes | None) -> ModuleType:
    if source is None:
        return importlib.import_module(place)
    # The module gets a name of its own, so that a file called random.py replaces nothing.
    module = ModuleType(f"cubebag_bot_{hashlib.sha256(source).hexdigest()[:12]}")
    module.__file__ = place
    sys.modules[module.__name__] = module
    exec(compile(source, place, "exec"), vars(module))
    return module
