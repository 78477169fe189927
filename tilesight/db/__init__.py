"""The database, which is the truth. All SQL is here, as functions that take a connection."""
