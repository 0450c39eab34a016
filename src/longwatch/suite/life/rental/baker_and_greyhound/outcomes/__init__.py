"""Tests on how things stand, shared by the threads of the plot."""
