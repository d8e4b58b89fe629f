"""The commands of Boggle and the games like it.

../__init__.py defines the game's terms, such as *face*, *digram*, *blocker* and *trail*.
"""
