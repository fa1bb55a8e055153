import pytest

from tests.privacy.safeguarding.talk import Talk, queued, readable

EVERYONE = ("ada", "parent", "teacher", "other_teacher", "admin", "contact", "deputy")


@pytest.fixture
def ada(school, cast):
    return Talk(school, cast.ada)


@pytest.fixture
def readers(school, cast):
    """Who can read these words of Ada's, anywhere."""
    return lambda words: {
        name for name in EVERYONE if words in readable(school, getattr(cast, name), cast.ada)
    }


@pytest.fixture
def notified(school, cast):
    """Who has a notice queued, and of which kind."""
    names = {card.id: name for name, card in cast.cards.items()}
    return lambda: sorted((names.get(row.recipient_id, "newcomer"), row.reason) for row in queued(school))
