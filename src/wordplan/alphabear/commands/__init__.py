"""Alphabear's commands."""
