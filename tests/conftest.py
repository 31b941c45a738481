import os
from importlib.util import find_spec

import pytest
from hypothesis import HealthCheck, settings

from tests.server import Server
from tests.service.in_process import in_process

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# OpenSpiel has no wheel for some systems. CI must have it, so that its tests are never all skipped.
WITH_OPEN_SPIEL = bool(find_spec("pyspiel") or os.environ.get("CI"))
collect_ignore = [] if WITH_OPEN_SPIEL else ["test_open_spiel.py"]


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for every test that does not need to stop it or set its flags."""
    with Server(tmp_path_factory.mktemp("server"), "--no-limits") as running:
        yield running
    assert "Traceback" not in running.output


@pytest.fixture(scope="session")
def routes():
    with in_process() as running:
        yield running


@pytest.fixture
def http(routes):
    """A client of the routes with no server. The tests in web/ have a real one."""
    return routes.client()
