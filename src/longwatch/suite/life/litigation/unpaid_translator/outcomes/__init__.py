"""Tests on how things stand, whatever route led there."""
