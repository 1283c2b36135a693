"""What the coach knows of Stovkahra."""
