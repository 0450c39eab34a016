"""Tests on how things stand."""
