import pytest

from tests.service.devices import a_world


@pytest.fixture
def world():
    with a_world() as made:
        yield made


@pytest.fixture
def tablet(world):
    return world.device()


@pytest.fixture
def phone(tablet):
    """It uses the same server as the tablet."""
    return tablet.beside()


@pytest.fixture
def laptop(world):
    """It has a server of its own, so only files reach it."""
    return world.device()
