"""Stovkahra's policy network and its weights."""
