"""Connections, transactions, pub/sub and backups, for SQLite and PostgreSQL."""
