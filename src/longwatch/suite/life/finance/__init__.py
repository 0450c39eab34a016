"""Storylines about money."""
