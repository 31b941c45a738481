"""A saved game reads the same however an editor has saved it."""

import pytest

import cubebag
from cubebag.core.records import dump, parse

WIDE = ["utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"]


def saved(name, game="golf"):
    return cubebag.new(game, [{"name": name}], {"spoken": ["Pay 1€ – or “hum”"]}, 0).record()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", *WIDE])
@pytest.mark.parametrize("game", ["box", "golf"])
def test_every_encoding_reads_the_same(encoding, game):
    record = saved("Zoë’s", game)
    assert parse(dump(record).replace("\n", "\r\n").encode(encoding)) == record


@pytest.mark.parametrize("name", ["Özlü", "李明", "שרה", "😀", "Łucja", "Björk Þór", "½ → ★"])
def test_what_cubebag_saved_keeps_its_names(name):
    assert parse(dump(saved(name)).encode()) == saved(name)


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", bytes(64), b"\x81\x8d"])
def test_what_is_not_text_is_refused(data):
    with pytest.raises(cubebag.BadRecord, match=r"not text|does not hold"):
        parse(data)
