"""The SQL for each kind of record."""
