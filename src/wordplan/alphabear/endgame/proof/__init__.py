"""Finding plans and lowering bounds until they meet, whichever engine does the work.

leaderboard  the best plans found so far, each replayed by the referee
prover       works on one goal, a step at a time: it offers plans, and lowers the goal's bound
level        the score that one pass of a prover looks for. Finding nothing lowers the bound
pool         the pairs that the prices leave possible at a level
closed       a goal or schedule is closed once its bound is too low for it to hold a better plan
sketch       a quick plan from a beam search that knows no prices and no bears
cut          prices that bound every schedule at once

A *goal* is a set of tiles that must all be played, and a *pair* is a move on a turn. The other
terms are in ../__init__.py, ../problem/ and ../bounds/.
"""
