"""Making a table and playing at it."""
