"""The club's logic, by feature. Nothing here knows HTTP, SQL or which game it has."""
