"""Turn NumPy's values into Python's own, without importing NumPy."""

from typing import Any


def plain(value: Any) -> Any:
    """Give a number, switch, text or list of them, as a record can hold it.

    >>> import numpy
    >>> plain(numpy.True_), plain(numpy.arange(2)), plain([numpy.int8(3)])
    (True, [0, 1], [3])
    """
    value = _unwrapped(value)
    if type(value) in (list, tuple) and any(hasattr(item, "tolist") for item in value):
        return [_unwrapped(item) for item in value]
    return value


def _unwrapped(value: Any) -> Any:
    return value.tolist() if hasattr(type(value), "tolist") else value
