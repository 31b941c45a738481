import pytest

from cubebag.core.decoding import decode

WIDE = ["utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", *WIDE])
@pytest.mark.parametrize("start", ["", "€–“”€"])
def test_every_encoding_reads_the_same(encoding, start):
    text = f"{start}Zoë’s cubes\r\nred,orange,yellow,green,blue,purple\r\n"
    assert decode(text.encode(encoding)) == text


def test_marks_at_either_end_are_dropped():
    assert decode("\ufeff\ufeffred\x1a".encode()) == "red"


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", bytes(64), b"\x81\x8d"])
def test_what_is_not_text_is_refused(data):
    with pytest.raises(UnicodeDecodeError):
        decode(data)
