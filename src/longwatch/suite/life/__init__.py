"""Storylines of the life track, by domain."""
