"""Ceilings on the score, from prices."""
