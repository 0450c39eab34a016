"""Agents: ReAct on a model, and the scripted ones that prove a storyline."""
