"""Storylines about taking a dispute to court."""
