"""Where the environment says that a school's things are."""

import os
from pathlib import Path

from platformdirs import user_data_path

from privacy.errors import StorageError

SQLITE_FILE = "school.db"
URL_FILE = "database-url"
"""Left in the data folder when a school moves to PostgreSQL."""


def home_folder(chosen: Path | None = None) -> Path:
    folder = chosen or Path(os.environ.get("CUBETUTOR_HOME") or user_data_path("cubetutor"))
    return folder.expanduser().absolute()


def key_file(home: Path) -> Path:
    return Path(os.environ.get("CUBETUTOR_KEY_FILE") or home / "master-keys.json")


def database_url(home: Path) -> str:
    if url := os.environ.get("CUBETUTOR_DATABASE_URL"):
        return url
    if (home / URL_FILE).exists():
        return (home / URL_FILE).read_text().strip()
    if not (home / SQLITE_FILE).exists():
        (home / SQLITE_FILE).touch(mode=0o600)
    return sqlite_url(home / SQLITE_FILE)


def sqlite_url(path: Path) -> str:
    """As a URI, since SQLAlchemy would end a plain path at its first "?"."""
    return f"sqlite:///{path.absolute().as_uri()}?uri=true"


def secret(variable: str) -> str | None:
    """What is in the file that this variable names, since the environment itself is easy to read."""
    if not (path := os.environ.get(variable)):
        return None
    try:
        return Path(path).read_text().strip()
    except OSError as error:
        raise StorageError(f"Cannot read {path}, which {variable} names: {error.strerror}.") from error
