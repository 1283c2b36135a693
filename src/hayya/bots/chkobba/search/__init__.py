"""Master's search for Chkobba."""
