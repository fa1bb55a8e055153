from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from types import SimpleNamespace

import pyotp
import pytest

from app.cli import main
from privacy.clock import utc_now
from privacy.errors import Conflict, NotFound, Refused, Throttled, WrongPassword
from privacy.identity.two_step import WAIVER, CodeNeeded, SetUpNeeded, new_secret
from privacy.storage import rotation
from privacy.storage.backup import back_up, restore

STEP = timedelta(seconds=30)


@pytest.fixture
def enrol(school, cast):
    def with_a_phone(name):
        viewer, card, secret, start = getattr(cast, name), cast.cards[name], new_secret(), utc_now()
        app = pyotp.TOTP(secret)
        return SimpleNamespace(
            secret=secret,
            recovery=school.for_viewer(viewer).sign_in.set_up(card.password, secret, app.at(start)),
            code=lambda step: app.at(start + step * STEP),
            sign_in=lambda code, step=0: school.sessions.authenticate(
                card.username, card.password, start + step * STEP, code
            ),
        )

    return with_a_phone


def by_password(school, card, now=None):
    return school.sessions.authenticate(card.username, card.password, now)


def test_the_password_is_not_enough_and_neither_is_the_code(school, cast, enrol):
    elsewhere, phone = school.sessions.start(cast.contact), enrol("contact")
    assert school.sessions.viewer(elsewhere) is None
    with pytest.raises(CodeNeeded):
        phone.sign_in("")
    with pytest.raises(WrongPassword, match="don't match"):
        school.sessions.authenticate(cast.cards["contact"].username, "wrong", code=phone.code(1))
    assert phone.sign_in(f" {phone.code(1)[:3]} {phone.code(1)[3:]}") == cast.contact


def test_nothing_is_set_up_without_the_password_and_a_working_app(school, cast):
    mine, secret = school.for_viewer(cast.teacher).sign_in, new_secret()
    for password, code in [("wrong", pyotp.TOTP(secret).now()), (cast.cards["teacher"].password, "12345")]:
        with pytest.raises(Refused):
            mine.set_up(password, secret, code)
    assert by_password(school, cast.cards["teacher"]) == cast.teacher


def test_a_code_works_once_and_only_near_its_time(cast, enrol):
    phone = enrol("teacher")
    assert phone.sign_in(phone.code(9), 10) == phone.sign_in(phone.code(11), 10) == cast.teacher
    for step, cause in [(11, "been used"), (10, "been used"), (8, "not right"), (12, "not right")]:
        with pytest.raises(WrongPassword, match=cause):
            phone.sign_in(phone.code(step), 10)


@pytest.mark.parametrize("kind", ["app", "recovery"])
def test_of_many_who_send_one_code_at_once_one_gets_in(school, cast, enrol, kind):
    phone = enrol("teacher")
    code = phone.code(1) if kind == "app" else phone.recovery[0]
    with ThreadPoolExecutor(6) as pool:
        tries = [pool.submit(school.two_step.check, cast.teacher, code) for _ in range(6)]
    assert sum(each.exception() is None for each in tries) == 1


def test_guesses_earn_a_wait_that_the_password_does_not_lift_and_a_recovery_code_does(cast, enrol):
    phone = enrol("teacher")
    for _ in range(5):
        with pytest.raises(WrongPassword):
            phone.sign_in(phone.code(99))
    with pytest.raises(Throttled, match="recovery code"):
        phone.sign_in(phone.code(1))
    assert phone.sign_in(phone.recovery[0].upper()) == phone.sign_in(phone.code(1)) == cast.teacher
    with pytest.raises(WrongPassword, match="has been used"):
        phone.sign_in(phone.recovery[0])


def test_new_recovery_codes_void_the_old_and_a_new_password_keeps_the_second_step(school, cast, enrol):
    phone, records, card = enrol("teacher"), school.for_viewer(cast.teacher), cast.cards["teacher"]
    fresh = records.sign_in.new_recovery_codes(card.password)
    with pytest.raises(WrongPassword):
        phone.sign_in(phone.recovery[0])
    assert phone.sign_in(fresh[0]) == cast.teacher
    halfway = school.sessions.start_halfway(cast.teacher)
    assert (school.sessions.halfway(halfway), school.sessions.viewer(halfway)) == (cast.teacher, None)
    assert school.sessions.halfway(halfway, utc_now() + timedelta(minutes=31)) is None
    records.account.change_password(card.password, "purple cube giraffe")
    assert school.sessions.halfway(halfway) is None
    with pytest.raises(CodeNeeded):
        by_password(school, school.for_viewer(cast.admin).people.reset_adult(cast.teacher.id))


def test_once_it_is_required_no_staff_get_by_without_it(school, cast, enrol):
    admin = school.for_viewer(cast.admin).sign_in
    with pytest.raises(Conflict, match="your own account first"):
        admin.require_two_step(True)
    enrol("admin")
    tokens = {each: school.sessions.start(each) for each in (cast.admin, cast.teacher, cast.ada, cast.parent)}
    admin.require_two_step(True)
    assert [each for each, token in tokens.items() if not school.sessions.viewer(token)] == [cast.teacher]
    with pytest.raises(SetUpNeeded):
        school.sessions.authenticate(
            cast.cards["teacher"].username, cast.cards["teacher"].password, code="123456"
        )
    assert by_password(school, cast.cards["parent"]) == cast.parent
    with pytest.raises(Conflict, match="stays on"):
        admin.turn_off(cast.cards["admin"].password)
    admin.require_two_step(False)
    admin.turn_off(cast.cards["admin"].password)
    assert by_password(school, cast.cards["admin"]) == cast.admin


def test_a_lost_phone_is_reset_by_an_admin_or_on_the_server_for_a_day(
    school, cast, enrol, monkeypatch, capsys
):
    enrol("admin"), enrol("contact")
    admin, on_the_phone = school.for_viewer(cast.admin).sign_in, school.sessions.start(cast.contact)
    admin.require_two_step(True)
    with pytest.raises(NotFound):
        school.for_viewer(cast.teacher).sign_in.reset(cast.contact.id)
    admin.reset(cast.contact.id)
    assert school.sessions.viewer(on_the_phone) is None
    monkeypatch.setenv("CUBETUTOR_HOME", str(school.home))
    assert main(["two-step"]) == 0 and f"{cast.cards['admin'].username}\tadmin\ton" in capsys.readouterr().out
    assert main(["two-step", "reset", cast.cards["ada"].username]) == 1
    assert main(["two-step", "reset", cast.cards["admin"].username]) == 0
    for name in ("admin", "contact"):
        assert by_password(school, cast.cards[name]) == getattr(cast, name)
        with pytest.raises(SetUpNeeded):
            by_password(school, cast.cards[name], utc_now() + WAIVER)


def test_it_is_sealed_and_outlasts_a_new_master_key_and_a_restore(school, cast, enrol):
    phone = enrol("teacher")
    rotation.rotate(school.store)
    backup = back_up(school.store)
    for secret in (phone.secret, phone.recovery[0], phone.recovery[0].replace("-", "")):
        assert secret.encode() not in backup.read_bytes()
    restore(school.store, backup)
    assert phone.sign_in(phone.code(1)) == cast.teacher
    school.for_viewer(cast.admin).people.remove_adult(cast.teacher.id)
    assert cast.teacher.id.encode() not in back_up(school.store).read_bytes()
