"""One tab undoes nothing that another has done, and no move is dropped without a word."""

import pytest
from playwright.sync_api import expect

from tests.server import until

pytestmark = pytest.mark.long


def test_settings_from_two_tabs_both_stand(person):
    ann = person()
    ann.open_table(game="box", players=[{"name": "Ann"}])
    first, address = ann.page, ann.page.url
    ann.new_tab().goto(address)
    ann.press("Menu")
    first.get_by_role("button", name="Menu").click()
    first.get_by_label("Sound").uncheck()
    ann.page.get_by_label("Theme").select_option("light")
    expect(first.locator("html")).to_have_attribute("data-theme", "light")
    expect(ann.page.get_by_label("Sound")).not_to_be_checked()
    kept = ann.page.evaluate("JSON.parse(localStorage['cubebag.preferences'])")
    assert (kept["sound"], kept["theme"]) == (False, "light")


@pytest.mark.parametrize("other_move, told", [("f6", True), ("a1", False)])
def test_a_move_that_another_overtook_is_reported(person, other_move, told):
    ann, held, sockets = person(), [], []

    def hold_moves(socket):
        sockets.append(server := socket.connect_to_server())
        socket.on_message(lambda text: held.append(text) if "move" in text else server.send(text))

    ann.page.route_web_socket("**/live", hold_moves)
    ann.open_table(game="box", players=[{"name": "Ann"}, {"name": "Bo"}])
    until(lambda: ann.table()["present"])
    ann.make(ann.await_go(), "a1")
    until(lambda: ann.page.evaluate("1") and held)
    ann.api("POST", f"/tables/{ann.table_id}/moves", {"move": other_move, "revision": 0})
    sockets[-1].send(held[0])
    ann.sees(1)
    expect(ann.page.locator("#toast")).to_have_text(
        "The game moved on in another tab or device first, so this move was not played." * told
    )
