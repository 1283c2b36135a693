"""What `hayya bench` times. No bot uses this package."""
