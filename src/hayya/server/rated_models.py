"""The bodies and answers of rated play."""
