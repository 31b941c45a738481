"""Take the README's screenshots from the real page."""

import base64
import tempfile

from playwright.sync_api import Browser, sync_playwright

import cubebag
from cubebag.golf.shelf import SHELF
from tests.page.driver import DESKTOP, PHONE, Person, launch, sensible_move, top_of
from tests.server import Server
from tests.support import ROOT

PLAYERS = [
    {"name": "Ann"},
    {"name": "Bix", "bot": "rung-3"},
    {"name": "Juno", "bot": "rung-6", "colour": "red"},
]
MOVES = {"box": 24, "golf": 33}
RULES = {"golf": {"invented": [SHELF["Bunker"], SHELF["Water"]]}}


def position(name: str) -> dict:
    """A seeded game, stopped at the person's go (in Golf, after their first shot)."""
    game, bot = cubebag.new(name, PLAYERS, RULES.get(name), seed=11), cubebag.bot(name, seed=11)
    while (view := game.view()).ply < MOVES[name] or view.turn or not getattr(view, "shots", 1):
        game.play(bot.choose(view))
    return game.record()


def picture(browser: Browser, server: Server, name: str, size: tuple[int, int]) -> bytes:
    one = Person(browser, server, size)
    # A single saved game would bring a warning that its stack may be known.
    games = [{"record": position(name), "yours": [0]}]
    one.api("POST", "/import", {"cubebag_games": 1, "games": games})
    one.visit().press(one.page.locator("saved-game a"))
    one.sees()
    view = one.await_go()
    if name == "box":
        near = [column for column in view["legal"] if column[1] < "3"]
        one.tap_cube(top_of(view, sensible_move({**view, "legal": near})))
    else:
        one.press(one.page.locator("golf-hand button").last)
    return one.page.screenshot()


def side_by_side(browser: Browser, pictures: list[bytes]) -> bytes:
    page = browser.new_page(viewport={"width": DESKTOP[0] + PHONE[0] + 24, "height": DESKTOP[1]})
    urls = [f"data:image/png;base64,{base64.b64encode(png).decode()}" for png in pictures]
    images = "".join(f'<img style="border-radius:16px" src="{url}">' for url in urls)
    page.set_content(f'<body style="margin:0;display:flex;gap:24px;align-items:center">{images}')
    return page.screenshot(omit_background=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server, sync_playwright() as p:
        browser = launch(p)
        for name in MOVES:
            pictures = [picture(browser, server, name, size) for size in (DESKTOP, PHONE)]
            (ROOT / "docs" / f"{name}.png").write_bytes(side_by_side(browser, pictures))


if __name__ == "__main__":
    main()
