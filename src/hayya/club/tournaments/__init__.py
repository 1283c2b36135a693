"""Tournaments: entrants, pairing, results and standings."""
