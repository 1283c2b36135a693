"""Guests and their accounts."""
