"""The local table: the real cogs and database on a simulated Discord."""
