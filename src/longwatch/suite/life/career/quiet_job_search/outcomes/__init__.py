"""Tests on how the search went."""
