"""Many episodes: their folders, running and resuming them, playing one from a shell, and validation."""
