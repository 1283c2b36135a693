"""What the coach knows of Chkobba."""
