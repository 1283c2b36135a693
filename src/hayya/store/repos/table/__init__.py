"""How one table is stored."""
