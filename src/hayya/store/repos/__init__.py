"""The club's repositories in SQL, by feature."""
