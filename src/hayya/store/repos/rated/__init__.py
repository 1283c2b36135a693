"""The repositories of `club.rated`."""
