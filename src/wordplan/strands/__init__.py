"""Strands: cover a grid with the words of a theme, and one spangram from side to side.

rules.py       the board, what a player knows of it, and the referee. Start there
questions.py   `solve_strands`, which the command, the route and the screen all ask
given.py       reads a board, and what the player says of it
placing.py     finds the paths of words, and checks that the player's fit together
word_table.py  what we know of each word: how likely it is in a puzzle, and what it means
pieces.py      every path of every word, each with a cost
search.py      lists the cheap ways to cover the board, with the C++ in kernel/
model.py       does the same with CP-SAT
ranking.py     judges each of those as a whole, and gives each word its chance
solving.py     runs those in turn, and has the referee pass what is shown
answer.py, hints.py   the result, with its text and its JSON, and the hints
picture/       reads a screenshot

A *cost* says how unlikely a word is: minus the logarithm of its chance, whose unit is the *nat*.
"""
