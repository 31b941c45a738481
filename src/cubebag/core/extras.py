"""Optional libraries, and what to say when one is missing."""

from importlib.util import find_spec

from cubebag.core.errors import BadInput


class MissingExtra(BadInput, ImportError):
    """A feature needs a library that a plain installation leaves out."""


def require(library: str, extra: str, feature: str) -> None:
    if find_spec(library) is None:
        raise MissingExtra(
            f"{feature} needs {library}, which comes with the extra '{extra}'. "
            f'To install it, run pip install ".[{extra}]" in the project\'s folder.'
        )
