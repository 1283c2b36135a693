"""A table as an immutable value, and the pure functions that change it."""
