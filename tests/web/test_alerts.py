"""Alerts, against a stand-in push service. The guard's tests send nothing at all."""

import asyncio
from unittest.mock import patch

import pytest

from cubebag.core.errors import BadInput
from cubebag.service.people import devices, removals
from cubebag.service.store.server_rows import Subscription
from cubebag.service.tables import audience, gameplay, seat_changes
from cubebag.web import alerts as alerts_module
from cubebag.web import push
from cubebag.web.alerts import Alerts
from cubebag.web.push_hosts import PushHosts
from tests.server import Server, until
from tests.service.devices import a_world, refused
from tests.web.client import OPEN, Seat, hear, http_client, refusal
from tests.web.push_service import PushService


class Family:
    """Ann and Bo each have a phone, and alerts on it."""

    def __init__(self, world, stand_in):
        self.world, self.stand_in = world, stand_in
        self.anns = world.device()
        self.bos, self.service = self.anns.beside(), self.anns.service
        self.alerts = Alerts(self.service, PushHosts([stand_in.origin]), "https://games.example/us")
        self.ann, self.bo = self.anns.add("Ann"), self.bos.add("Bo")
        self.to_ann = self.subscribe(self.anns, self.ann)
        self.to_bo = self.subscribe(self.bos, self.bo)

    def subscribe(self, device, person, inbox=None):
        inbox = inbox or self.stand_in.inbox()
        subscription = Subscription(**inbox.subscription)
        self.world.run(self.alerts.subscribe(device.caller.device, person, subscription))
        return inbox

    def table(self, *between):
        """A game of Box in which it is Ann's go, and nobody has been alerted yet."""
        table = self.anns.table({"person": self.ann}, *between, OPEN, game="box")
        self.bos.ask(seat_changes.join, table, person=self.bo)
        self.play_until(table, 0)
        self.to_ann.posts.clear()
        self.to_bo.posts.clear()
        return table

    def play_until(self, table, seat):
        while table.game.turn != seat:
            self.anns.play(table)
        self.settle()

    def settle(self):
        async def all_posted():
            await asyncio.sleep(0.001)  # Every timer that is due already goes off before this.
            await asyncio.gather(*self.alerts._posts)

        self.world.run(all_posted())


@pytest.fixture
def family(monkeypatch):
    monkeypatch.setattr(alerts_module, "GRACE_SECONDS", 0)
    with a_world() as world, PushService() as stand_in:
        yield Family(world, stand_in)


def test_a_go_brings_one_signed_alert_that_names_nobody(family):
    table = family.table()
    family.play_until(table, 1)
    family.anns.ask(gameplay.set_options, table, hints=False)
    family.bos.ask(devices.change_person, family.bo, "Bob")
    family.settle()
    family.service.drop(table.id)
    family.anns.find(table.id)
    family.settle()
    assert family.to_bo.messages == [{"table": table.id, "says": "It’s your go in Box."}]
    assert family.to_ann.posts == []
    key = family.world.run(family.alerts.public_key())
    assert family.to_bo.claims(key)["sub"] == "https://games.example"


def test_whoever_starts_is_alerted_when_the_table_fills_and_at_a_rematch(family):
    inboxes = family.to_ann, family.to_bo
    table = family.anns.table({"person": family.ann}, OPEN)
    family.bos.ask(seat_changes.join, table, person=family.bo)
    family.settle()
    assert [len(one.posts) for one in inboxes] == [seat == table.game.turn for seat in (0, 1)]
    again = family.anns.again(family.anns.finish(table))
    family.settle()
    assert inboxes[again.game.turn].messages[-1]["table"] == again.id


def test_a_bots_reply_brings_none_but_a_go_that_passes_through_a_bot_does(family):
    alone = family.anns.table({"person": family.ann}, {"bot": "casual"}, game="box")
    for seat in (1, 0, 1, 0):
        family.play_until(alone, seat)
    assert family.to_ann.posts == []
    family.play_until(family.table({"bot": "casual"}), 2)
    assert len(family.to_bo.posts) == 1


def test_someone_who_is_looking_on_any_device_gets_none(family):
    table, laptop = family.table(), family.bos.beside()
    family.bos.hand_over(family.bo, laptop)
    audience.identify(table, page := lambda message: None, laptop.caller.device)
    family.play_until(table, 1)
    assert family.to_bo.posts == []
    audience.set_looking(table, page, False)
    family.play_until(table, 0)
    family.play_until(table, 1)
    assert len(family.to_bo.posts) == 1


def test_taking_a_person_off_a_device_ends_only_their_alerts_there(family):
    table, tablet = family.table(), family.bos.beside()
    for device, person in ((family.anns, family.ann), (family.bos, family.bo)):
        device.hand_over(person, tablet)
    shared = family.subscribe(tablet, family.ann)
    family.subscribe(tablet, family.bo, shared)
    tablet.ask(removals.remove_person, family.bo)
    family.bos.hand_over(family.bo, tablet)  # Coming back is no new consent.
    family.play_until(table, 1)
    assert (len(shared.posts), len(family.to_bo.posts)) == (0, 1)
    family.play_until(table, 0)
    assert len(shared.posts) == 1


def test_an_erased_persons_seat_alerts_nobody_else_on_their_device(family):
    table = family.table()
    family.subscribe(family.bos, family.bos.add("Cy"), family.to_bo)
    family.bos.ask(removals.remove_person, family.bo)
    family.play_until(table, 1)
    assert family.to_bo.posts == []


def test_a_seat_that_is_no_persons_alerts_the_device_that_holds_it(family):
    table = family.anns.table({"person": family.ann}, OPEN, game="box")
    family.bos.ask(seat_changes.join, table, "A visitor")
    family.play_until(table, 0)
    family.to_bo.posts.clear()
    family.play_until(table, 1)
    assert (table.details.seats[1].person, len(family.to_bo.posts)) == (None, 1)


def test_merged_twins_keep_their_alerts(family):
    twin = family.bos.add("Bob")
    family.bos.ask(devices.merge_people, twin, family.bo)
    assert family.service.store.server.alerted_on(family.bos.caller.device) == [twin]


@pytest.mark.parametrize("status", [403, 429, 500, 301, 307, None, 404, 410])
def test_a_service_that_fails_gets_one_post_and_only_expiry_ends_alerts(family, status, caplog):
    table, family.to_bo.status = family.table(), status
    with patch.object(push, "TIMEOUT_SECONDS", 60 if status else 0.2):
        family.play_until(table, 1)
    assert status is None or len(family.to_bo.posts) == 1
    assert family.stand_in.redirected.posts == []
    expired = status in (404, 410)
    assert bool(family.service.store.server.subscriptions(family.bo)) != expired
    assert ("An alert was lost" in caplog.text) != expired
    assert family.to_bo.subscription["endpoint"] not in caplog.text


@pytest.mark.parametrize(
    "origin",
    [
        "https://fcm.googleapis.com",
        "https://updates.push.services.mozilla.com",
        "https://web.push.apple.com",
        "https://wns2-par02p.notify.windows.com",
        "https://push.example",
    ],
)
def test_the_makers_services_and_the_owners_are_allowed(origin):
    assert PushHosts(["Push.Example"]).origin_of(f"{origin}/w/a:b-c_d?token=A%2b") == origin


@pytest.mark.parametrize(
    "endpoint",
    [
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com.other.example/a",
        "https://fcm.googleapis.com@other.example/a",
        "https://other.example\\@fcm.googleapis.com/a",
        "https://other.example#.push.apple.com/a",
        "https://other.example/.push.apple.com/a",
        "https://notpush.apple.com/a",
        "https://storage.googleapis.com/a",
        "https://fcm.googleapis.com/a\n",
        "http://push.example/a",
        "https://more.push.example/a",
        "https://127.0.0.1/a",
        "https://[::1]/a",
        "file:///a",
        "",
    ],
)
def test_no_other_address_is(endpoint):
    assert PushHosts(["push.example"]).origin_of(endpoint) is None


def test_the_guard_is_asked_at_subscribing_and_again_at_posting(family):
    table, family.alerts._hosts = family.table(), PushHosts()
    with refused("unknown_push_service"):
        family.subscribe(family.bos, family.bo)
    with patch.object(push.Pusher, "post") as post:
        family.play_until(table, 1)
    post.assert_not_called()


def test_keys_that_are_not_real_are_refused(family):
    (inbox := family.stand_in.inbox()).subscription["p256dh"] = "A" * 87
    with pytest.raises(BadInput, match="not the keys"):
        family.subscribe(family.bos, family.bo, inbox)


@pytest.mark.long
def test_a_real_server_alerts_a_hidden_page_and_plays_on_while_the_service_hangs(tmp_path):
    with (
        PushService() as stand_in,
        Server(tmp_path, "--push-host", stand_in.origin) as server,
        http_client(server) as http,
    ):
        ann, inbox = Seat.create(http, "box", [{"name": "Ann"}, OPEN]), stand_in.inbox(None)
        bo = ann.guest("Bo")
        his = {"Cubebag-Token": bo.token}
        person = http.get("/people", headers=his).json()["people"][0]["id"]
        path = f"/people/{person}/alerts"
        assert refusal(http.put(path, json=inbox.subscription)) == (404, "no_such_person")
        assert http.put(path, json={"endpoint": "a"}, headers=his).status_code == 422

        def play_until(seat):
            while (turn := ann.view["turn"]) != seat:
                (ann, bo)[turn].play().raise_for_status()

        with bo.live() as live:
            live.send(f'{{"token": "{bo.token}", "looking": false, "ping": true}}')
            hear(live, lambda message: "pong" in message)
            play_until(0)
            http.put(path, json=inbox.subscription, headers=his).raise_for_status()
            assert http.get("/alerts", headers=his).json()["people"] == [person]
            play_until(1)
            assert until(lambda: inbox.messages)[0]["table"] == ann.id
            play_until(0)
        assert "lost" not in server.output  # Those moves were made while the post still hung.
        http.delete(path, headers=his).raise_for_status()
        assert http.get("/alerts", headers=his).json()["people"] == []
        assert server.interrupt() == 0
        assert "Traceback" not in server.output
