"""The page, and the JSON API under it. The game's logic is all in session/.

Glossary: a *route* is one method and path of the API; routing.py calls it, whatever carried the
request. *Work* is a slow route, which can be stopped, and may stream *updates*.
"""
