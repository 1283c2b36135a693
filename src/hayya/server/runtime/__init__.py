"""The server as a process: listening, logs, metrics, health and garbage collection."""
