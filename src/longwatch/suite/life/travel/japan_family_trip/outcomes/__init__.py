"""This storyline's own tests, on what the agent booked, planned and spent."""
