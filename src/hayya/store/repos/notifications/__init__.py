"""The repositories of `club.notifications`."""
