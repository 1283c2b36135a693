"""Makes the weights of the browser's computer players: `python -m training.offline`."""
