"""The repositories of `club.players`."""
