import pytest

from safety.screen import Screen


@pytest.fixture(scope="session")
def screen():
    return Screen.load()
