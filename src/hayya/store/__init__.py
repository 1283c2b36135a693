"""The database: its schema, its migrations, and the club's reads and writes."""
