import pytest
from playwright.sync_api import sync_playwright

from tests.page.driver import Person, launch
from tests.page.nginx import Nginx
from tests.page.pocket import FileHost, Visitor, built


@pytest.fixture(scope="module")
def browser():
    """A missing browser fails the tests; it never skips them."""
    # Not for the session: Playwright's event loop would be in the way of asyncio.run elsewhere.
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="session")
def site(tmp_path_factory, worker_id):
    ours = tmp_path_factory.getbasetemp()
    return built(ours if worker_id == "master" else ours.parent)


@pytest.fixture
def host(site):
    with FileHost(site) as running:
        yield running


@pytest.fixture
def person(browser, server):
    """Makes people. None of them may see an error on their console."""
    people = []

    def make(*args, server=server, **options):
        kind = Visitor if isinstance(server, FileHost | Nginx) else Person
        people.append(kind(browser, server, *args, **options))
        return people[-1]

    yield make
    errors = [error for one in people for error in one.errors if not one.expects(error)]
    for one in people:
        one.context.close()
    assert errors == []
