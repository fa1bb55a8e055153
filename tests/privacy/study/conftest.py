import pytest

from tests.privacy.study.classroom import Classroom


@pytest.fixture
def room(school, cast):
    return Classroom(school, cast)
