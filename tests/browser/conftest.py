import pytest
from playwright.sync_api import sync_playwright

from tests.browser.driver import Person, launch


@pytest.fixture(scope="module")
def browser():
    """A missing browser fails the tests; it never skips them."""
    # Not for the session: Playwright's event loop would be in the way of asyncio.run elsewhere.
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def person(browser, server):
    """Makes people. None of them may see an error on their console."""
    people = []

    def make(*args, server=server, **options):
        people.append(Person(browser, server, *args, **options))
        return people[-1]

    yield make
    errors = [error for one in people for error in one.errors if not one.expects(error)]
    for one in people:
        one.context.close()
    assert errors == []
