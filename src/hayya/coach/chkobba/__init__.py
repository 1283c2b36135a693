"""The coach's analysis of Chkobba."""
