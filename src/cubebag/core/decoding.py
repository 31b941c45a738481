"""Text from a file as editors and spreadsheets really save it."""

import codecs

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_END_OF_FILE = "\x1a"  # left behind by `copy` on Windows


def decode(data: bytes, errors: str = "strict") -> str:
    """Read UTF-8, UTF-16 or UTF-32, with or without a mark, or else Windows-1252.

    Raises `UnicodeDecodeError` for what is none of them. With `errors="replace"`, any other code
    page is read too, but only its ASCII comes out right.
    """
    try:
        text = data.decode(_encoding(data))
    except UnicodeDecodeError:
        text = data.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors)
    if "\0" in text:
        raise UnicodeDecodeError("text", data, 0, len(data), "no text holds a zero character")
    return text.lstrip("\ufeff").removesuffix(_END_OF_FILE)


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Without a mark: most characters are ASCII, and wide encodings pad those with zero bytes.
    zeros = data.count(0)
    if zeros * 4 <= len(data):
        return "utf-8"
    if zeros * 8 > len(data) * 5:
        return "utf-32-le" if data[0] else "utf-32-be"
    return "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
