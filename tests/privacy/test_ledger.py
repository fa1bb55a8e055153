import fcntl
import os

from privacy.storage.ledger import Ledger


def test_an_entry_is_synced_under_a_lock_since_nfs_cannot_append_atomically(tmp_path, monkeypatch):
    ledger, seen = Ledger(tmp_path / "erasures.jsonl"), []

    def try_to_lock(_):
        with ledger.path.open() as other:
            try:
                fcntl.flock(other, fcntl.LOCK_SH | fcntl.LOCK_NB)
            except BlockingIOError:
                seen.extend(ledger.entries("erased"))

    monkeypatch.setattr(os, "fsync", try_to_lock)
    ledger.add("erased", person_id="a")
    assert seen == [{"event": "erased", "person_id": "a"}]
