import pytest

from tests.web.client import http_client


@pytest.fixture
def http(server):
    with http_client(server) as client:
        yield client
