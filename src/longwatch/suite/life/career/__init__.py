"""Storylines about work."""
