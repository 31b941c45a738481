"""Links and files work as they come out of a messaging app."""

import json
import sys
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.page.pocket import SLOW
from tests.server import Server
from tests.support import case

pytestmark = pytest.mark.long

PEOPLE = [{"name": "Ann"}, {"name": "Bo"}]
DAMAGE = {
    "full stop": lambda link: f"{link}.",
    "lost dash": lambda link: link.removesuffix("-"),
    "tracker": lambda link: f"{link}&fbclid=IwAR0-x_y",
    "all three": lambda link: f"{link.removesuffix('-')}).?fbclid=IwAR0&utm_source=chat",
}
# One in 64 of an earlier release's ids and codes ends in a dash. Here they all do.
WITH_DASHES = """
import runpy, secrets
from cubebag.service import service, tokens
tokens.random_name = lambda rng, size: secrets.token_urlsafe(size)[:-2] + "x-"
service.Service.new_id = lambda self: tokens.random_name(None, 12)
runpy.run_module("cubebag", run_name="__main__")
"""


@pytest.fixture(scope="module")
def earlier(tmp_path_factory):
    command = (sys.executable, "-c", WITH_DASHES)
    with Server(tmp_path_factory.mktemp("earlier"), "--no-limits", command=command) as running:
        yield running


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_every_kind_of_link_survives(person, earlier, damage):
    ann, bo = person(server=earlier), person(server=earlier)

    def follow(link):
        assert link.endswith("-")
        return bo.visit(damage(link)).page

    table = ann.api("POST", "/tables", {"game": "box", "players": PEOPLE})["id"]
    follow(f"/t/{table}")
    assert bo.page.url == f"{earlier.url}/t/{table}"
    code = ann.api("POST", f"/tables/{table}/seats/1/handover")["code"]
    expect(follow(f"/t/{table}#seat={code}").locator("box-run").last).to_contain_text("You")

    challenge = ann.api("POST", "/challenges", {"game": "golf", "title": "Class 4"})["id"]
    expect(follow(f"/c/{challenge}").locator("h1")).to_have_text("Class 4")
    code = ann.api("POST", f"/challenges/{challenge}/handover")["code"]
    expect(follow(f"/desk/{challenge}#code={code}").locator("desk-page")).to_be_visible()

    cy = ann.api("POST", "/people", {"name": "Cy"})["id"]
    code = ann.api("POST", f"/people/{cy}/handover")["code"]
    expect(follow(f"/#claim={code}").locator("#toast")).to_contain_text("Cy")


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_link_to_rules_survives(person, damage):
    ann = person().visit(damage("/new/golf?holes=5"))
    ann.press("Start the game")
    ann.sees()
    assert ann.table()["view"]["rules"]["holes"] == 5


def test_a_full_stop_that_belongs_to_a_rule_stays(person):
    ann = person().visit(f"/new/box?{urlencode({'spoken': 'Say moo'})}%2E")
    ann.page.get_by_text("House rules").first.click()
    ann.page.locator("[data-part=link]").first.dispatch_event("click")
    link = ann.dialog.get_by_role("textbox").input_value()
    ann.page.goto(f"{link}.")
    ann.press("Start the game")
    ann.sees()
    assert ann.table()["view"]["rules"]["spoken"] == ["Say moo."]


def test_a_short_address_works_in_capitals_or_ending_a_sentence(person):
    ann = person()
    code = ann.api("POST", "/challenges", {"game": "golf", "title": "Class 4"})["code"]
    for path in (f"/C/{code}", f"/c/{code.lower()}.", f"/C/{code}/"):
        expect(ann.visit(path).page.locator("h1")).to_have_text("Class 4")
    for path, page in [
        ("/C", "code"),
        ("/c.", "code"),
        ("/record.", "record"),
        ("/&fbclid=x", "home"),
    ]:
        expect(ann.visit(path).page.locator(f"{page}-page")).to_be_visible()


def test_the_sites_links_survive(person, host):
    ann = person(server=host).visit().started()
    table = ann.ask("POST /tables", game="box", players=PEOPLE)["id"]
    for damage in DAMAGE.values():
        expect(ann.visit(damage(f"/t/{table}")).page.locator("box-stack")).to_be_visible()
        ann.visit(damage("/new/golf?holes=5")).press("Start the game")
        ann.sees()
        assert ann.table()["view"]["rules"]["holes"] == 5
    ann.page.goto(f"{host.url}/?fbclid=x#/t/{table}.")
    expect(ann.page.locator("box-stack")).to_be_visible(timeout=SLOW)


def test_a_renamed_file_can_be_picked(person, tmp_path):
    ann = person().visit()
    # A phone's picker greys out whatever `accept` does not name.
    filters = """[...document.querySelectorAll("template")].flatMap(({ content }) =>
      [...content.querySelectorAll("input[type=file]")].map(input => input.accept))"""
    assert set(ann.page.evaluate(filters)) == {""}
    (file := tmp_path / "DOC-20261231-WA0001.bin").write_text(json.dumps(case("standard/box-two")))
    ann.page.locator("game-list input").set_input_files(file)
    ann.sees()
