"""Tables, seats and clocks. Nothing here knows HTTP, SQL or which game it has."""
