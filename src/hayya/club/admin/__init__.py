"""What the club's administrators can do."""
