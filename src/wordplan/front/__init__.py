"""The front ends: the command line, HTTP, the browser's worker and the page's frame.

They know only the list of games, in core/games.py.
"""
