from contextlib import closing
from datetime import timedelta
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import select

from privacy.clock import utc_now
from privacy.consent.policy import DataKind
from privacy.consent.retention import purge
from privacy.errors import Conflict, NotFound, Refused, StorageError
from privacy.progress import Progress
from privacy.roster.entries import Roster, RosterEntry
from privacy.school import School
from privacy.storage import rotation
from privacy.storage.backup import back_up, restore
from privacy.storage.keys import DataKey
from privacy.storage.schema import Erasure, metadata
from privacy.study.design import Phase


@pytest.fixture
def history(school, cast, consenting, turn, monkeypatch):
    """Ada leaves something in every table that can be about a student."""
    school.sessions.start(cast.ada)
    for teacher, class_name in ((cast.teacher, "7A"), (cast.other_teacher, "7B")):
        school.for_viewer(teacher).rosters.enrol(
            Roster([RosterEntry(2, "Ada Quillfeather", class_name, "A1")], [])
        )
    with school.transaction(cast.ada, idempotency_key="key") as transaction:
        transaction.save_lesson({"note": "xylophone"}, Progress(stuck_on="xylophone"))
        transaction.record_game("game", transaction.now, transaction.now, won=True)
        transaction.keep_unknown_question("why xylophone?")
        transaction.answer({"text": "xylophone"})
    for _ in range(3):
        turn(cast.ada, "you xylophone", strike=True)
    monkeypatch.setattr("privacy.records.studies.FEWEST_STUDENTS", 1)
    studies = school.for_viewer(cast.teacher).studies
    studies.open(cast.class_id, [["a cube"], ["its match"]])
    for giver in (cast.ada, cast.parent):
        school.for_viewer(giver).participation.answer(cast.ada.id, studies.of(cast.class_id)[1].id, True)
    studies.advance(cast.class_id, Phase.PRE_TEST)
    school.for_viewer(cast.ada).participation.begin_cube(Phase.PRE_TEST, 0)


def tables_naming(school, person):
    with school.store.database.reading() as connection:
        return {
            name
            for name, table in metadata.tables.items()
            if any(person.id in row for row in connection.execute(select(table)))
        }


def in_days(days):
    return utc_now() + timedelta(days=days)


def test_the_migrations_build_exactly_the_schema(school):
    with school.store.database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_every_table_has_an_export_and_deletion_policy_that_is_kept(school, cast, history):
    policies = {name: table.info["handling"] for name, table in metadata.tables.items()}
    personal = {name for name, policy in policies.items() if policy.erasure is not Erasure.UNAFFECTED}
    assert tables_naming(school, cast.ada) == personal
    assert {name for name in personal if not policies[name].export} == {"data_keys", "sessions", "answers"}
    export = school.for_viewer(cast.ada).rights.export(cast.ada.id)
    assert {name for name, section in export.items() if section} == {
        each.export for each in policies.values()
    } - {None}
    school.for_viewer(cast.parent).rights.erase(cast.ada.id)
    assert tables_naming(school, cast.ada) == set()
    assert school.for_viewer(cast.teacher).students.summary(cast.ben.id).name == "Ben Thistlewood"


def test_a_raised_hand_is_exported_and_goes_with_the_lesson(school, cast):
    with school.transaction(cast.ada) as transaction:
        transaction.raise_hand()
    rights = school.for_viewer(cast.parent).rights
    assert rights.export(cast.ada.id)["progress"]["hand_raised_at"] == transaction.now
    purge(school.store, in_days(366))
    assert rights.export(cast.ada.id)["progress"]["hand_raised_at"] is None


def test_the_data_inventory_lists_every_table():
    inventory = (Path(__file__).parents[2] / "docs" / "privacy.md").read_text()
    assert [name for name in metadata.tables if f"`{name}`" not in inventory] == []


def test_no_name_or_word_is_readable_in_the_database_or_a_backup(school, cast, history):
    backup = back_up(school.store)
    stored = b"".join(path.read_bytes() for path in school.home.rglob("*") if path.is_file()).lower()
    assert cast.ada.id.encode() in backup.read_bytes()
    for secret in ("xylophone", "quillfeather", cast.cards["ada"].username, cast.cards["ada"].password):
        assert secret.encode() not in stored


def test_a_sealed_value_opens_only_for_its_owner_and_purpose():
    key = DataKey("ada")
    sealed = key.seal("strike", "words")
    assert key.open("strike", sealed) == "words"
    for other, purpose in [
        (key, "profile"),
        (DataKey("ben", key.secret), "strike"),
        (DataKey("ada"), "strike"),
    ]:
        with pytest.raises(StorageError):
            other.open(purpose, sealed)


def test_a_disclosure_is_left_out_of_exports_and_held_against_erasure(school, cast, history, turn):
    turn(cast.ada, "my dad hits me", distress="adult")
    contact = school.for_viewer(cast.contact)
    contact.reports.open()
    for viewer in (cast.parent, cast.admin, cast.ada):
        export = repr(school.for_viewer(viewer).rights.export(cast.ada.id))
        assert "xylophone" in export
        assert not any(trace in export for trace in ("hits me", "distress", "safeguarding"))
    school.for_viewer(cast.parent).rights.erase(cast.ada.id)
    with pytest.raises(NotFound):
        school.for_viewer(cast.admin).students.summary(cast.ada.id)
    (report,) = contact.reports.open()
    assert (report.student_name, report.messages[-2].text) == ("Ada Quillfeather", "my dad hits me")
    purge(school.store, in_days(9000))
    contact.reports.acknowledge(report.id)
    purge(school.store, in_days(9000))
    assert tables_naming(school, cast.ada) == set()


def test_purge_follows_each_kinds_retention(school, cast, history):
    records = school.for_viewer(cast.ada)
    assert "messages" not in purge(school.store, in_days(89))
    assert purge(school.store, in_days(91))["messages"] == 3
    assert records.students.conversations(cast.ada.id)[1] == []
    assert records.students.summary(cast.ada.id).games_won == 1
    purge(school.store, in_days(366))
    assert records.students.summary(cast.ada.id).games_played == 0
    assert len(school.for_viewer(cast.teacher).reports.open()) == 1


def test_a_guest_who_never_returns_is_erased_unless_a_report_is_waiting(school, turn):
    gone, worried = school.new_guest("Zed"), school.new_guest("Wren")
    turn(worried, "help", distress="urgent")
    purge(school.store, in_days(31))
    assert not tables_naming(school, gone) and "reports" in tables_naming(school, worried)


def test_a_legal_hold_stops_erasure_and_purge(school, cast, history):
    rights = school.for_viewer(cast.admin).rights
    rights.set_legal_hold(cast.ada.id, True)
    with pytest.raises(Conflict):
        rights.erase(cast.ada.id)
    purge(school.store, in_days(9000))
    export = rights.export(cast.ada.id)
    assert export["conversations"] and export["games"] and export["strikes"]


def test_erasure_holds_after_an_older_backup_is_restored(school, cast, history, turn):
    backup = back_up(school.store)
    school.for_viewer(cast.admin).rights.erase(cast.ada.id)
    newcomer = school.new_guest("Zed")
    assert restore(school.store, backup).erased_again == 1
    assert tables_naming(school, cast.ada) == tables_naming(school, newcomer) == set()
    assert school.sessions.authenticate(cast.cards["ben"].username, cast.cards["ben"].password) == cast.ben
    turn(cast.ben, "still works", strike=True)


def test_a_withdrawal_holds_after_an_older_backup_is_restored(school, cast, history):
    backup = back_up(school.store)
    school.for_viewer(cast.parent).consents.answer(cast.ada.id, DataKind.TEXT, False)
    restore(school.store, backup)
    with school.transaction(cast.ada) as transaction:
        assert not transaction.allows(DataKind.TEXT) and transaction.allows(DataKind.COMMUNICATION)


@pytest.mark.parametrize(
    "damage", [lambda _: b"", lambda _: b"name,class" * 500, lambda whole: whole[:-20_000]]
)
def test_a_damaged_backup_is_refused_and_changes_nothing(school, damage):
    guest, backup = school.new_guest("Zed"), back_up(school.store)
    backup.write_bytes(damage(backup.read_bytes()))
    with pytest.raises(Refused, match="Nothing was changed"):
        restore(school.store, backup)
    assert school.student_viewer(guest.id) == guest


def test_a_rotated_key_stays_while_a_backup_needs_it(school, cast):
    backup, (old,) = back_up(school.store), rotation.master_keys(school.store)
    with closing(School.open(school.home)) as other_process:
        rotation.rotate(other_process.store)
    school.new_guest("Zed")
    assert [key.wraps for key in rotation.master_keys(school.store)] == [0, old.wraps + 1]
    with pytest.raises(Refused, match="needed by"):
        rotation.drop(school.store, old.id)
    moved = backup.rename(school.home / "elsewhere")
    rotation.drop(school.store, old.id)
    assert school.for_viewer(cast.teacher).students.summary(cast.ada.id).name == "Ada Quillfeather"
    with pytest.raises(Refused, match=f"needs master key {old.id}"):
        restore(school.store, moved)


def test_a_school_whose_keys_are_lost_says_so_and_makes_no_new_ones(school):
    school.store.keyring.path.unlink()
    with pytest.raises(StorageError, match="Put back your copy"):
        School.open(school.home)
    assert not school.store.keyring.path.exists()
