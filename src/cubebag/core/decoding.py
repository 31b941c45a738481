"""Text from a file as editors and spreadsheets really save it."""

import codecs

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def decode(data: bytes) -> str:
    """Read UTF-8, UTF-16 or UTF-32, with or without a mark, or else Windows-1252.

    Raises `UnicodeDecodeError` for what is none of them.
    """
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding).lstrip("\ufeff")
    if b"\0" in data[:8]:
        # Unmarked UTF-16: ASCII characters have a zero byte, and its side gives the order.
        return data.decode("utf-16-le" if data.index(0) % 2 else "utf-16-be")
    try:
        return data.decode("utf-8").lstrip("\ufeff")
    except UnicodeDecodeError:
        return data.removeprefix(codecs.BOM_UTF8).decode("cp1252")
