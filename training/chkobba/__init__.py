"""Trains Chkobba's value networks: `python -m training.chkobba`."""
