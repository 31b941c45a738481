"""Back closes a dialog, and dialogs leave nothing behind in the history."""

import pytest
from playwright.sync_api import expect

from tests.page.driver import PHONE

pytestmark = pytest.mark.long


@pytest.fixture
def ann(person):
    one = person(PHONE)
    one.from_home("Box", "Play a bot")
    one.page.evaluate("history.replaceState({...history.state, other: 1}, '')")
    return one


def expect_dialogs(one, count):
    expect(one.page.locator("dialog[open]")).to_have_count(count)
    one.page.wait_for_function("count => history.state.dialogs === count", arg=count)
    assert one.page.evaluate("history.state.other") == 1


def back_leads_home(one):
    expect_dialogs(one, 0)
    one.page.go_back()
    expect(one.page.locator("home-page")).to_be_visible()


def stack_two(one):
    one.menu("Players")
    one.press(one.dialog.get_by_role("button", name="Change seat 1"))
    expect_dialogs(one, 2)


def test_back_closes_one_dialog_at_a_time_and_leaves_the_table_as_it_was(ann):
    table = ann.page.locator("table-page").element_handle()
    stack_two(ann)
    for left in (1, 0):
        ann.page.go_back()
        expect_dialogs(ann, left)
    assert table.evaluate("table => table.isConnected")
    back_leads_home(ann)


def test_closing_by_hand_or_reloading_leaves_no_entry(ann):
    stack_two(ann)
    ann.press(ann.button("Close", ann.dialog))
    ann.page.keyboard.press("Escape")
    expect_dialogs(ann, 0)
    stack_two(ann)
    ann.page.reload()
    back_leads_home(ann)


def test_leaving_from_a_dialog_comes_back_to_the_table(ann):
    ann.menu("Home")
    expect(ann.page.locator("home-page")).to_be_visible()
    ann.page.go_back()
    ann.sees()
    back_leads_home(ann)
