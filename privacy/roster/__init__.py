"""Class lists as schools save them: bytes to sheets, sheets to entries, entries to students."""
