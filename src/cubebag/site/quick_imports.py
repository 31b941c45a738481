"""Halves the time that Pyodide takes to import cubebag. Importing this is what does it.

The build copies it outside the package, so that it can come first, and runs `save`.
"""

import dataclasses
import gc
import marshal
import sys
from pathlib import Path
from types import CodeType
from typing import Any
from zipimport import zipimporter

SAVED = Path(__file__).with_name("dataclass-methods")


class BytecodeImporter(zipimporter):
    def get_filename(self, fullname: str) -> str:
        """The usual one reads the whole module for its name, and then again to run it."""
        path = f"{self.archive}/{self.prefix}{fullname.rpartition('.')[2]}"
        return f"{path}/__init__.pyc" if self.is_package(fullname) else f"{path}.pyc"


def _load() -> dict[str, CodeType]:
    if not isinstance(loader := __spec__.loader, zipimporter):
        return {}
    return dict(marshal.loads(loader.get_data(str(SAVED))))


def _run(source: str, *scopes: Any) -> None:
    """A dataclass writes its methods as source, which the build has already compiled."""
    if source not in _methods:
        _methods[source] = compile(source, "<string>", "exec")
    exec(_methods[source], *scopes)


def save() -> None:
    SAVED.write_bytes(marshal.dumps(_methods))


_methods = _load()
vars(dataclasses)["exec"] = _run
sys.path_hooks.insert(0, BytecodeImporter)
sys.path_importer_cache.clear()
gc.set_threshold(50_000)  # little that an import makes is garbage
