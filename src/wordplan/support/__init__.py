"""Plumbing that knows nothing of either game."""
