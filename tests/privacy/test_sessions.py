from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from privacy.clock import utc_now
from privacy.errors import Refused
from privacy.identity import passwords
from privacy.identity.sessions import Throttled, WrongPassword


def attempt(school, username, password, now=None):
    try:
        return school.sessions.authenticate(username, password, now)
    except Refused as refusal:
        return type(refusal)


def test_passwords_are_hashed_with_argon2id():
    hashed = passwords.hashed("correct horse")
    assert hashed.startswith("$argon2id$v=19$m=19456,t=2")
    assert passwords.matches("correct horse", hashed)
    assert not passwords.matches("wrong horse", hashed) and not passwords.matches("", None)


@pytest.mark.parametrize("exists", [True, False])
def test_guessing_is_throttled_even_in_parallel_and_whether_or_not_the_account_exists(school, cast, exists):
    username = cast.cards["ada"].username if exists else "nobody"
    with ThreadPoolExecutor(12) as pool:
        outcomes = list(pool.map(lambda guess: attempt(school, username, str(guess)), range(12)))
    assert (outcomes.count(WrongPassword), outcomes.count(Throttled)) == (5, 7)
    assert attempt(school, cast.cards["ben"].username, cast.cards["ben"].password) == cast.ben


def test_waiting_or_a_teachers_reset_ends_the_throttle(school, cast):
    for card in (cast.cards["ada"], cast.cards["ben"]):
        for _ in range(5):
            attempt(school, card.username, "guess")
        assert attempt(school, card.username, card.password) is Throttled
    assert (
        attempt(school, card.username.upper(), card.password, utc_now() + timedelta(seconds=31)) == cast.ben
    )
    token = school.sessions.start(cast.ada)
    fresh = school.for_viewer(cast.teacher).people.reset_student(cast.ada.id)
    assert attempt(school, fresh.username, fresh.password) == cast.ada
    assert school.sessions.viewer(token) is None


def test_an_idle_session_ends_and_polling_does_not_keep_it_alive(school):
    guest, start = school.new_guest("Zed"), utc_now()
    token = school.sessions.start(guest, start)

    def viewer(minutes, active=True):
        return school.sessions.viewer(token, start + timedelta(minutes=minutes), active)

    assert [viewer(29), viewer(58), viewer(80, active=False), viewer(89)] == [guest, guest, guest, None]


@pytest.mark.parametrize(
    "copied", [lambda card: card.replace("-", ""), lambda card: card.upper().replace("-", " ")]
)
def test_a_card_may_be_copied_with_capitals_or_no_hyphen(school, cast, copied):
    card = cast.cards["ada"]
    assert attempt(school, card.username, copied(card.password)) == cast.ada
    assert attempt(school, card.username, copied(cast.cards["ben"].password)) is WrongPassword
