"""A set-up page gives up an estimate that it no longer wants, which lets the server stop."""

import pytest
from playwright.sync_api import expect

from tests.page.driver import PHONE

pytestmark = pytest.mark.long


def test_an_estimate_is_given_up_for_a_newer_question_and_on_leaving(person):
    ann = person(PHONE).visit("/new/golf")
    note = ann.page.locator("plan-note")
    expect(note).to_contain_text("About")
    ann.page.route("**/api/plans", lambda route: None)  # No answer ever comes.
    with ann.page.expect_request("**/api/plans") as first:
        ann.press("Full 18")
    with (
        ann.page.expect_event("requestfailed", lambda one: one == first.value, timeout=10_000),
        ann.page.expect_request("**/api/plans") as second,
    ):
        ann.press("Three holes")
    expect(note).not_to_contain_text("cannot be reached")
    with ann.page.expect_event("requestfailed", lambda one: one == second.value, timeout=10_000):
        ann.page.locator("a.brand").click()
