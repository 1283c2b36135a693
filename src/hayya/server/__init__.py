"""The club over HTTP and WebSockets, with the built web client."""
