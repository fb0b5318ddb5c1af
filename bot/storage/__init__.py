"""The database: its schema, the stored records, and the queries."""
