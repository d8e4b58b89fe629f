"""The endgame planner: every tile is open, and the best plan is wanted.

`answer.solve_position` is the way in, `solve.solve_endgame` lists the stages of a solve, and
findings.py says what may be claimed of its answer.

Glossary. Each subpackage adds its own terms, and models/ has the mathematics.

plan    the words to play until the game ends, with the bears' actions before each
clear   a plan *clears* if it plays every tile; a tile that it leaves is a *stone*
bound   a number that no plan can beat. A plan is proved best when it scores its bound
goal    a set of tiles that must all be played, and the area score that this earns
effort  work counted in steps of the kernel, not in seconds, so that a finished solve repeats
"""
