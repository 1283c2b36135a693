"""The repositories of `club.friends`."""
