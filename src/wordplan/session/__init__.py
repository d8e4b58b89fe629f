"""A game in progress, for any front end: nothing here prints, asks or serves.

Glossary: a *sitting* is the record of a game, as *steps*. A *session* plays a sitting on.
"""
