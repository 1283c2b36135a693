"""A player's accuracy, results and kinds of mistake over time."""
