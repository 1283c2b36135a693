"""Chkobba's computer players."""
