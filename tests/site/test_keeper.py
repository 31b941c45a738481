"""The site's service, with a dict for the browser's storage."""

import asyncio

import pytest

from cubebag.core.errors import BadInput
from cubebag.service.refusals import Failed, NotNow
from cubebag.service.store.store import Store
from cubebag.service.thinkers import think_here
from cubebag.site import keeper as keeping
from cubebag.site.calls import call
from cubebag.site.keeper import Keeper
from tests.service.store.test_released import released, shown_by

PEOPLE = [{"name": "Ann"}, {"name": "Bo"}]


class Tab:
    def __init__(self, stored):
        self.stored, self.seen, self.told = stored, None, []
        self.keeper = Keeper(self, think_here, self.post)

    async def news(self):
        await asyncio.sleep(0)
        fresh, self.seen = self.stored.get("image") is not self.seen, self.stored.get("image")
        return self.seen if fresh else None

    async def write(self, image):
        await asyncio.sleep(0)
        if self.stored.get("full"):
            raise OSError
        if self.stored.get("image") is not self.seen:
            return False
        self.seen = self.stored["image"] = image
        return True

    def post(self, message):
        if shown := message.get("message") and message["message"].get("revision"):
            (store := Store(":memory:")).restore(self.stored["image"])
            assert store.tables.load(message["message"]["id"], None).revision >= shown
        self.told.append(message)

    async def ask(self, route, **request):
        return await self.keeper.do(lambda: call(self.keeper.service, route, request))

    async def open(self, players=PEOPLE):
        return (await self.ask("POST /tables", game="box", players=players, pace=0))["id"]

    async def move(self, id, now=None, place=0):
        now = now or await self.ask("GET /tables/{id}", id=id)
        move = {"move": now["view"]["legal"][place], "revision": now["revision"]}
        return await self.ask("POST /tables/{id}/moves", id=id, **move)

    async def hears(self, wanted):
        async with asyncio.timeout(60):
            while not any(map(wanted, self.told)):  # noqa: ASYNC110
                await asyncio.sleep(0)


def ply(message):
    return ((message.get("message") or {}).get("view") or {}).get("ply", -1)


def test_two_tabs_playing_at_once_lose_nothing():
    async def play(tab):
        id = await tab.open()
        for _ in range(5):
            await tab.move(id)
        return id

    async def scene(stored):
        ids = await asyncio.gather(play(Tab(stored)), play(Tab(stored)))
        listed = (await Tab(stored).ask("GET /my-tables"))["tables"]
        assert {table["id"]: table["moves"] for table in listed} == dict.fromkeys(ids, 5)

    asyncio.run(scene({}))


def test_of_two_tabs_moves_in_one_game_one_stands_and_both_see_it():
    async def scene(stored):
        one, two = Tab(stored), Tab(stored)
        id = await one.open()
        two.keeper.watch(1, id)
        now = await two.ask("GET /tables/{id}", id=id)
        made, late = await asyncio.gather(
            one.move(id, now), two.move(id, now, 1), return_exceptions=True
        )
        made, late = (late, made) if isinstance(made, NotNow) else (made, late)
        assert late.code == "stale_revision"
        await two.hears(lambda message: ply(message) == 1)
        shown = [message["message"] for message in two.told if ply(message) == 1]
        assert all(told["view"]["taken"] == made["view"]["taken"] for told in shown)

    asyncio.run(scene({}))


def test_with_storage_full_no_move_is_shown_and_bots_go_on_once_there_is_room(monkeypatch):
    monkeypatch.setattr(keeping, "RETRY_SECONDS", 0.01)

    async def scene(stored):
        tab = Tab(stored)
        id = await tab.open()
        stored["full"] = True
        for refused in (tab.move(id), tab.ask("POST /tables/{id}/hint", id=id)):
            with pytest.raises(Failed, match="could not store"):
                await refused
        assert (await tab.ask("GET /tables/{id}", id=id))["view"]["ply"] == 0

        stored["full"] = False
        bots = await tab.open([{"bot": "easy"}] * 2)
        stored["full"] = True
        tab.keeper.watch(1, bots)
        await tab.hears(lambda message: "could not store" in message.get("trouble", ""))
        assert max(map(ply, tab.told)) < 5
        stored["full"] = False
        await tab.hears(lambda message: ply(message) > 10)
        assert {"trouble": ""} in tab.told

    asyncio.run(scene({}))


def test_deleting_games_makes_room():
    async def scene(tab):
        ids = [await tab.open() for _ in range(30)]
        empty, size = len(Store(":memory:").image()), len(tab.stored["image"])
        for id in ids:
            await tab.ask("DELETE /tables/{id}", id=id)
        assert len(tab.stored["image"]) - empty < (size - empty) / 2

    asyncio.run(scene(Tab({})))


def test_games_that_cannot_be_read_are_never_written_over():
    stored = {"image": b"not a database" * 400}
    with pytest.raises(Failed, match="cannot be opened"):
        asyncio.run(Tab(stored).open())
    assert stored["image"].startswith(b"not a database")


def test_the_site_exports_an_unfinished_game_of_box():
    async def scene(tab):
        await tab.move(await tab.open())
        [game] = (await tab.ask("GET /export"))["games"]
        assert len(game["record"]["moves"]) == 1

    asyncio.run(scene(Tab({})))


@pytest.mark.parametrize("full", [False, True])
def test_the_last_releases_storage_opens_whole_in_two_tabs_with_or_without_room(tmp_path, full):
    stored = {"image": released("site-2", tmp_path).read_bytes(), "full": full}
    shown, old = shown_by("site-2")["tablet"], stored["image"]

    async def look(tab):
        people = (await tab.ask("GET /people"))["people"]
        return people, await tab.ask("GET /rungs"), await tab.ask("GET /daily", today="2026-12-22")

    async def scene():
        one, two = await asyncio.gather(look(Tab(stored)), look(Tab(stored)))
        assert one == two == await look(Tab(stored))
        assert [(person["name"], person["games"]) for person in one[0]] == [
            ("Ann", 12),
            ("Bo", 5),
            ("Cy", 1),
        ]
        assert one[1:] == (shown["rungs"], shown["days"])

    asyncio.run(scene())
    assert (stored["image"] is old) == full


def test_text_that_cannot_be_stored_is_refused():
    with pytest.raises(BadInput, match="“id” is wrong"):
        asyncio.run(Tab({}).ask("GET /tables/{id}", id="\ud800"))
