"""Team building."""
