"""Guests: sessions, devices, blocks, invitations and personal data."""
