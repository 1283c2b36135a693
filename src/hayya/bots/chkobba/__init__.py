"""The ways to play Chkobba."""
