"""The ways to play Stovkahra."""
