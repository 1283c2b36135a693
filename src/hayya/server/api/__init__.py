"""The HTTP and WebSocket API: routes and their models, by feature."""
