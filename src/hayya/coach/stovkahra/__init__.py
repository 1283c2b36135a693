"""The coach's analysis of Stovkahra."""
