"""Tests on how things turned out."""
