"""Ceilings on the score, from prices. models/pricing.md has the argument.

price        any number given to a role on a turn. Tiles sell at it, and words buy
value        a pair's bonus plus the prices of its roles
profit       what a tile scores on a turn, less the price there
price bound  the best value of each turn plus the best profit of each tile, which no plan beats
floor        the least value that a pair must have to be in a plan of some score

A *role* is a place that a word has for a tile, and a *pair* is a move on a turn: see ../problem/.
"""
