import json

import pytest

from app.cli import main


@pytest.fixture
def audit(tmp_path, capsys):
    """Runs `cubetutor audit ... --json`, and gives the one object that it prints."""

    def run(*arguments):
        code = main(["audit", *map(str, arguments), "--out", str(tmp_path / "out"), "--json"])
        result = json.loads(capsys.readouterr().out)
        assert code == ("error" in result)
        return result

    return run


@pytest.fixture
def saved(tmp_path):
    def save(name, text, encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return tmp_path / name

    return save
