"""The page, and the JSON API under it. It has no game's logic.

Glossary: a *route* is one method and path of the API; core/routing.py calls it, whatever carried
the request. *Work* is a slow route, which can be stopped, and may stream *updates*.
"""
