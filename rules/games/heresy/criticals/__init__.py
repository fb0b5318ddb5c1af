"""The 16 critical damage tables: their data, and reading or applying a row."""
