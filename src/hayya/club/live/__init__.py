"""Tables in use on this server: rooms, presence and the heartbeat."""
