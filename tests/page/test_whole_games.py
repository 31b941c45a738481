"""A whole game of each kind. The page's other tests are left to `make test-long`."""

import json

import pytest
from playwright.sync_api import expect

import cubebag
from tests.page.driver import DESKTOP, PHONE


@pytest.mark.parametrize(("title", "size"), [("Box", PHONE), ("Golf", DESKTOP)])
def test_a_whole_game_against_a_bot_by_taps(person, title, size):
    ann = person(size)
    ann.from_home(title, "Play a bot")
    goes = []

    def look(view):
        goes.append(view["ply"])
        expect(ann.status).to_contain_text("Your go")
        if len(goes) in (1, 12):
            ann.shot(f"{title}-{'start' if len(goes) == 1 else 'middle'}")

    view = ann.play_to_end(look)
    ann.shot(f"{title}-end")
    with ann.page.expect_download() as download:
        ann.more("Download")
    record = json.loads(download.value.path().read_text("utf-8"))
    assert cubebag.load(record).view().to_json() == view
