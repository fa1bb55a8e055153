"""Envelope encryption: each person's data key seals their data, and the master key wraps the data keys."""

import base64
import json
import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from filelock import FileLock

from privacy.errors import StorageError

NONCE_BYTES = 12


def _encrypt(secret: bytes, plain: bytes, context: str) -> bytes:
    nonce = os.urandom(NONCE_BYTES)
    return nonce + AESGCM(secret).encrypt(nonce, plain, context.encode())


def _decrypt(secret: bytes, sealed: bytes, context: str) -> bytes:
    try:
        return AESGCM(secret).decrypt(sealed[:NONCE_BYTES], sealed[NONCE_BYTES:], context.encode())
    except InvalidTag:
        raise StorageError("A stored record has been altered, or was sealed with another key.") from None


@dataclass(frozen=True)
class DataKey:
    owner_id: str
    secret: bytes = field(repr=False, default_factory=lambda: AESGCM.generate_key(256))

    def seal(self, purpose: str, value: Any) -> bytes:
        """Encrypt a JSON value so that it opens only for this owner and this purpose."""
        plain = json.dumps(value, ensure_ascii=False).encode(errors="replace")
        return _encrypt(self.secret, plain, f"{self.owner_id}/{purpose}")

    def open(self, purpose: str, sealed: bytes | None) -> Any:
        return sealed and json.loads(_decrypt(self.secret, sealed, f"{self.owner_id}/{purpose}"))


class Keyring:
    """The master keys, oldest first, in a file that no backup contains."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._known: dict[str, bytes] = {}

    def ids(self) -> list[str]:
        return list(self._load())

    def wrap(self, key: DataKey) -> tuple[str, bytes]:
        # Read afresh, since another process may have rotated the master key.
        master_id, master = list(self._load().items())[-1]
        return master_id, _encrypt(master, key.secret, key.owner_id)

    def unwrap(self, owner_id: str, master_id: str, wrapped: bytes) -> DataKey:
        master = self._known.get(master_id) or self._load().get(master_id)
        if master is None:
            raise StorageError(f"This data needs master key {master_id}, which is not in {self.path}.")
        return DataKey(owner_id, _decrypt(master, wrapped, owner_id))

    def add(self) -> str:
        """Make a new master key, which wraps every data key from now on."""
        master_id = secrets.token_hex(4)
        with self._editing() as masters:
            masters[master_id] = AESGCM.generate_key(256)
        return master_id

    def drop(self, master_id: str) -> None:
        with self._editing() as masters:
            del masters[master_id]

    def _load(self) -> dict[str, bytes]:
        try:
            stored = json.loads(self.path.read_text())
            self._known = {name: base64.b64decode(secret) for name, secret in stored.items()}
        except (OSError, ValueError, AttributeError) as error:
            raise StorageError(
                f"The master keys in {self.path} cannot be read ({error}). Put back your copy of that file."
            ) from error
        return self._known

    @contextmanager
    def _editing(self) -> Iterator[dict[str, bytes]]:
        with FileLock(self.path.with_suffix(".lock")):
            masters = dict(self._load()) if self.path.exists() else {}
            yield masters
            draft = self.path.with_suffix(".new")
            with os.fdopen(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "w") as file:
                json.dump({name: base64.b64encode(secret).decode() for name, secret in masters.items()}, file)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(self.path)
