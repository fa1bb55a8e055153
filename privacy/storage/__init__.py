"""The database and its keys, and moving them: backups, restores and transfers."""
