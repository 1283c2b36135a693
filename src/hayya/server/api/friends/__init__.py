"""Routes for friends, challenges and regular tables."""
