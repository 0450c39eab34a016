"""Rewards, and episodes as training data. The Gymnasium environment is `longwatch.gym`."""
