import json
import socket
from types import SimpleNamespace

import pytest

from app.cli import main


@pytest.fixture
def command(school, monkeypatch, capsys, quick_hashing):
    monkeypatch.setenv("CUBETUTOR_HOME", str(school.home))

    def run(*words, code=0):
        assert main([str(word) for word in words]) == code
        printed = capsys.readouterr()
        return (
            [json.loads(line) for line in printed.out.splitlines()]
            if "--json" in words
            else printed.out + printed.err
        )

    return run


def test_demo_makes_two_classes_whose_accounts_all_sign_in(school, command):
    accounts = command("demo", "--json")
    assert {each["role"] for each in accounts} == {"student", "parent", "teacher", "admin"}
    assert len({each["class"] for each in accounts if each["role"] == "student"}) == 2
    for each in accounts:
        assert school.sessions.authenticate(each["username"], each["password"]).id == each["id"]
    assert len(command("demo", "--json")) == len(accounts)


def test_a_dry_run_enrols_nobody_and_a_second_import_nobody_new(command, tmp_path):
    file = tmp_path / "7a.csv"
    file.write_text("Name,Class\nAda Okafor,7A\n,7A")
    results = [command("roster", "import", file, "--json", *flags)[0] for flags in (["--dry-run"], [], [])]
    assert [result["new"] for result in results] == [1, 1, 0]
    assert results[0]["students"] == [{"name": "Ada Okafor", "class": "7A"}]
    assert results[0]["skipped"] == [{"row": 3, "reason": "It has no name."}]


def test_the_columns_and_encoding_of_a_class_list_can_be_given(command, tmp_path):
    file = tmp_path / "7a.csv"
    file.write_bytes("Křestní;Surname;Kroužek\nJiří;Novák;7A".encode("cp1250"))
    importing = ("roster", "import", file, "--dry-run", "--encoding", "cp1250")
    assert "Only surnames" in command(*importing, "--json")[0]["warnings"][0]
    assert "Warning: Only surnames" in command(*importing)
    (result,) = command(*importing, "--column", "first=křestní", "--column", "class=C", "--json")
    assert (result["students"], result["warnings"]) == ([{"name": "Jiří Novák", "class": "7A"}], [])
    assert result["columns"] == {"first": "Křestní", "last": "Surname", "class": "Kroužek"}
    assert "B Surname" in command(*importing, "--column", "first=Nope", "--json", code=1)[0]["error"]


def test_backup_rotate_restore_and_purge(school, command, tmp_path):
    guest = school.new_guest("Zed")
    command("backup", tmp_path / "monday")
    assert "already exists" in command("backup", tmp_path / "monday", code=1)
    assert "retired  data keys: 0  backups: 1" in command("keys", "rotate")
    school.for_viewer(guest).rights.erase(guest.id)
    assert "erased again: 1" in command("restore", tmp_path / "monday")
    assert command("purge", "--json") == [{"deleted": {}}]


def test_a_command_that_cannot_run_names_the_cause(command, tmp_path):
    assert "No such file" in command("roster", "import", tmp_path / "none.csv", "--json", code=1)[0]["error"]
    assert "No such file" in command("restore", tmp_path / "none", code=1)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "another program has that port" in command("serve", "--port", taken.getsockname()[1], code=1)


def test_a_backup_of_nobody_says_so_and_a_path_that_ends_in_a_slash_is_a_folder(school, command, tmp_path):
    assert "holds nobody" in command("backup", f"{tmp_path}/nightly/")
    assert "has no accounts" in command("backup", "--strict", f"{tmp_path}/nightly/", code=1)
    school.new_guest("Zed")
    assert "holds nobody" not in command("backup", "--strict", f"{tmp_path}/nightly/")
    assert len(list((tmp_path / "nightly").iterdir())) == 2


@pytest.mark.parametrize(
    ("flags", "typed", "code", "stays"),
    [(["--dry-run"], "y", 0, True), ([], "\n", 1, True), ([], "", 1, True), ([], "Yes\n", 0, False)],
)
def test_at_a_terminal_a_restore_asks_before_it_loses_a_report(
    school, cast, command, tmp_path, monkeypatch, flags, typed, code, stays
):
    command("backup", tmp_path / "monday")
    assert "holds every open report" in command("restore", tmp_path / "monday", "--dry-run")
    with school.transaction(cast.ada) as transaction:
        transaction.report_distress("i am so sad", urgent=False, about_adult=False)
    monkeypatch.setattr("sys.stdin", SimpleNamespace(isatty=lambda: True, readline=lambda: typed))
    assert "The open report of distress" in command("restore", tmp_path / "monday", *flags, code=code)
    assert bool(school.for_viewer(cast.teacher).reports.open()) is stays
