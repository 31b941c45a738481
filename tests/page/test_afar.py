"""Slow games on a public server: the passphrase, alerts, nudges, reactions and coming back."""

import json
import socket

import pytest
from playwright.sync_api import expect

from tests.page.driver import DESKTOP, PHONE, sensible_move
from tests.server import Server, until
from tests.web.push_service import PushService

pytestmark = pytest.mark.long

WORDS = "plum jam"
TABLE = {"game": "box", "players": [{"name": "Gran"}, {"open": True}]}
# The browser's own subscribing would reach its maker's service, so this gives the stand-in's.
SUBSCRIBE_TO = """
Object.defineProperty(Notification, "permission", { get: () => localStorage.allowed ?? "default" });
Notification.requestPermission = async () => (localStorage.allowed = "granted");
PushManager.prototype.subscribe = async () => ({ toJSON: () => (%s) });
"""
NOTE_SHARING = "navigator.share = async (shared) => { window.shared = shared; }"
NOTE_PLIES = """window.plies = [];
new MutationObserver(([{ target }]) => plies.push(+target.dataset.ply))
  .observe(document, { subtree: true, attributeFilter: ["data-ply"] });"""
SET_HIDDEN = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
AN_IPHONE = "delete window.PushManager; navigator.standalone = false"


@pytest.fixture(scope="module")
def stand_in():
    with PushService() as running:
        yield running


@pytest.fixture(scope="module")
def public(tmp_path_factory, stand_in):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    flags = "--public-url", f"http://127.0.0.1:{port}", "--share", "--push-host", stand_in.origin
    with Server(
        tmp_path_factory.mktemp("public"), *flags, port=port, CUBEBAG_PASSPHRASE=WORDS
    ) as up:
        yield up


def seated(gran, bo):
    gran.api("POST", "/passphrase", {"passphrase": WORDS})
    gran.open_table(**TABLE)
    bo.expected_errors.append("403")
    bo.visit(f"/t/{gran.table_id}")
    bo.page.get_by_label("Your name").fill("Bo")
    bo.press("Sit down")
    bo.sees(0)
    return gran.table_id


def play_until(players, table, seat):
    """Move without the page, until it is this seat's go."""
    while (now := players[0].api("GET", f"/tables/{table}"))["view"]["turn"] != seat:
        move = {"move": sensible_move(now["view"]), "revision": now["revision"]}
        players[now["view"]["turn"]].api("POST", f"/tables/{table}/moves", move)
    return now["view"]["ply"]


def test_the_passphrase_is_asked_once_and_never_of_a_guest(person, public):
    gran, bo = person(PHONE, server=public), person(PHONE, server=public)
    gran.expected_errors.append("403")
    gran.visit().press(gran.button("Play a bot").first)
    expect(gran.dialog).to_contain_text("needs it only once")
    gran.page.keyboard.press("Escape")
    expect(gran.page.locator("#toast")).to_contain_text("needs this server’s passphrase")
    gran.press(gran.button("Play a bot").first)
    gran.dialog.get_by_label("Passphrase").fill("fig jam")
    gran.press("Give the passphrase")
    expect(gran.dialog).to_contain_text("That is not the passphrase")
    gran.shot("passphrase")
    gran.dialog.get_by_label("Passphrase").fill(WORDS)
    gran.press("Give the passphrase")
    gran.sees()

    gran.open_table(**TABLE)
    card = gran.page.locator("invite-card")
    expect(card.get_by_text("works from anywhere")).to_be_visible()
    assert not any(word in card.inner_text() for word in ("Wi-Fi", "firewall", "network", "cannot"))
    gran.shot("public-invitation")
    bo.expected_errors.append("403")
    bo.visit(f"/t/{gran.table_id}")
    bo.page.get_by_label("Your name").fill("Bo")
    bo.press("Sit down")
    bo.sees(0)
    until(lambda: [one["name"] for one in bo.api("GET", "/people")["people"]] == ["Bo"])
    expect(bo.page.locator("dialog[open]")).to_have_count(0)


def test_a_go_finds_whoever_asked_for_alerts(person, public, stand_in):
    gran, bo = players = person(PHONE, server=public), person(DESKTOP, server=public)
    inbox = stand_in.inbox()
    keys = {"endpoint": inbox.subscription["endpoint"], "keys": inbox.subscription}
    gran.context.add_init_script(SUBSCRIBE_TO % json.dumps(keys))
    table = seated(gran, bo)
    play_until(players, table, 1)
    bo.visit()
    gran.press("Alert me")
    expect(gran.dialog).to_contain_text("names nobody")
    gran.shot("alerts")
    gran.press("Turn alerts on")
    expect(gran.page.locator("#toast")).to_have_text("Alerts are on.")
    expect(gran.button("Alert me")).to_be_hidden()

    gran.page.evaluate(SET_HIDDEN, True)
    play_until(players, table, 0)
    [message] = until(lambda: inbox.messages)
    [worker] = gran.context.service_workers
    shown = worker.evaluate(
        """async (message) => {
          const done = [], waitUntil = (work) => work;
          registration.showNotification = (title, { tag }) => done.push(title, tag);
          clients.matchAll = async () => [];
          clients.openWindow = (url) => done.push(url);
          const send = (type, more) => dispatchEvent(Object.assign(new Event(type), more));
          send("push", { data: { json: () => message }, waitUntil });
          const notification = { tag: done[1], close() {} };
          await new Promise((waitUntil) => send("notificationclick", { notification, waitUntil }));
          return done;
        }""",
        message,
    )
    assert shown == ["It’s your go in Box.", table, gran.page.url]

    gran.page.evaluate(SET_HIDDEN, False)
    gran.page.reload()
    gran.menu("Alerts")
    gran.press("Turn alerts off")
    until(lambda: gran.api("GET", "/alerts")["people"] == [])
    play_until(players, table, 1)
    expect(gran.button("Alert me")).to_be_visible()
    manifest = gran.context.request.get(f"{public.url}/manifest.webmanifest").json()
    assert manifest["display"] == "standalone"
    for icon in manifest["icons"]:
        assert gran.context.request.get(f"{public.url}/{icon['src']}").body()[1:4] == b"PNG"
    expect(gran.page.locator("link[rel=manifest]")).to_have_count(1)


def test_being_away_is_calm_and_coming_back_replays_what_was_missed(person, public):
    gran, bo = players = person(PHONE, server=public), person(PHONE, server=public, pace="quick")
    for script in (NOTE_SHARING, AN_IPHONE):
        gran.context.add_init_script(script)
    bo.context.add_init_script(NOTE_PLIES)
    table = seated(gran, bo)
    play_until(players, table, 1)
    bo.sees(seen := play_until(players, table, 0))
    bo.visit()
    gran.sees(now := play_until(players, table, 1))
    expect(gran.page.locator("slow-game")).to_contain_text("Bo can play later.")
    assert "connect" not in gran.page.locator("play-area").inner_text()
    gran.shot("away")
    gran.press("Nudge")
    shared = until(lambda: gran.page.evaluate("window.shared"))
    assert shared == {"text": "It’s your go in our game of Box.", "url": gran.page.url}
    gran.press("Alert me")
    expect(gran.dialog).to_contain_text("alerts need cubebag on the Home Screen")
    gran.shot("alerts-iphone")
    gran.page.keyboard.press("Escape")
    gran.press("Say something")
    gran.shot("reactions")
    gran.press("😀 Hello!")

    bo.page.evaluate(SET_HIDDEN, False)  # Home catches up when it is looked at again.
    bo.press(bo.page.get_by_label("Games that wait for you").get_by_role("link"))
    expect(bo.page.locator("#toast")).to_have_text("Gran said “😀 Hello!”")
    bo.sees(now)
    assert sorted(set(bo.page.evaluate("plies"))) == list(range(seen, now + 1))
    expect(gran.page.locator("slow-game")).to_be_hidden()
    bo.page.reload()
    bo.sees(now)
    assert set(bo.page.evaluate("plies")) == {now}
    expect(bo.page.locator("#toast")).to_be_empty()

    # A page that was only out of sight replays them too.
    bo.sees(seen := play_until(players, table, 0))
    bo.page.evaluate(SET_HIDDEN, True)
    bo.sees(now := play_until(players, table, 1))
    bo.page.evaluate("plies.length = 0")
    bo.page.evaluate(SET_HIDDEN, False)
    until(lambda: bo.page.evaluate(f"plies.includes({seen}) && plies.at(-1) === {now}"))
