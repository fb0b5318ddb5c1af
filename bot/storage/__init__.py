"""The database: tables, records, and the one writer."""
