"""The tracks. Each adds a user protocol and a metric to the episode."""
