"""Teaching Chkobba's networks: `python -m training.chkobba`."""
