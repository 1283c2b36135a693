"""Chkobba's value network, its features and its weights."""
