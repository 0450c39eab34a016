"""Storylines about buying things."""
