"""An endgame as clauses, for python-sat.

A *goal* is a set of tiles that must all be played, and a *pair* is a move on a turn. A *prover*
works on one goal. Each of its passes looks for a score, the *level*, among the pairs that could
reach it, the *pool*. ../../problem/ and ../../proof/ have the other terms.
"""
