"""Challenging a friend by a link alone."""

import re

import pytest
from playwright.sync_api import expect

from tests.page.driver import DESKTOP, PHONE
from tests.page.pocket import SLOW, FileHost
from tests.service.challenges.test_links import RELEASED

pytestmark = pytest.mark.long

RULES = {"holes": 1, "pick_up": 4, "spoken": ["<b>Hum</b> as you play"]}
NOTE_SPEECH = """window.spoken = [];
speechSynthesis.getVoices = () => [{ localService: true, lang: "en-GB" }];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.speak = ({ text }) => spoken.push(text);"""


def copied_link(one, name=""):
    field = one.dialog.get_by_label("Link", exact=True)
    without_a_name = field.input_value()
    if name:
        one.dialog.get_by_label("Your name").fill(name)
        expect(field).not_to_have_value(without_a_name)
    one.press("Copy")
    expect(one.page.locator("#toast")).to_have_text("Link copied.")
    one.shot("send-link")
    return field.input_value()


def finish(one):
    view = one.play_to_end()
    expect(one.page.locator("alone-result")).to_contain_text("with no hints", timeout=SLOW)
    return view


def test_a_challenge_goes_by_link_between_two_sites_and_back(person, site, host):
    with FileHost(site) as other_host:
        gran, bo = person(DESKTOP, server=host), person(PHONE, server=other_host, aloud=True)
        gran.visit().started().open_table(game="golf", players=[{"name": "Ann"}], rules=RULES)
        deal, score = gran.await_go(), finish(gran)["scores"][0]
        gran.more("Challenge a friend")
        link = copied_link(gran, "Gran")
        assert link.startswith(f"{host.url}/#/vs/")

        bo.context.add_init_script(NOTE_SPEECH)
        bo.visit(f"{link.partition('#')[2]}).")  # A message has added to its end.
        expect(bo.page.locator("h1")).to_have_text("Gran challenges you at Golf")
        expect(bo.page.locator("main")).to_contain_text(f"Gran{score} shot")
        expect(bo.page.locator("main")).to_contain_text(RULES["spoken"][0])
        assert bo.page.evaluate("spoken") == [] == bo.ask("GET /my-tables")["tables"]
        bo.shot("versus")
        bo.press("Play this deal")
        bo.sees(0)
        assert bo.await_go() | {"players": 0} == deal | {"players": 0}
        finish(bo)
        expect(bo.page.locator("alone-result")).to_contain_text(f"Gran{score} shot")
        expect(bo.button("A new deal")).to_be_visible()
        bo.shot("versus-result")
        bo.press("Send yours back")
        reply = copied_link(bo)

        gran.visit().more("Open a link")
        gran.dialog.get_by_role("textbox").fill(f"Here is how I did at Golf. {reply}")
        gran.page.keyboard.press("Enter")
        expect(gran.page.locator("h1")).to_have_text(re.compile("this deal|tie"))
        expect(gran.page.locator("main")).to_contain_text(
            re.compile(f"Your friend.*You{score} shot")
        )
        gran.shot("versus-reply")
        gran.press("A new deal")
        gran.sees(0)
        assert gran.await_go()["rules"] == deal["rules"]


def test_a_server_opens_a_link_and_never_sees_it_in_an_address(person):
    bo, asked = person(PHONE), []
    bo.page.on("request", lambda request: asked.append(request.url.partition("#")[0]))
    bo.visit(f"/#/vs/{RELEASED}")
    expect(bo.page.locator("main")).to_contain_text("Gran27 shotswith 1 hint")
    bo.press("Play this deal")
    bo.sees(0)
    table = bo.table_id
    bo.page.go_back()
    bo.press("Carry on playing")
    bo.sees(0)
    assert bo.table_id == table
    bo.page.go_back()
    bo.press(bo.page.get_by_role("link", name="cubebag"))
    expect(bo.page.locator("home-page")).to_be_visible()
    assert not any(RELEASED[:20] in url for url in asked)

    bo.expected_errors.append("422")
    for code, says in ((RELEASED[:-9], "damaged"), ("2-abc", "a newer cubebag"), ("", "damaged")):
        expect(bo.visit(f"/#/vs/{code}").page.locator("trouble-page")).to_contain_text(says)
