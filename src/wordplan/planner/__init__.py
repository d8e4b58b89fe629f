"""The endgame planner: every tile is open, and the best plan is wanted.

Glossary, as in models/: a *kind* is the letters on a tile. A *role* is a kind under a multiplier.
A *move* is a multiset of roles with the best word for it, and a *pair* is a move on a turn.
A *goal* is a set of tiles that must be played, and the area score that earns. A *prover* lowers
the bound on one goal's plans, and offers the plans that it meets to the *ledger*.
"""
